import { lazy } from './lazy';

const words = (list: string): string[] => list.split(/\s+/);

const SMALL = words(`zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
  fifteen sixteen seventeen eighteen nineteen`);
const TENS = words('twenty thirty forty fifty sixty seventy eighty ninety');
const SCALES = Object.entries({ billion: 1e9, million: 1e6, thousand: 1e3, hundred: 100 });
const ORDINAL_ENDINGS = Object.entries({
  one: 'first',
  two: 'second',
  three: 'third',
  ve: 'fth',
  nine: 'ninth',
  ht: 'hth',
  y: 'ieth',
});
const SOUND_ALIKES = new Map(Object.entries({ won: 1, to: 2, too: 2, for: 4, fore: 4, ate: 8 }));

export const NUMBER_WORDS = [...SMALL, 'twenty'];

function cardinal(number: number): string {
  const rest = (size: number): string => (number % size ? ` ${cardinal(number % size)}` : '');
  const [scale, size] = SCALES.find(([, least]) => number >= least) ?? [];
  if (size) return `${cardinal(Math.floor(number / size))} ${scale}${rest(size)}`;
  return SMALL[number] ?? `${TENS[Math.floor(number / 10) - 2]}${rest(10)}`;
}

function ordinal(number: number): string {
  const word = cardinal(number);
  const [ending, changed] = ORDINAL_ENDINGS.find(([end]) => word.endsWith(end)) ?? ['', 'th'];
  return word.slice(0, word.length - ending.length) + changed;
}

/** Not toLocaleString, whose first call loads locale data and adds 30 ms to a cold start. */
export function withCommas(number: number): string {
  return String(number).replace(/(?<!\..*)\B(?=(\d{3})+(?!\d))/g, ',');
}

/** Larger numbers stay as digits, which Alexa says as well and a card shows better. */
export function numberWord(number: number): string {
  return NUMBER_WORDS[number] ?? withCommas(number);
}

export function ordinalWord(number: number): string {
  return number <= 10 ? ordinal(number) : `number ${number}`;
}

/** "one slot", "four slots". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${numberWord(count)} ${count === 1 ? noun : plural}`;
}

/** Writes the numbers in normalized text one way: "100", "a hundred" and "one hundred" all give "hundred". */
export function spellNumbers(text: string): string {
  return text
    .replace(/(?<=\d),(?=\d{3})/g, '')
    .replace(
      /(?<![\d.])(0|[1-9]\d{0,11})(?![\d]|\.\d)(st|nd|rd|th)?/g,
      (_, digits: string, suffix?: string) => (suffix ? ordinal : cardinal)(Number(digits)),
    )
    .replace(/^(?:a|one)[ -](?=hundred|thousand|[mb]illion)/, '')
    .replace(/(?<=hundred|thousand) and /g, ' ');
}

export interface SpokenNumber {
  value: number;
  ordinal: boolean;
  /** The index after the number's last word. */
  end: number;
}

const ONE_WORD_NUMBERS = lazy(
  () =>
    new Map(
      [...SMALL.keys(), ...TENS.map((_, index) => 20 + index * 10)].flatMap((value) => [
        [cardinal(value), { value, ordinal: false }],
        [ordinal(value), { value, ordinal: true }],
      ]),
    ),
);

function belowHundred(said: readonly string[], start: number): SpokenNumber | undefined {
  const first = ONE_WORD_NUMBERS().get(said[start] ?? '');
  if (!first) return undefined;
  const unit =
    first.value >= 20 && !first.ordinal ? ONE_WORD_NUMBERS().get(said[start + 1] ?? '') : undefined;
  return unit && unit.value >= 1 && unit.value <= 9
    ? { value: first.value + unit.value, ordinal: unit.ordinal, end: start + 2 }
    : { ...first, end: start + 1 };
}

/** Reads the longest number that starts at `start`: "twenty one", "a hundred and five", "third". */
export function readNumber(said: readonly string[], start: number, rank = 0): SpokenNumber | undefined {
  const [scale, size] = SCALES[rank] ?? [];
  if (!size) return belowHundred(said, start);
  const head = readNumber(said, start, rank + 1);
  const at = head?.end ?? (said[start] === 'a' ? start + 1 : start);
  const isOrdinal = said[at] === `${scale}th`;
  if (head?.ordinal || (said[at] !== scale && !isOrdinal)) return head;
  const value = (head?.value ?? 1) * size;
  const tail = isOrdinal ? undefined : readNumber(said, said[at + 1] === 'and' ? at + 2 : at + 1, rank + 1);
  return tail ? { ...tail, value: value + tail.value } : { value, ordinal: isOrdinal, end: at + 1 };
}

/** Reads a whole number as a recogniser may deliver it: "4", "four", "for" or "4th". Alexa sends "?" when unsure. */
export function heardNumber(heard: string | undefined): number | undefined {
  const text = heard?.trim().toLowerCase() ?? '';
  if (/^\d{1,9}(st|nd|rd|th)?$/.test(text)) return parseInt(text, 10);
  const said = text.split(/[ -]/);
  const number = readNumber(said, 0);
  return number?.end === said.length ? number.value : SOUND_ALIKES.get(text);
}
