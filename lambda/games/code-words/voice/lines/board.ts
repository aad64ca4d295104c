import { capitalized, listOf, numberWord, type AppCard, type Speech } from '../../../../game';
import { ALEXA, TEAMS, type CardView, type Role, type Team, type View } from '../../rules/types';
import type { WordsContext } from '..';
import { hiddenWords, rowsOf, shownRole, spokenRole } from './phrases';
import { sideCard } from './two-way';

/** Long enough to write a word down. */
const WRITING_MS = 2500;

export function nothingShowsBoard({ screen, room }: WordsContext): boolean {
  return !screen && !room?.phones;
}

export function readsBoard(context: WordsContext): boolean {
  return context.profile.readsBoard ?? (nothingShowsBoard(context) && !context.brief);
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

export function spokenRow(row: CardView[], index: number, { settings }: View): string {
  const cards = row.map(({ word, role, revealed }) =>
    revealed && role ? `${word} was ${spokenRole(role, settings)}` : word,
  );
  return `Row ${numberWord(index + 1)}: ${cards.join(', ')}.`;
}

export function readBoard(view: View): Speech {
  return rowsOf(view).flatMap((row, index) => [spokenRow(row, index, view), { pauseMs: 400 }]);
}

const KEY_ORDER: Role[] = ['red', 'blue', 'death', 'neutral'];

/** Each role's cards, as far as this view shows them. */
export function keyLines({ cards, settings }: View): string[] {
  return KEY_ORDER.flatMap((role) => {
    const heading = capitalized(role === 'death' ? role : spokenRole(role, settings));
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
  const { mode } = view.settings;
  const who = (team: Team): string =>
    mode === 'teams' ? capitalized(team) : mode === 'two-way' && team === ALEXA ? 'I' : 'You';
  return [
    ...TEAMS.map((team) => had(team, `${who(team)} still had`)),
    view.ending === 'death' || view.lineup
      ? ''
      : had('death', hiddenWords(view, 'death').length > 1 ? 'The death cards were' : 'The death card was'),
  ];
}

export function dictatedRow(row: CardView[], number: number): Speech {
  return [
    `Row ${numberWord(number)}.`,
    ...row.flatMap(({ word }) => [`${capitalized(word)}.`, { pauseMs: WRITING_MS }]),
  ];
}

export function secretCard(view: View): AppCard {
  const { settings } = view;
  if (settings.mode === 'two-way') return sideCard(view);
  const grid = rowsOf(view).map(
    (row, index) =>
      `Row ${index + 1}: ${row.map(({ word, role }) => `${word} (${role ? shownRole(role, settings) : 'hidden'})`).join(', ')}`,
  );
  return {
    title: 'Code Words key: CodeMasters only',
    text: [
      ...(settings.mode === 'teams' ? [`${capitalized(settings.first)} starts.`] : []),
      ...keyLines(view),
      grid.join('\n'),
    ].join('\n\n'),
  };
}

export const BOARD_LINES = {
  readyFor: (row: number, { rows }: View) =>
    row <= rows ? `Ready for row ${numberWord(row)}?` : 'Ready to play?',
  lastRow: "That's the last row.",
  stopDictating: 'Shall I stop dictating?',
  onePhone: 'One phone is enough for the key.',
  howToClue: 'When you have a clue, say: Alexa, the clue is, then a word and a number.',
  offerDictation: 'Shall I dictate the board, for you to write down?',
  whenReady: 'When ready, say: Alexa, we guess, and a card.',
  keyOnScreen:
    'Everyone would see that card on my screen. Scan my code with one phone, and pass it between the CodeMasters.',
  closeSeats: "That closes the CodeMasters' seats on phones. Send the key to the Alexa app?",
  allCards: 'The cards are:',
  okay: 'Okay.',
  readingOff: "Okay. To hear the cards, ask what's left.",
  readingOn: "I'll read what's left before each clue.",
  rowRange: (view: View) => `The rows go from one to ${numberWord(view.rows)}.`,
};

export function rowNumberOf(card: CardView, { cards, columns }: View): number {
  return Math.floor(cards.indexOf(card) / columns) + 1;
}

export function whereIs(card: CardView, view: View): string {
  if (card.revealed && card.role)
    return `No, ${card.word} is turned over. It was ${spokenRole(card.role, view.settings)}.`;
  return `Yes, ${card.word} is still on the board, in row ${numberWord(rowNumberOf(card, view))}.`;
}
