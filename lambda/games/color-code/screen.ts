import { answerOf, COLORS, move, type ColorName, type GameScreen, type StandardCommand } from '../../game';
import {
  bindings,
  boundText,
  CENTERED,
  column,
  FILL,
  panel,
  row,
  TAP_FEEDBACK,
  tappable,
  text,
  THEME,
  u,
} from '../../game/screen/parts';
import type { Component, Drawing, ScreenButton, Spell } from '../../game/screen/parts';
import { peg } from '../../game/screen/pegs';
import { BAR_WIDTH, scrolling } from '../../game/screen/scrolling';
import { codeOf } from './rules/code';
import type { NamedTurn, Types, View } from './rules/types';
import type { CodeAction, CodeContext } from './voice';
import { hearPlayer } from './voice/scoring';
import { nextColor } from './voice/buttons';
import { submit } from './voice/guessing';

const indexOf = (color: ColorName): number => COLORS.indexOf(color);
/** The history's latest turns, which leaves a response room for speech and Echo Buttons. */
const MOST_SHOWN = 200;
const CENTER = { textAlign: 'center' };

/** A turn as one number, which keeps a long game small: a digit for each color, then the score. */
function packed({ guess, exact, misplaced }: NamedTurn): number {
  return Number([...guess.map(indexOf), exact, misplaced].join(''));
}

/** The APL expression for a digit of a packed turn, such as its 1s or its 10s. */
const digit = (place: number | string): string => `Math.floor(turn/${place})%10`;

/** The place of each slot's digit, in a number that ends with `after` others. */
const places = (slots: number, after: number): number[] =>
  Array.from({ length: slots }, (_, slot) => 10 ** (slots + after - 1 - slot));

/** A length in pegs, inside the history. */
const pegs = (count: number): string => `\${side*${count}}`;

/** The guesses, newest first. It reads `side`, a peg's width, which all else follows, and `space`, its height. */
function history({ slots, turns }: View): Component {
  const cell = (expression: string, size: number, width: number, more: object): Component =>
    boundText(expression, 0, { ...CENTER, fontSize: pegs(size), width: pegs(width), ...more });
  const score = (place: number, color: string): Component =>
    cell(`\${${digit(place)}}`, 0.85, 1.5, { color, fontWeight: '700' });
  const heading = (words: string, color: string): Component =>
    cell(words, 0.44, 1.5, { color, lineHeight: 1.05 });
  const guess = row([peg(digit('data'), pegs(1))], {
    data: places(slots, 2),
    grow: 1,
    justifyContent: 'spaceAround',
  });
  const number = cell('${number}', 0.5, 1.2, { color: THEME.muted });
  const turn = row([number, guess, score(10, THEME.accent), score(1, THEME.ink)], {
    // Each nested container has an `index` and a `data` of its own, which hide the list's.
    bind: bindings({ turn: 'data', number: `${turns.length}-index` }),
    height: pegs(1.15),
  });
  const headings = row([heading('Right slot', THEME.accent), heading('Wrong slot', THEME.ink)], {
    height: pegs(1.1),
    justifyContent: 'end',
    paddingRight: u(BAR_WIDTH),
  });
  const list = { type: 'Sequence', data: '${turns}', item: turn };
  return column(
    [
      headings,
      scrolling(list, 'space - side*1.1', `side*${(Math.min(turns.length, MOST_SHOWN) * 1.15).toFixed(2)}`),
    ],
    {
      width: pegs(5 + slots * 1.12),
    },
  );
}

/** The code as a screen shows it. While Alexa has heard only its first colors, the other slots are empty. */
function shownCode({ code, secret, partial, mode, proposal, over }: View): (ColorName | undefined)[] {
  if (secret) return secret;
  return partial.length > 0 || (mode === 'breaker' && !proposal && !over)
    ? code.map((_, slot) => partial[slot])
    : code;
}

/** The slot that a tapped color goes to. */
const openSlot = ({ partial, cursor }: View): number => partial.length || cursor;

const picksColors = ({ over, proposal }: View): boolean => !over && !proposal;

/** The code being put together, whose slots are tapped to change them, or the secret once the game is over. */
function code({ slots, over, mode }: View, size: number, labelSize: number): Component {
  const face = column(
    [
      peg('Math.max(0, color)', u(size), { opacity: '${color < 0 ? 0 : 1}' }),
      boundText("${color < 0 ? '?' : names[color]}", labelSize, { ...CENTER, width: '100%', maxLines: 1 }),
    ],
    { ...FILL, ...CENTERED },
  );
  const look = {
    ...FILL,
    borderWidth: u(0.6),
    borderColor: `\${open == slot ? '${THEME.accent}' : 'transparent'}`,
  };
  const slot = tappable(['slot', '${index}'], panel(face, look), {
    bind: bindings({ slot: 'index', color: 'Math.floor(code/data)%10 - 1' }),
    width: u(size + 4),
    height: u(size + labelSize + 4.5),
    spacing: u(1),
    disabled: over || mode === 'breaker',
    accessibilityLabel: 'Slot ${index+1}',
  });
  return row([slot], { data: places(slots, 0) });
}

/** The colors in play, each of which fills the open slot. */
function palette({ colors }: View, face: Component, size: object, width: number): Component {
  const entry = tappable(['color', '${index}'], panel(face, { ...FILL, ...TAP_FEEDBACK }), {
    ...size,
    bind: bindings({ color: 'data' }),
    accessibilityLabel: '${names[data]}',
  });
  return row([entry], { data: colors.map(indexOf), wrap: 'wrap', width: u(width), justifyContent: 'center' });
}

function namedPalette(view: View): Component {
  const face = row([peg('color', u(6)), boundText('${names[color]}', 4, { spacing: u(1) })], {
    ...FILL,
    paddingLeft: u(1),
  });
  const size = { width: u(24), height: u(10.5), paddingRight: u(1), paddingBottom: u(1) };
  return palette(view, face, size, [2, 4].includes(view.colors.length) ? 49 : 73);
}

function roundPalette(view: View): Component {
  const size = u(Math.min(11, 90 / view.colors.length));
  return palette(view, peg('color', '100%'), { width: size, height: size }, 92);
}

function tryButton(width: number, height: number, size: number): Component {
  const words = text('Try this code', size, {
    ...FILL,
    ...CENTER,
    color: THEME.night,
    fontWeight: '700',
    textAlignVertical: 'center',
  });
  const face = panel(words, { ...FILL, ...TAP_FEEDBACK, backgroundColor: THEME.accent, borderRadius: u(6) });
  return tappable(['submit'], face, { width: u(width), height: u(height), spacing: u(1) });
}

function statusOf({ over, won, turns, secret }: View): string {
  if (!over) return `Turn ${turns.length + 1}`;
  return won ? `Solved in ${turns.length}!` : secret ? 'Revealed' : 'Stopped';
}

function buttonsOf({ over, mode, turns, partial }: View): ScreenButton[] {
  if (over) return [];
  if (mode === 'breaker') return turns.length > 0 ? [{ label: 'Undo', args: ['undo'] }] : [];
  if (partial.length > 0) return [];
  return [
    { label: 'Hint', args: ['hint'] },
    { label: 'Give up', args: ['give-up'] },
  ];
}

function draw(view: View, spell: Spell): Drawing {
  const { over, turns, best, proposal } = view;
  const sheGuesses = view.mode === 'breaker';
  const guessing = !over && !sheGuesses;
  const invitation = over
    ? 'No guesses were made.'
    : sheGuesses
      ? 'How many are right, and how many misplaced?'
      : 'Say your guess, or tap its colors.';
  const past = (side: string, height: string, size: number): Component =>
    column(
      [
        turns.length > 0
          ? { type: 'History', side: `\${${side}}`, space: `\${${height}}` }
          : text(spell(invitation), size, { ...CENTER, color: THEME.muted, width: u(56) }),
      ],
      { ...CENTERED, width: '100%', height: `\${${height}}` },
    );
  const bestScore = best === null ? 'No best yet' : `Best ${best}`;
  const caption = text(proposal ? "Alexa's guess" : 'No code fits', 5.5, { fontWeight: '700' });

  const controls = column(
    [
      code(view, 13, 4),
      ...(picksColors(view) ? [namedPalette(view)] : []),
      ...(over ? [] : [guessing ? tryButton(56, 12, 5.5) : caption]),
    ],
    { width: u(77), paddingLeft: u(4), alignItems: 'center', justifyContent: 'spaceAround' },
  );
  const board = panel(past('Math.min(@u*10, (viewport.width - @u*87) / 9.7)', 'tall', 5.5), {
    width: u(72),
    grow: 1,
  });
  return {
    data: { turns: turns.slice(-MOST_SHOWN).map(packed).reverse(), names: COLORS },
    layouts: { History: { parameters: ['side', 'space'], item: history(view) } },
    live: {
      // A digit for each slot: 0 if it is empty, or else one more than its color.
      code: Number(
        shownCode(view)
          .map((color) => (color ? indexOf(color) + 1 : 0))
          .join(''),
      ),
      open: picksColors(view) ? openSlot(view) : -1,
    },
    title: spell({ classic: 'Color Code', daily: 'Daily Code', breaker: 'Guess My Code' }[view.mode]),
    status:
      sheGuesses || view.up || view.turns[0]?.by ? statusOf(view) : `${statusOf(view)}  ·  ${bestScore}`,
    buttons: buttonsOf(view),
    body: row([board, controls], { alignItems: 'stretch' }),
    round: column(
      [
        ...(over ? [text(statusOf(view), 5.5, { fontWeight: '700', height: u(7) })] : []),
        past('@u*6', `tall - @u*${over ? 25 : picksColors(view) ? 29 : 18}`, 4.6),
        row([code(view, 9.5, 3.4), ...(guessing ? [tryButton(23, 17, 4.6)] : [])], { height: u(18) }),
        ...(picksColors(view) ? [roundPalette(view)] : []),
      ],
      { alignItems: 'center', width: '100%' },
    ),
  };
}

/** The code with one slot changed, and any colors said before a pause kept. */
function withSlot({ code, partial }: View, slot: number, color: ColorName, cursor: number): CodeAction {
  return move({
    type: 'compose',
    code: codeOf([...partial, ...code.slice(partial.length)].with(slot, color)),
    cursor,
  });
}

function pickColor(color: ColorName, context: CodeContext): CodeAction[] {
  const { view } = context;
  if (view.mode === 'breaker') return hearPlayer(answerOf(color), context) ?? [];
  const slot = openSlot(view);
  if (view.partial.length > 0 && slot < view.slots - 1)
    return [move({ type: 'compose', partial: codeOf([...view.partial, color]) })];
  return [withSlot(view, slot, color, (slot + 1) % view.slots)];
}

const COMMANDS = new Map<unknown, StandardCommand>([
  ['hint', 'hint'],
  ['undo', 'undo'],
  ['give-up', 'giveUp'],
]);

/** The screen sends ["slot", INDEX], ["color", INDEX], ["submit"] and the commands above. ["again"] works once the game is over. */
export const screen: GameScreen<Types> = {
  draw,
  stamp: ({ turns, over }) => (over ? 'over' : String(turns.length)),

  tap([verb, index], context) {
    const { view } = context;
    if (view.over) return verb === 'again' ? [{ type: 'again' }] : [];
    const command = COMMANDS.get(verb);
    if (command) return [{ type: 'command', name: command }];
    const isTapped = (_: unknown, place: number): boolean => index === place || index === String(place);
    const color = verb === 'color' && picksColors(view) && view.colors.find(isTapped);
    if (color) return pickColor(color, context);
    if (view.mode === 'breaker') return [];
    // Only a "yes" overrules the coach, so that a double tap can't.
    if (verb === 'submit') return submit({ ...context, view: { ...view, questioned: false } });
    const slot = view.code.findIndex(isTapped);
    if (verb !== 'slot' || slot < 0) return [];
    const shown = { ...view, code: view.code.map((kept, place) => view.partial[place] ?? kept) };
    return [withSlot(view, slot, nextColor(shown, slot), slot)];
  },
};
