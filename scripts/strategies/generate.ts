import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { COLORS, type Size, sizeName } from '../../lambda/games/color-code/rules/code';
import { allCodes } from '../../lambda/games/color-code/rules/deduction/candidates';
import { MAX_SLOTS } from '../../lambda/games/color-code/rules/deduction/feedback';
import { findStrategy, type Limits } from './search';

const FILE = join(__dirname, '../../lambda/games/color-code/rules/data/strategies.json');

/** Every other size is searched in full. */
const LIMITS: Record<string, Partial<Limits>> = {
  // The promise of five guesses at most costs just one guess in the total.
  '4x6': { turns: 5 },
  '4x8': { width: 14 },
  '4x9': { width: 8 },
};

const SIZES: Size[] = Array.from({ length: MAX_SLOTS }).flatMap((_, index) =>
  COLORS.slice(1).map((_, extra) => ({ slots: index + 1, colors: extra + 2 })),
);

/** Replaces one size's line at once, so that stopping a long run loses nothing. */
function generate(size: Size): void {
  const name = sizeName(size);
  const { total, worst, guesses } = findStrategy(size, { turns: Infinity, width: Infinity, ...LIMITS[name] });
  const stored = JSON.parse(readFileSync(FILE, 'utf8')) as Record<string, string>;
  stored[name] = guesses.map((guess) => allCodes(size)[guess]?.join('')).join(' ');
  writeFileSync(FILE, `${JSON.stringify(stored, null, 2)}\n`);
  console.log(`${name}: ${total} guesses for ${allCodes(size).length} codes, ${worst} at most`);
}

const names = process.argv.slice(2);
const unknown = names.find((name) => !SIZES.map(sizeName).includes(name));
if (unknown === undefined) {
  SIZES.filter((size) => names.length === 0 || names.includes(sizeName(size))).forEach(generate);
} else {
  console.error(`There is no size "${unknown}". Sizes run from 1x2 to 4x9.`);
  process.exitCode = 2;
}
