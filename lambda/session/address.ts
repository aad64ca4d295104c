/** An address that takes more words than this is easier to scan than to hear. */
const MOST_WORDS = 12;
const MOST_CHARACTERS = 40;

const MARKS: Record<string, string> = { '.': 'dot', '-': 'dash', ':': 'colon', '/': 'slash' };
/** The parts of an API Gateway address that Alexa would read as words. */
const INITIALS: Record<string, string> = {
  api: 'A P I',
  us: 'U S',
  eu: 'E U',
  ap: 'A P',
  amazonaws: 'amazon A W S',
  www: 'W W W',
};

/** The address of the page that takes a room code, as Alexa says it. */
export function spokenAddress(siteUrl: string): { text: string; short: boolean } {
  const address = siteUrl.replace(/^https?:\/\//, '');
  // The local server's front page is the virtual Echo.
  const parts = (siteUrl.startsWith('https:') ? address : `${address}/join`).split(/([.:/-])/);
  const text = parts
    .filter(Boolean)
    .map((part) => {
      // Letters mixed with digits are an id, and "game4night" can't be typed from its sound either.
      const isId = /\d/.test(part) || (parts.includes('execute') && part === parts[0]);
      return isId ? [...part.toUpperCase()].join(', ') : (MARKS[part] ?? INITIALS[part] ?? part);
    })
    .join(' ');
  return { text, short: address.length <= MOST_CHARACTERS && text.split(' ').length <= MOST_WORDS };
}
