import { COLORS, type ColorName, type GameScreen } from '../../game';
import {
  boundText,
  button,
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
import type { Component, Drawing, Spell } from '../../game/screen/parts';
import { peg } from '../../game/screen/pegs';
import type { NamedTurn, Types, View } from './rules/types';
import { cycle } from './voice/buttons';
import { submit } from './voice/guessing';

const indexOf = (color: ColorName): number => COLORS.indexOf(color);
const labelled = (color: ColorName): [number, string] => [indexOf(color), color];
const CENTER = { textAlign: 'center' };

/** A turn as one number, which keeps the longest game within a response: a digit for each color, then the score. */
function packed({ guess, exact, misplaced }: NamedTurn): number {
  return Number([...guess.map(indexOf), exact, misplaced].join(''));
}

/** The APL expression for a digit of a packed turn, such as its 1s or its 10s. */
const digit = (place: number | string): string => `Math.floor(turn/${place})%10`;

/** A length in pegs, inside the history. */
const pegs = (count: number): string => `\${side*${count}}`;

/** Every guess, newest first. `side` is the APL expression for a peg's width, which all else follows. */
function history({ slots }: View, side: string): Component {
  const cell = (expression: string, size: number, width: number, more: object): Component =>
    boundText(expression, 0, { ...CENTER, fontSize: pegs(size), width: pegs(width), ...more });
  const score = (place: number, color: string): Component =>
    cell(`\${${digit(place)}}`, 0.85, 1.5, { color, fontWeight: '700' });
  const heading = (words: string, color: string): Component =>
    cell(words, 0.44, 1.5, { color, lineHeight: 1.05 });
  const guess = row([peg(digit('data'), pegs(1))], {
    data: Array.from({ length: slots }, (_, slot) => 10 ** (slots + 1 - slot)),
    grow: 1,
    justifyContent: 'spaceAround',
  });
  const number = cell('${number}', 0.5, 1.2, { color: THEME.muted });
  const turn = row([number, guess, score(10, THEME.accent), score(1, THEME.ink)], {
    // Each nested container has an `index` and a `data` of its own, which hide the list's.
    bind: [
      { name: 'turn', value: '${data}' },
      { name: 'number', value: '${length-index}' },
    ],
    height: pegs(1.2),
  });
  const headings = row([heading('Right slot', THEME.accent), heading('Wrong slot', THEME.ink)], {
    height: pegs(1.3),
    justifyContent: 'end',
  });
  const list = { type: 'Sequence', height: pegs(1), grow: 1, data: '${turns}', item: turn };
  return column([headings, list], {
    bind: [{ name: 'side', value: `\${${side}}` }],
    width: pegs(4.2 + slots * 1.12),
    height: '100%',
  });
}

/** The code being put together, whose slots are tapped to change them, or the secret once the game is over. */
function code({ code, secret, over, mode }: View, size: number, labelSize: number): Component {
  const face = column([peg('data[0]', u(size)), boundText('${data[1]}', labelSize, { spacing: u(1) })], {
    ...FILL,
    ...CENTERED,
  });
  const slot = tappable(['slot', '${index}'], panel(face, { ...FILL, ...TAP_FEEDBACK }), {
    width: u(size + 3.5),
    height: u(size + labelSize + 6),
    spacing: u(1),
    disabled: over || mode === 'breaker',
    accessibilityLabel: 'Slot ${index+1}, ${data[1]}',
  });
  return row([slot], { data: (secret ?? code).map(labelled) });
}

function palette({ colors }: View): Component {
  const entry = row([peg('data[0]', u(5.5)), boundText('${data[1]}', 4.2, { spacing: u(1) })], {
    width: u(23.5),
    height: u(6.5),
  });
  return row([entry], {
    data: colors.map(labelled),
    wrap: 'wrap',
    width: u(colors.length === 2 || colors.length === 4 ? 48 : 71),
  });
}

function statusOf({ over, won, turns, secret }: View): string {
  if (!over) return `Turn ${turns.length + 1}`;
  return won ? `Solved in ${turns.length}!` : secret ? 'Revealed' : 'Stopped';
}

/** Stands where the button would, since there is nothing to tap while Alexa guesses. */
function caption({ proposal }: View, width: number, height: number): Component {
  const words = text(proposal ? "Alexa's guess" : 'No code fits', 6, { fontWeight: '700' });
  return column([words], { ...CENTERED, width: u(width), height: u(height) });
}

function draw(view: View, spell: Spell): Drawing {
  const { over, turns, best } = view;
  const sheGuesses = view.mode === 'breaker';
  const action = (width: number, height: number): Component =>
    over
      ? button('Play again', ['again'], width, height)
      : sheGuesses
        ? caption(view, width, height)
        : button('Try this code', ['submit'], width, height);
  const invitation = (words: string, size: number): Component =>
    column([text(spell(words), size, { ...CENTER, color: THEME.muted, width: '80%' })], {
      ...FILL,
      ...CENTERED,
    });
  const past = (side: string, words: string): Component =>
    turns.length > 0
      ? column([history(view, side)], { ...FILL, ...CENTERED })
      : invitation(
          over
            ? 'No guesses were made.'
            : sheGuesses
              ? 'Say how many are right, and how many misplaced.'
              : words,
          5.5,
        );
  const bestScore = best === null ? 'No best yet' : `Best ${best}`;

  const controls = column([code(view, 14, 4.2), action(56, 14), palette(view)], {
    width: u(77),
    paddingLeft: u(4),
    alignItems: 'center',
    justifyContent: 'spaceAround',
  });
  const board = panel(
    past(
      'Math.min(@u*11, (viewport.width - @u*87) / 8.9)',
      'Say your guess, or tap a slot to change its color.',
    ),
    { width: u(72), grow: 1 },
  );
  return {
    data: { turns: turns.map(packed).reverse() },
    title: spell({ classic: 'Color Code', daily: 'Daily Code', breaker: 'Guess My Code' }[view.mode]),
    status: sheGuesses ? statusOf(view) : `${statusOf(view)}  ·  ${bestScore}`,
    body: row([board, controls], { alignItems: 'stretch' }),
    round: column(
      [
        text(best === null || over ? statusOf(view) : `${statusOf(view)} · ${bestScore}`, 5.5, {
          fontWeight: '700',
        }),
        column([past('@u*8', 'Tap a slot to change its color.')], { width: u(71), height: u(30) }),
        { ...code(view, 15, 5), spacing: u(1) },
        { ...action(50, 14), spacing: u(2.5) },
      ],
      { alignItems: 'center', paddingBottom: u(3) },
    ),
  };
}

/** The screen sends ["slot", INDEX] and ["submit"], and ["again"] once the game is over. */
export const screen: GameScreen<Types> = {
  draw,
  stamp: ({ turns, over }) => (over ? 'over' : String(turns.length)),

  tap([verb, index], context) {
    const { view } = context;
    if (view.over) return verb === 'again' ? [{ type: 'again' }] : [];
    if (view.mode === 'breaker') return [];
    if (verb === 'submit') return submit(context);
    const slot = view.code.findIndex((_, candidate) => index === candidate || index === String(candidate));
    return verb === 'slot' && slot >= 0 ? [cycle(view, slot)] : [];
  },
};
