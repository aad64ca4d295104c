import { miss, NUMBER_WORDS, offer, say, SEAT_TYPE, WORD_TYPE } from '../../game';
import type { Phrases, Slots, SlotValues } from '../../game';
import { allGames, gameOf } from '../../games/registry';
import { LINES } from '../lines';
import { phaseQuestion } from '../phases';
import { gameChoice, whichGame } from '../phases/menu';
import { forGame, type Step } from '../steps';
import { dealt, gameInFocus, phaseOf, type Turn } from '../turn';
import { ROOM_COMMANDS } from './room';

export interface Command extends Phrases {
  /** Single words that mean it, unless the open question makes sense of them. */
  words?: string[];
  run(slots: Slots, turn: Turn): Step[];
}

const always = (step: Step) => (): Step[] => [step];

function newGame(_: Slots, turn: Turn): Step[] {
  return [{ type: turn.device.setup ? 'begin-setup' : 'configure', draft: {} }];
}

function playAgain(slots: Slots, turn: Turn): Step[] {
  if (phaseOf(turn) === 'roll-call') return [{ type: 'buttons', use: 'each' }];
  return dealt(turn)?.game === gameInFocus(turn) ? [{ type: 'again' }] : newGame(slots, turn);
}

function useButtons(wanted: boolean, turn: Turn): Step[] {
  const phase = phaseOf(turn);
  if (wanted && !(turn.context.deployment.buttons && gameInFocus(turn).buttons))
    return [miss(LINES.noButtonsHere)];
  if (phase === 'playing' || phase === 'roll-call')
    return [{ type: 'buttons', use: wanted ? 'each' : 'none' }];
  return [{ type: 'configure', draft: {}, buttons: wanted }];
}

export function yesOrNo(turn: Turn, answer: 'yes' | 'no'): Step[] {
  const { offered } = turn;
  if (offered)
    return [{ type: 'close-offer' }, ...forGame(gameOf(offered), offered[answer] ?? [say(LINES.okay)])];
  const question = phaseQuestion(turn);
  return question[answer] ?? question.otherwise ?? [miss(LINES.notYesOrNo)];
}

export const ANSWER_INTENTS: Record<string, Phrases> = {
  // Recognition does not know the phase, so this one intent owns every bare word.
  WordIntent: { samples: ['{word}'], slots: { word: WORD_TYPE }, mayBeAnswer: 'bare' },
  AnswerIntent: {
    samples: [
      '[i|we] guess {word}',
      '(my|our) (word|guess|answer) is {word}',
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
  'AMAZON.YesIntent': {
    samples: [
      '(go on|go ahead|keep going)',
      'tell me more',
      "(let's do it|that's right)",
      "[i|we|i'll|we'll] allow it",
    ],
    run: (_, turn) => yesOrNo(turn, 'yes'),
  },
  'AMAZON.NoIntent': {
    samples: ['not now', 'not yet', "that's enough", "that's wrong", "[i|we] don't allow it"],
    run: (_, turn) => yesOrNo(turn, 'no'),
  },
  'AMAZON.CancelIntent': {
    samples: [],
    run: (_, turn) => (turn.offered ? [say(LINES.okay)] : (phaseQuestion(turn).cancel ?? [{ type: 'stop' }])),
  },
  'AMAZON.HelpIntent': {
    samples: [
      'how (do i|do we|do you|to) play',
      '[what are|explain|tell me|tell us|read|for] the rules',
      'what the rules are',
      'what does that mean',
      'what can (i|we) (say|do)',
      'how does (this|it|the game|this game) work',
      "i'm confused",
    ],
    run: always({ type: 'help' }),
  },
  'AMAZON.RepeatIntent': {
    samples: ['say (that|it) again', 'what did you say', 'what was that', 'one more time'],
    run: always({ type: 'repeat' }),
  },
  WhereWereWeIntent: {
    samples: [
      'where (were|are) we',
      'where (was|am) i',
      "what's (going on|happening)",
      'what (turn|round) (is it|is this|are we on|am i on)',
      'how many (guesses|turns|rounds) have (i|we) (had|made|used|taken|played)',
      'how many (turns|rounds|slots are there)',
      'where we were',
      'catch (me|us) up',
    ],
    run: always({ type: 'recap' }),
  },
  'AMAZON.ResumeIntent': {
    samples: ['(continue|resume) (my|our|the) game', "(i'm|we're) back"],
    run: always({ type: 'recap' }),
  },
  ThinkIntent: {
    samples: [
      'let (me|us) think [about it]',
      "(i'm|we're) [still] thinking",
      '(hold|hang) on',
      '(wait|just|give me|give us) a (minute|moment|second)',
      '(i|we) need (more time|a minute|to think)',
      'more time',
      "(i|we) (don't know|have no idea|can't think of anything)",
      "(i'm|we're) not sure",
    ],
    words: ['wait', 'thinking'],
    run: always({ type: 'think' }),
  },
  'AMAZON.StopIntent': { samples: ['stop playing', 'save and quit'], run: always({ type: 'stop' }) },
  MenuIntent: {
    samples: [
      '[go to the|back to the] main menu',
      '(switch|change) games',
      "[play|let's play|i want to play|we want to play] (something else|a different game)",
      'what [other] games (are there|there are|you have|do you have|can we play|can i play)',
    ],
    words: ['menu'],
    run: () => [{ type: 'menu' }, whichGame()],
  },
  PlayGameIntent: {
    samples: [
      "[let's|i want to|we want to|can we] play {game}",
      '(start|switch to|go back to|back to|resume|continue) {game}',
      '(start|play) a [new] game of {game}',
    ],
    slots: { game: 'GameTitle' },
    run: ({ game = '' }) => gameChoice(game) ?? [miss(LINES.unknownGame)],
  },
  NewGameIntent: {
    samples: [
      "[let's|i want to] (start|play|begin) a [new] game",
      "let's play",
      '[start] new game',
      '[play with|with] (new|different) (settings|ones)',
      'change [the] settings',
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
    ],
    words: ['rematch'],
    run: playAgain,
  },
  UseButtonsIntent: {
    samples: [
      "(use|with|play with|let's use|switch to) [the|my] [echo] buttons",
      'echo buttons',
      'roll call',
    ],
    run: (_, turn) => useButtons(true, turn),
  },
  UseVoiceIntent: {
    samples: [
      "(use|with|by|just|play by|let's use|switch to) [my] voice",
      '(no|without) buttons',
      '(turn off|stop using) [the] buttons',
      "i don't have [any] buttons",
    ],
    run: (_, turn) => useButtons(false, turn),
  },
  ThatsAllIntent: {
    samples: [
      "(that's|that is) (all|it)",
      "that's all (i|we) have",
      "that's all [of] the buttons",
      'no more buttons',
    ],
    run: (_, turn) => phaseQuestion(turn).thatsIt ?? [{ type: 'stop' }],
  },
  DeleteDataIntent: {
    samples: ['(delete|erase|clear|remove) [all] (my|our) data', 'forget (me|everything about me)'],
    run: always(offer(LINES.eraseAll, [{ type: 'erase' }], [say(LINES.kept)])),
  },
  ...ROOM_COMMANDS,
} satisfies Record<string, Command>;

export type SessionCommand = keyof typeof COMMANDS;

/** What the session does by itself, the same in every game. */
export const SESSION_COMMANDS: Record<SessionCommand, Command> = COMMANDS;

export function sessionSlotValues(): SlotValues {
  const titles = allGames().map((game) => [game.title.toLowerCase(), ...game.aliases].join('|'));
  const answers = 'voice buttons same again new different done retry'.split(' ');
  return {
    GameTitle: titles,
    [SEAT_TYPE]: ['guest'],
    [WORD_TYPE]: [...NUMBER_WORDS, ...answers, ...titles.flatMap((names) => names.split('|'))],
  };
}
