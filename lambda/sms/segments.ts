const SEGMENT_LENGTH = 160;
/** The characters of GSM-7 that take one place each. Most others cut a segment to 70. */
const GSM_7 = /^[\n -Z_a-z£¥èéùìòÇØøÅåÆæßÉ¤¡ÄÖÑÜ§¿äöñüà]*$/;

export function fitsOneSegment(text: string): boolean {
  return text.length <= SEGMENT_LENGTH && GSM_7.test(text);
}

/** Phone keyboards type these unasked. */
function withPlainPunctuation(text: string): string {
  return text.replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/[–—]/g, '-').replace(/…/g, '...');
}

/** Texts are billed by the segment, so neighbours that fit in one share it. No paragraph is ever cut. */
export function packed(paragraphs: string[]): string[] {
  const bodies: string[] = [];
  for (const paragraph of paragraphs.map(withPlainPunctuation)) {
    const together = `${bodies.at(-1)}\n${paragraph}`;
    if (bodies.length > 0 && fitsOneSegment(together)) bodies[bodies.length - 1] = together;
    else bodies.push(paragraph);
  }
  return bodies;
}
