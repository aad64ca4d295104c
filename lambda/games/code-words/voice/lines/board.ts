import { miss, say } from '../../../../game/actions';
import { heardNumber, numberWord } from '../../../../core/numbers';
import { capitalized, listOf, type Speech } from '../../../../game/speech';
import { hiddenWords, rowsOf, spokenRole } from './phrases';
import type { CardView, Role, View, WordsAction, WordsScene } from '../../rules/types';

/** Long enough to write a word down. */
const WRITING_MS = 2500;

export function nothingShowsBoard({ screen, room }: WordsScene): boolean {
  return !screen && !room?.phones;
}

export function readsBoard(scene: WordsScene): boolean {
  return scene.profile.readsBoard ?? nothingShowsBoard(scene);
}

/** A breath between rows keeps a long list countable. */
export function whatsLeft(view: View, opening = 'Still on the board:'): Speech {
  const rows = rowsOf(view).map((row) => row.filter((card) => !card.revealed).map(({ word }) => word));
  const lines = rows.filter((words) => words.length > 0).map((words) => words.join(', '));
  return [
    opening,
    ...lines.flatMap((line, at) => [`${line}${at < lines.length - 1 ? ';' : '.'}`, { pauseMs: 400 }]),
  ];
}

function spokenRow(row: CardView[], index: number): string {
  const cards = row.map(({ word, role, revealed }) =>
    revealed && role ? `${word} was ${spokenRole(role)}` : word,
  );
  return `Row ${numberWord(index + 1)}: ${cards.join(', ')}.`;
}

export function readBoard(view: View): Speech {
  return rowsOf(view).flatMap((row, index) => [spokenRow(row, index), { pauseMs: 400 }]);
}

export function readRow(heard: string | undefined, view: View): WordsAction[] {
  const number =
    heard === 'last' || heard === 'bottom' ? view.rows : heard === 'top' ? 1 : (heardNumber(heard) ?? 0);
  const row = rowsOf(view)[number - 1];
  return [row ? say(spokenRow(row, number - 1)) : miss(`The rows go from one to ${numberWord(view.rows)}.`)];
}

/** One row, slowly. `then` follows the last. */
export function dictateRow(number: number, view: View, then: WordsAction[]): WordsAction[] {
  const row = rowsOf(view)[number - 1];
  if (!row) return then;
  const words = row.flatMap(({ word }) => [`${capitalized(word)}.`, { pauseMs: WRITING_MS }]);
  return [
    say(`Row ${numberWord(number)}.`, ...words),
    {
      type: 'offer',
      ask:
        number < view.rows
          ? `Ready for row ${numberWord(number + 1)}?`
          : "That's the last row. Ready to play?",
      yes: [dictation(number + 1)],
      no: [number < view.rows ? offerToStop(number) : dictation(number)],
      alsoYes: ['next', 'ready', 'done'],
    },
  ];
}

/** "No" may mean "not yet", or that they have had enough. */
function offerToStop(row: number): WordsAction {
  return {
    type: 'offer',
    ask: 'Shall I stop dictating?',
    yes: [{ type: 'intent', name: 'StopDictatingIntent' }],
    no: [dictation(row)],
  };
}

export function dictation(row: number): WordsAction {
  return { type: 'intent', name: 'DictateIntent', slots: { rowNumber: String(row) } };
}

const KEY_HEADINGS: [Role, string][] = [
  ['red', 'Red'],
  ['blue', 'Blue'],
  ['death', 'Death'],
  ['neutral', 'Neutral'],
];

/** Each role's cards, as far as this view shows them. */
export function keyLines({ cards }: View): string[] {
  return KEY_HEADINGS.flatMap(([role, heading]) => {
    const words = cards.filter((card) => card.role === role).map(({ word }) => word);
    return words.length > 0 ? [`${heading}: ${words.join(', ')}.`] : [];
  });
}

/** The part of a finished game's key that people wonder about. */
export function unfoundCards(view: View): Speech {
  const had = (role: Role, opening: string): string => {
    const words = hiddenWords(view, role);
    return words.length > 0 ? `${opening} ${listOf(words)}.` : '';
  };
  const together = view.settings.mode === 'together';
  return [
    had('red', together ? 'You still had' : 'Red still had'),
    had('blue', together ? 'You still had' : 'Blue still had'),
    view.ending === 'death'
      ? ''
      : had('death', view.settings.deaths > 1 ? 'The death cards were' : 'The death card was'),
  ];
}
