export function preference(profile: Partial<Profile>, reply: string): () => WordsAction[] {
  return () => [{ type: 'remember', profile }, say(reply)];
}

import { heardNumber, miss, move, offer, say, whilePlaying } from '../../../game';
import type { Handler, Intents, Speech } from '../../../game';
import { alexaIs, peopleNeedKey } from '../rules/options';
import { seesKey } from '../rules/seats';
import type { Profile, Types, View } from '../rules/types';
import type { WordsAction, WordsContext } from '.';
import { BOARD_LINES, dictatedRow, spokenRow, whatsLeft } from './lines/board';
import { clueLine, offersDictation } from './lines/narration';
import { rowsOf } from './lines/phrases';

const MUSIC: Speech = [{ sound: 'waiting' }, { sound: 'waiting' }];

const SEND_KEY: WordsAction[] = [move({ type: 'key-to-card' }), { type: 'secret-card' }];

export function afterDeal(context: WordsContext): WordsAction[] {
  const { view, screen, host, profile } = context;
  const { settings, seats, newTable } = view;
  const wantsKey = peopleNeedKey(settings) && !seats.some((seat) => seesKey(seat, settings));
  const byCard = wantsKey && !settings.phones && !screen && host;
  if (
    newTable &&
    (settings.phones || (wantsKey && !byCard)) &&
    (view.lineup ? context.room?.phones : seats.length) === 0
  ) {
    const ready = view.clue
      ? afterMove(context)
      : [
          say(
            BOARD_LINES.onePhone,
            view.lineup ? '' : BOARD_LINES.howToClue,
            ...(profile.music ? MUSIC : []),
          ),
        ];
    return [{ type: 'invite' }, ...ready];
  }
  const key = byCard ? SEND_KEY : [];
  if (!offersDictation(context)) return byCard ? key : afterMove(context);
  return [...key, offer(BOARD_LINES.offerDictation, [dictation(1)], [dictation('none')])];
}

export function afterMove(context: WordsContext): WordsAction[] {
  const { keyOnCard, turn, settings, team } = context.view;
  // Sending the key is a move too, and may come between her opening clue and the reading of the board.
  return keyOnCard && turn === 1 && alexaIs(settings, 'master', team) ? [] : thinkingMusic(context);
}

/** Music holds the session open while a team talks over a new clue. */
function thinkingMusic({ view, profile }: WordsContext): WordsAction[] {
  if (!view.clue || view.guesses > 0 || !profile.music) return [];
  const isFirst = view.clues.length === 1;
  return [say(isFirst ? BOARD_LINES.whenReady : '', ...MUSIC)];
}

/** What starts play once the board has been read out. */
export function afterReading(context: WordsContext): WordsAction[] {
  const { clue, team } = context.view;
  return clue ? [say(clueLine(clue, team, context)), ...thinkingMusic(context)] : [];
}

export function sendKey({ view, screen }: WordsContext): WordsAction[] {
  if (screen && peopleNeedKey(view.settings)) return [miss(BOARD_LINES.keyOnScreen)];
  if (!view.seats.some(({ role }) => role === 'master')) return SEND_KEY;
  return [offer(BOARD_LINES.closeSeats, SEND_KEY)];
}

const dictate: Handler<Types> = ({ rowNumber }, context) =>
  rowNumber === 'none'
    ? [say(...whatsLeft(context.view, BOARD_LINES.allCards)), ...afterReading(context)]
    : dictateRow(heardNumber(rowNumber) ?? 1, context.view, afterReading(context));

const ROW = { rowNumber: 'AMAZON.NUMBER' };

/** Hearing the board, for a table that cannot see it. */
export const READING_INTENTS = {
  ReadRowIntent: {
    samples: [
      "[read|repeat|what's in|what is in|what's] row {rowNumber}",
      "(read|repeat|what's in) the {rowPlace} row",
    ],
    slots: { ...ROW, rowPlace: 'RowPlace' },
    inGame: ({ rowNumber, rowPlace }, { view }) => readRow(rowNumber ?? rowPlace, view),
  },
  DictateIntent: {
    samples: [
      'dictate (the board|it|the cards)',
      'dictate [from] row {rowNumber}',
      'read the board slowly',
      'let (me|us) write it down',
    ],
    slots: ROW,
    inGame: whilePlaying(dictate),
  },
  StopDictatingIntent: {
    samples: ['(stop|skip|no more) [the] (dictating|dictation)', 'skip the rest'],
    inGame: whilePlaying((_, context) => [
      { type: 'close-offer' },
      say(BOARD_LINES.okay),
      ...afterReading(context),
    ]),
  },
  ReadingOffIntent: {
    samples: [
      "(stop reading|don't read|do not read) (the board|what's left|the cards)",
      'we can see the board',
    ],
    inGame: preference({ readsBoard: false }, BOARD_LINES.readingOff),
  },
  ReadingOnIntent: {
    samples: ["(keep reading|start reading|always read) (the board|what's left|the cards)"],
    inGame: preference({ readsBoard: true }, BOARD_LINES.readingOn),
  },
} satisfies Intents<Types>;

function readRow(heard: string | undefined, view: View): WordsAction[] {
  const number =
    heard === 'last' || heard === 'bottom' ? view.rows : heard === 'top' ? 1 : (heardNumber(heard) ?? 0);
  const row = rowsOf(view)[number - 1];
  return [row ? say(spokenRow(row, number - 1, view)) : miss(BOARD_LINES.rowRange(view))];
}

/** One row, slowly. `then` follows the last. */
function dictateRow(number: number, view: View, then: WordsAction[]): WordsAction[] {
  const row = rowsOf(view)[number - 1];
  if (!row) return then;
  const asked = offer(
    BOARD_LINES.readyFor(number + 1, view),
    [dictation(number + 1)],
    [number < view.rows ? offerToStop(number) : dictation(number)],
  );
  return [
    say(...dictatedRow(row, number), number === view.rows ? BOARD_LINES.lastRow : ''),
    { ...asked, lasts: true, alsoYes: ['next', 'ready', 'done'] },
  ];
}

/** "No" may mean "not yet", or that they have had enough. */
function offerToStop(row: number): WordsAction {
  return offer(
    BOARD_LINES.stopDictating,
    [{ type: 'intent', name: 'StopDictatingIntent' }],
    [dictation(row)],
  );
}

function dictation(row: number | 'none'): WordsAction {
  return { type: 'intent', name: 'DictateIntent', slots: { rowNumber: String(row) } };
}
