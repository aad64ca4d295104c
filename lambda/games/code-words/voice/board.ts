import { heardNumber } from '../../../core/numbers';
import { miss, move, say, type Card } from '../../../game/actions';
import { capitalized, type Speech } from '../../../game/speech';
import { alexaIs, peopleNeedKey } from '../rules/options';
import type { View, WordsAction, WordsIntent, WordsScene } from '../rules/types';
import { preference, whilePlaying, type Handler } from './intents';
import { dictateRow, dictation, keyLines, readBoard, readRow, whatsLeft } from './lines/board';
import { clueLine, offersDictation } from './lines/narration';
import { rowsOf } from './lines/phrases';

const MUSIC: Speech = [{ sound: 'waiting' }, { sound: 'waiting' }];

const SEND_KEY: WordsAction[] = [move({ type: 'key-to-card' }), { type: 'secret-card' }];

export function afterDeal(scene: WordsScene): WordsAction[] {
  const { view, screen, host, profile } = scene;
  const { settings, seats, newTable } = view;
  const wantsKey = peopleNeedKey(settings) && !seats.some(({ role }) => role === 'master');
  const byCard = wantsKey && !settings.phones && !screen && host;
  if (newTable && (settings.phones || (wantsKey && !byCard)) && seats.length === 0) {
    const ready = view.clue
      ? afterMove(scene)
      : [
          say(
            'One phone is enough for the key. When you have a clue, say: Alexa, the clue is, then a word and a number.',
            ...(profile.music ? MUSIC : []),
          ),
        ];
    return [{ type: 'invite' }, ...ready];
  }
  const key = byCard ? SEND_KEY : [];
  if (!offersDictation(scene)) return byCard ? key : afterMove(scene);
  return [
    ...key,
    {
      type: 'offer',
      ask: 'Shall I dictate the board, for you to write down?',
      yes: [dictation(1)],
      no: [{ type: 'intent', name: 'DictateIntent', slots: { rowNumber: 'none' } }],
    },
  ];
}

export function afterMove(scene: WordsScene): WordsAction[] {
  const { keyOnCard, turn, settings, team } = scene.view;
  // Sending the key is a move too, and may come between her opening clue and the reading of the board.
  return keyOnCard && turn === 1 && alexaIs(settings, 'master', team) ? [] : thinkingMusic(scene);
}

/** Music holds the session open while a team talks over a new clue. */
function thinkingMusic({ view, profile }: WordsScene): WordsAction[] {
  if (!view.clue || view.guesses > 0 || !profile.music) return [];
  const isFirst = view.clues.length === 1;
  return [say(isFirst ? 'When ready, say: Alexa, we guess, and a card.' : '', ...MUSIC)];
}

/** What starts play once the board has been read out. */
export function afterReading(scene: WordsScene): WordsAction[] {
  const { clue, team } = scene.view;
  return clue ? [say(clueLine(clue, team, scene)), ...thinkingMusic(scene)] : [];
}

export function sendKey({ view, screen }: WordsScene): WordsAction[] {
  if (screen && peopleNeedKey(view.settings))
    return [
      miss(
        'Everyone would see that card on my screen. Scan my code with one phone, and pass it between the CodeMasters.',
      ),
    ];
  if (!view.seats.some(({ role }) => role === 'master')) return SEND_KEY;
  return [
    {
      type: 'offer',
      ask: "That closes the CodeMasters' seats on phones. Send the key to the Alexa app?",
      yes: SEND_KEY,
    },
  ];
}

export function secretCard(view: View): Card {
  const grid = rowsOf(view).map(
    (row, index) =>
      `Row ${index + 1}: ${row.map(({ word, role }) => `${word} (${role ?? 'hidden'})`).join(', ')}`,
  );
  return {
    title: 'Code Words key: CodeMasters only',
    text: [`${capitalized(view.settings.first)} starts.`, ...keyLines(view), grid.join('\n')].join('\n\n'),
  };
}

const dictate: Handler = ({ rowNumber }, scene) =>
  rowNumber === 'none'
    ? [say(...whatsLeft(scene.view, 'The cards are:')), ...afterReading(scene)]
    : dictateRow(heardNumber(rowNumber) ?? 1, scene.view, afterReading(scene));

const ROW = { rowNumber: 'AMAZON.NUMBER' };

/** Hearing the board, for a table that cannot see it. */
export const READING_INTENTS: WordsIntent[] = [
  {
    name: 'ReadBoardIntent',
    samples: [
      '(read|repeat|say|tell us|tell me) [out] the [whole] (board|cards|words)',
      "what's on the board",
      'what are the (cards|words)',
    ],
    inGame: (_, { view }) => [say(...readBoard(view))],
  },
  {
    name: 'ReadRowIntent',
    samples: [
      "[read|repeat|what's in|what is in|what's] row {rowNumber}",
      "(read|repeat|what's in) the {rowPlace} row",
    ],
    slots: { ...ROW, rowPlace: 'RowPlace' },
    inGame: ({ rowNumber, rowPlace }, { view }) => readRow(rowNumber ?? rowPlace, view),
  },
  {
    name: 'DictateIntent',
    samples: [
      'dictate (the board|it|the cards)',
      'dictate [from] row {rowNumber}',
      'read the board slowly',
      'let (me|us) write it down',
    ],
    slots: ROW,
    inGame: whilePlaying(dictate),
  },
  {
    name: 'WhatsLeftIntent',
    samples: [
      "[read] (what's|what is) left [on the board]",
      '(what|which) (cards|words) are left',
      'read the remaining (cards|words)',
    ],
    inGame: (_, { view }) => [say(...whatsLeft(view))],
  },
  {
    name: 'StopDictatingIntent',
    samples: ['(stop|skip|no more) [the] (dictating|dictation)', 'skip the rest'],
    inGame: whilePlaying((_, scene) => [say('Okay.'), ...afterReading(scene)]),
  },
  { name: 'CountDownIntent', samples: [], means: 'ready', inGame: (_, scene) => afterReading(scene) },
  {
    name: 'ReadingOffIntent',
    samples: [
      "(stop reading|don't read|do not read) (the board|what's left|the cards)",
      'we can see the board',
    ],
    inGame: preference({ readsBoard: false }, "Okay. To hear the cards, ask what's left."),
  },
  {
    name: 'ReadingOnIntent',
    samples: ["(keep reading|start reading|always read) (the board|what's left|the cards)"],
    inGame: preference({ readsBoard: true }, "I'll read what's left before each clue."),
  },
];
