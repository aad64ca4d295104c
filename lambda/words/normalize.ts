/** Letters that Unicode does not split into a base and an accent. */
const FOLDED = new Map(
  Object.entries({ ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ı: 'i', '’': "'", '‘': "'" }),
);

const UNSEEN = /[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g;

/** Most words need no work, and a clue compares thousands. */
const ALREADY_PLAIN = /^[a-z]*$/;

/** Lower case, accents folded, trimmed, spaces collapsed. */
export function normalizeWord(text: string): string {
  if (ALREADY_PLAIN.test(text)) return text;
  return (
    text
      .normalize('NFKD')
      .toLowerCase()
      // In other scripts a mark makes a different letter, so it stays.
      .replace(/(?<=[\p{Script=Latin}\p{Script=Greek}])\p{M}+/gu, '')
      .normalize('NFC')
      .replace(/[ßæœøłđı’‘]/g, (letter) => FOLDED.get(letter) ?? letter)
      .replace(UNSEEN, '')
      .replace(/\s+/g, ' ')
      .trim()
  );
}

/**
 * A player's word as it is shown. One in plain English letters is put in lower case, like a card, since its
 * capital is most likely the keyboard's. In any other, such as Käfig, a capital may be spelling.
 */
export function asTyped(text: string): string {
  const word = text.normalize('NFC').replace(UNSEEN, '').replace(/\s+/g, ' ').trim();
  return /[^\P{L}a-zA-Z]/u.test(word) ? word : word.toLowerCase().replace(/[’‘]/g, "'");
}

/** The normalized word without spaces or punctuation. Letters of any script, digits and emoji stay. */
export function wordKey(text: string): string {
  if (ALREADY_PLAIN.test(text)) return text;
  return normalizeWord(text).replace(
    /\p{Variation_Selector}|[^\p{L}\p{M}\p{N}\p{Extended_Pictographic}\p{Regional_Indicator}]/gu,
    '',
  );
}

/** The keys of the words in a phrase. */
export function wordKeys(text: string): string[] {
  return normalizeWord(text)
    .split(/[\s\p{Dash}_/,]+/u)
    .map(wordKey)
    .filter(Boolean);
}

/** Whether a text would show nothing: spaces, zero-width characters, fillers, blank Braille or bare accents. */
export function isInvisible(text: string): boolean {
  return !/[^\s\p{Cc}\p{Cf}\p{M}\p{Default_Ignorable_Code_Point}\u2800]/u.test(text);
}

/** "Zoë", "zoe" and "Z. O. E." are one name. */
export function nameKey(name: string): string {
  return wordKey(name) || name;
}
