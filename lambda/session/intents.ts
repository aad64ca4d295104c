import { miss, say } from '../game/actions';
import { NUMBER_WORDS } from '../core/numbers';
import { WORD_TYPE, type Phrases, type Slots, type SlotValues } from '../game/voice';
import { GAMES } from '../games/registry';
import { gameChoice, phasePrompt, WHICH_GAME } from './prompts';
import { ROOM_INTENTS } from './room-intents';
import type { Step } from './steps';
import { dealt, gameInFocus, phaseOf, type Turn } from './turn';

export interface SessionIntent extends Phrases {
  /** Intents without this are answers, which the open question reads. */
  steps?(slots: Slots, turn: Turn): Step[];
}

const always =
  (...steps: Step[]) =>
  (): Step[] =>
    steps;

function newGame(_: Slots, turn: Turn): Step[] {
  return [{ type: turn.device.setup ? 'begin-setup' : 'configure', draft: {} }];
}

function playAgain(slots: Slots, turn: Turn): Step[] {
  if (phaseOf(turn) === 'roll-call') return [{ type: 'buttons', use: 'each' }];
  return dealt(turn)?.game === gameInFocus(turn) ? [{ type: 'again' }] : newGame(slots, turn);
}

function useButtons(wanted: boolean, turn: Turn): Step[] {
  const phase = phaseOf(turn);
  if (wanted && !(turn.context.deployment.buttons && gameInFocus(turn).buttons)) {
    return [miss('This game is played without buttons.')];
  }
  if (phase === 'playing' || phase === 'roll-call')
    return [{ type: 'buttons', use: wanted ? 'each' : 'none' }];
  return [{ type: 'configure', draft: {}, buttons: wanted }];
}

/** What every game shares. A game's own intents are in its folder. */
export const SESSION_INTENTS: SessionIntent[] = [
  // Recognition does not know the phase, so this one intent owns every bare word.
  { name: 'WordIntent', samples: ['{word}'], slots: { word: WORD_TYPE }, mayBeAnswer: 'bare' },
  {
    name: 'AnswerIntent',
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
  {
    name: 'AMAZON.YesIntent',
    samples: [
      'go on',
      'go ahead',
      'keep going',
      'tell me more',
      "let's do it",
      "that's right",
      "[i|we|i'll|we'll] allow it",
    ],
  },
  {
    name: 'AMAZON.NoIntent',
    samples: ['not now', 'not yet', "that's enough", "that's wrong", "[i|we] don't allow it"],
  },
  { name: 'AMAZON.CancelIntent', samples: [] },
  { name: 'AMAZON.FallbackIntent', samples: [] },

  {
    name: 'AMAZON.HelpIntent',
    samples: [
      'how (do i|do we|do you|to) play',
      '[what are|explain|tell me|tell us|read|for] the rules',
      'what the rules are',
      'what does that mean',
      'what can (i|we) (say|do)',
      'how does (this|it|the game|this game) work',
      "i'm confused",
    ],
    steps: always({ type: 'help' }),
  },
  {
    name: 'AMAZON.RepeatIntent',
    samples: ['say (that|it) again', 'what did you say', 'what was that', 'one more time'],
    steps: always({ type: 'repeat' }),
  },
  {
    name: 'WhereWereWeIntent',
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
    steps: always({ type: 'recap' }),
  },
  {
    name: 'AMAZON.ResumeIntent',
    samples: ['(continue|resume) (my|our|the) game', "(i'm|we're) back"],
    steps: always({ type: 'recap' }),
  },
  {
    name: 'ThinkIntent',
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
    steps: always({ type: 'think' }),
  },
  { name: 'AMAZON.PauseIntent', samples: [], steps: always({ type: 'stop' }) },
  { name: 'AMAZON.StopIntent', samples: ['stop playing', 'save and quit'], steps: always({ type: 'stop' }) },
  { name: 'AMAZON.NavigateHomeIntent', samples: [], steps: always({ type: 'stop' }) },

  {
    name: 'MenuIntent',
    samples: [
      '[go to the|back to the] main menu',
      '(switch|change) games',
      "[play|let's play|i want to play|we want to play] (something else|a different game)",
      'what [other] games (are there|there are|you have|do you have|can we play|can i play)',
    ],
    words: ['menu'],
    steps: always({ type: 'menu' }, WHICH_GAME),
  },
  {
    name: 'PlayGameIntent',
    samples: [
      "[let's|i want to|we want to|can we] play {game}",
      '(start|switch to|go back to|back to|resume|continue) {game}',
      '(start|play) a [new] game of {game}',
    ],
    slots: { game: 'GameTitle' },
    steps: ({ game = '' }) => gameChoice(game) ?? [miss("I don't know that game.")],
  },
  { name: 'AMAZON.StartOverIntent', samples: [], steps: newGame },
  {
    name: 'NewGameIntent',
    samples: [
      "[let's|i want to] (start|play|begin) a [new] game",
      "let's play",
      '[start] new game',
      '[play with|with] (new|different) (settings|ones)',
      'change [the] settings',
    ],
    steps: newGame,
  },
  {
    name: 'PlayAgainIntent',
    samples: [
      "[let's] (play|try|go) again",
      '[play again with|with] [the] same settings',
      'the same',
      'same (again|ones|as before)',
      '(another|one more) (game|round)',
      '(have|play|start) a rematch',
    ],
    words: ['rematch'],
    steps: playAgain,
  },

  {
    name: 'UseButtonsIntent',
    samples: [
      "(use|with|play with|let's use|switch to) [the|my] [echo] buttons",
      'echo buttons',
      'roll call',
    ],
    steps: (_, turn) => useButtons(true, turn),
  },
  {
    name: 'UseVoiceIntent',
    samples: [
      "(use|with|by|just|play by|let's use|switch to) [my] voice",
      '(no|without) buttons',
      '(turn off|stop using) [the] buttons',
      "i don't have [any] buttons",
    ],
    steps: (_, turn) => useButtons(false, turn),
  },
  {
    name: 'ThatsAllIntent',
    samples: [
      "(that's|that is) (all|it)",
      "that's all (i|we) have",
      "that's all [of] the buttons",
      'no more buttons',
    ],
    steps: (_, turn) =>
      phasePrompt(turn).thatsIt ?? [{ type: phaseOf(turn) === 'roll-call' ? 'end-roll-call' : 'stop' }],
  },

  {
    name: 'DeleteDataIntent',
    samples: ['(delete|erase|clear|remove) [all] (my|our) data', 'forget (me|everything about me)'],
    steps: always({
      type: 'offer',
      ask: 'That erases every game, score, setting and deck on this account, for good. Shall I delete it all?',
      yes: [{ type: 'erase' }],
      no: [say("Okay, I've kept everything.")],
    }),
  },
  ...ROOM_INTENTS,
];

export function sessionSlotValues(): SlotValues {
  const titles = GAMES.map((game) => [game.title.toLowerCase(), ...game.aliases].join('|'));
  const answers = 'voice buttons same again new different done retry'.split(' ');
  return {
    GameTitle: titles,
    [WORD_TYPE]: [...NUMBER_WORDS, ...answers, ...titles.flatMap((names) => names.split('|'))],
  };
}
