import { miss, NUMBER_WORDS, offer, say, SEAT_TYPE, WORD_TYPE } from '../../game';
import type { Phrases, Slots, SlotValues } from '../../game';
import { allGames } from '../../games/registry';
import { LINES } from '../lines';
import { NIGHT_COMMANDS } from '../night/commands';
import { phaseQuestion } from '../phases';
import { gameChoice, titlesIn, whichGame } from '../phases/menu';
import type { Step } from '../steps';
import { gameInFocus, inFront, phaseOf, type Turn } from '../turn';
import { CONVERSATION_COMMANDS, yesOrNo } from './conversation';
import { EXPLAINING_COMMANDS, termsOf } from './explaining';
import { LEVEL_VALUES, QUICK_START_COMMANDS, quickStart } from './quick-start';
import { ROOM_COMMANDS } from './room';
import { SPEAKING_COMMANDS } from './speaking';

export interface Command extends Phrases {
  /** Single words that mean it, unless the open question makes sense of them. */
  words?: string[];
  run(slots: Slots, turn: Turn): Step[];
}

function newGame(_: Slots, turn: Turn): Step[] {
  return [{ type: turn.device.setup ? 'begin-setup' : 'configure', draft: {} }];
}

function playAgain(slots: Slots, turn: Turn): Step[] {
  if (phaseOf(turn) === 'roll-call') return [{ type: 'buttons', use: 'each' }];
  return inFront(turn) ? [{ type: 'again' }] : (quickStart(turn, 'same') ?? newGame(slots, turn));
}

function useButtons(wanted: boolean, turn: Turn): Step[] {
  const phase = phaseOf(turn);
  if (wanted && !(turn.context.deployment.buttons && gameInFocus(turn).buttons))
    return [miss(LINES.noButtonsHere)];
  if (phase === 'playing' || phase === 'roll-call')
    return [{ type: 'buttons', use: wanted ? 'each' : 'none' }];
  return [{ type: 'configure', draft: {}, buttons: wanted }];
}

export const SENTENCE_TYPE = 'Sentence';

export const ANSWER_INTENTS: Record<string, Phrases> = {
  // Recognition does not know the phase, so this one intent owns every bare word.
  WordIntent: {
    samples: ['{word}', '{number}'],
    slots: { word: WORD_TYPE, number: 'AMAZON.NUMBER' },
    mayBeAnswer: 'bare',
  },
  // A lone custom slot whose values are varied sentences brings whatever no sample fits.
  SentenceIntent: { samples: ['{sentence}'], slots: { sentence: SENTENCE_TYPE }, mayBeAnswer: 'bare' },
  AnswerIntent: {
    samples: [
      '[i|we] guess {word}',
      '(my|our) (guess|answer) is {word}',
      '(i|we) (say|pick|choose|want) {word}',
      "(i'll|we'll|let's) (say|try|guess|pick|take|go with) {word}",
      "(i|we) think it's {word}",
      "(is it|it's|it is|try|how about|what about|the word is) {word}",
    ],
    slots: { word: WORD_TYPE },
    mayBeAnswer: 'carried',
  },
};

/** Amazon's intents that need no samples of ours. Their handlers say which command each means. */
export const SAMPLELESS_INTENTS = ['Fallback', 'Pause', 'NavigateHome', 'StartOver', 'Previous'].map(
  (name) => `AMAZON.${name}Intent`,
);

const COMMANDS = {
  ...CONVERSATION_COMMANDS,
  MenuIntent: {
    samples: [
      '[go to the|back to the] main menu',
      '(switch|change) games',
      "[play|let's play|i want to play|we want to play] (something else|a different game)",
      'what [other] games (are there|there are|you have|do you have|can we play|can i play)',
      '(list|name|run through|go through) [all] (the|your|those) games',
      'what (else can we play|else is there|are the games|are the other games|are the other ones|are my choices of game)',
      '(what|which) games [are possible|are available]',
      'show me the menu',
      "(i|we) don't want to play this [one|game]",
    ],
    unmistakable: ['[go to the|back to the] main menu', '(switch|change) games'],
    words: ['menu'],
    run: (_, turn) => [{ type: 'menu' }, whichGame(turn)],
  },
  PlayGameIntent: {
    samples: [
      "[let's|i want to|we want to|can we] play {game}",
      '(start|switch to|go back to|back to|resume|continue) {game}',
      '(start|play) a [new] game of {game}',
      '(change|go|move|swap) [over|on] to {game}',
      "(let's do|let's try|let's have|we'd like|i'd like|i want|we want|how about|put on|set up|i fancy) {game}",
      '{game} (instead|now|please|sounds good|sounds fun)',
      "let's play {game} instead",
      'put {game} on',
      'give {game} a (go|try)',
      'i meant {game}',
    ],
    slots: { game: 'GameTitle' },
    // A slot can hold more than the title, as in "Convergence with my sister".
    run: ({ game = '' }) => gameChoice(titlesIn(game)[0]?.title ?? game) ?? [miss(LINES.unknownGame)],
  },
  NewGameIntent: {
    samples: [
      "[let's|i want to] (start|play|begin) a [new] game",
      "let's play",
      '[start] new game',
      '[play with|with] (new|different) (settings|ones)',
      'change [the] settings',
      'change (the number of|the amount of|how many) (colors|slots)',
      '(start|begin) (over|again|afresh from the top|from scratch|from the beginning)',
      'restart (it|the game|this game)',
      '(a|give me a) (new|fresh|different) code',
      '(change|pick|choose) (the size|new settings|something about the setup)',
      'scrap (this|that) [one|game]',
      '(pick|choose) the (slots|colors) again',
      'set it up (again|differently)',
    ],
    run: newGame,
  },
  PlayAgainIntent: {
    samples: [
      "[let's] (play|try|go) again",
      '[play again with|with] [the] same settings',
      'the same',
      'same (again|ones|as before)',
      '(another|one more) (game|round)',
      '(have|play|start) a rematch',
      '[the] same as (last time|before|yesterday|usual)',
      '(do|play) (it|that) again',
      '(another one|have another go)',
      'one more',
      'keep the same settings',
      'run it back',
    ],
    unmistakable: ['play again', 'same settings', 'another game', 'play a rematch'],
    words: ['rematch'],
    run: playAgain,
  },
  UseButtonsIntent: {
    samples: [
      "(use|with|play with|let's use|switch to) [the|my] [echo] buttons",
      'echo buttons',
      'roll call',
    ],
    unmistakable: ['(use|with) buttons', 'roll call'],
    run: (_, turn) => useButtons(true, turn),
  },
  UseVoiceIntent: {
    samples: [
      "(use|with|by|just|play by|let's use|switch to) [my] voice",
      '(no|without) buttons',
      '(turn off|stop using) [the] buttons',
      "i don't have [any] buttons",
      "(i|we) (can't find|lost|haven't got|don't own|don't want) [my|the|our|any] buttons",
      "(my|the|our) buttons (don't work|are broken|aren't working)",
      'forget the buttons',
    ],
    unmistakable: ['(use|by|with) voice'],
    run: (_, turn) => useButtons(false, turn),
  },
  ThatsAllIntent: {
    samples: [
      "(that's|that is) all",
      "that's all (i|we) have",
      "that's all [of] the buttons",
      'no more buttons',
    ],
    unmistakable: ['no more buttons'],
    run: (_, turn) => phaseQuestion(turn).thatsIt ?? [{ type: 'stop' }],
  },
  ThatsItIntent: {
    samples: ["[yes] (that's|that is) it"],
    run: (_, turn) =>
      turn.offered ? yesOrNo(turn, 'yes') : (phaseQuestion(turn).thatsIt ?? [{ type: 'stop' }]),
  },
  DeleteDataIntent: {
    samples: ['(delete|erase|clear|remove) [all] (my|our) data', 'forget (me|everything about me)'],
    run: () => [offer(LINES.eraseAll, [{ type: 'erase' }], [say(LINES.kept)])],
  },
  ...ROOM_COMMANDS,
  ...NIGHT_COMMANDS,
  ...EXPLAINING_COMMANDS,
  ...SPEAKING_COMMANDS,
  ...QUICK_START_COMMANDS,
} satisfies Record<string, Command>;

export type SessionCommand = keyof typeof COMMANDS;

/** What the session does by itself, the same in every game. */
export const SESSION_COMMANDS: Record<SessionCommand, Command> = COMMANDS;

export function sessionSlotValues(): SlotValues {
  const titles = allGames().map((game) => [game.title.toLowerCase(), ...game.aliases].join('|'));
  const answers = 'voice buttons same again new different done retry'.split(' ');
  return {
    GameTitle: titles,
    Term: Object.keys(termsOf(undefined)),
    Level: LEVEL_VALUES,
    [SEAT_TYPE]: ['guest'],
    [WORD_TYPE]: [...NUMBER_WORDS, ...answers, ...titles.flatMap((names) => names.split('|'))],
  };
}
