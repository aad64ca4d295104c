import { contentWords, miss, say, spelled, WORD_TYPE, type Slots } from '../../game';
import { isOffensive } from '../../words/safety';
import type { Speaking } from '../account';
import { LINES } from '../lines';
import type { Step } from '../steps';
import { inFront, type Turn } from '../turn';
import type { Command } from '.';

/** In percent of her usual pace. */
const PACE = { slowest: 70, step: 15, usual: 100, fastest: 130 };

const speaking = (change: Speaking, line: string): Step[] => [{ type: 'speaking', change }, say(line)];

function changePace(way: 'slower' | 'faster', { account }: Turn): Step[] {
  const pace = (account.speaking?.pace ?? PACE.usual) + (way === 'slower' ? -PACE.step : PACE.step);
  if (pace < PACE.slowest || pace > PACE.fastest) return [say(LINES.paceLimit(way === 'slower'))];
  return speaking({ pace: pace === PACE.usual ? undefined : pace }, LINES.pace[way]);
}

function spell({ word }: Slots, turn: Turn): Step[] {
  const current = inFront(turn);
  const meant =
    word && contentWords(word, /^(clue|word)$/).length > 0
      ? word
      : current?.game.voice.wordToSpell?.(current.context.view);
  // "The last one" points at a word, and is not it.
  if (meant && !/ one$|^last$/.test(meant) && !isOffensive(meant)) return [say(spelled(meant))];
  return [turn.room && !word ? { type: 'invite' } : miss(LINES.nothingToSpell)];
}

const SOUNDS = '[the|those|all the] (sounds|sound effects|noises)';

/** How she talks. The account remembers it. */
export const SPEAKING_COMMANDS = {
  SlowerIntent: {
    samples: [
      '(talk|speak|go|say it|say that) [more] (slower|slowly)',
      'slow (down|it down|your speech)',
      "[you're|you are] [talking|speaking|going] too fast",
      "(not|don't talk|don't speak|don't go|stop talking) so fast",
      "(i|we) can't keep up",
      '(reduce|lower|decrease) (your|the) speed',
      'a (bit|touch) (slower|slowly)',
      'say (them|the colors|the words) slower',
    ],
    words: ['slower', 'slowly'],
    run: (_, turn) => changePace('slower', turn),
  },
  FasterIntent: {
    samples: [
      '(talk|speak|go|say it|say that|say things) [more] (faster|quickly)',
      '(speed|hurry) [it|things] up',
      "[you're|you are] [talking|speaking|going] too (slow|slowly)",
      "(not|don't talk|don't speak|stop talking) so (slow|slowly)",
      '(increase|raise|pick up) (your|the) (speed|pace)',
      'a bit faster',
      'you can (go|talk) faster [than that]',
    ],
    words: ['faster', 'quicker'],
    run: (_, turn) => changePace('faster', turn),
  },
  UsualPaceIntent: {
    samples: ['[talk at|speak at|go back to] [your] normal (speed|pace)', '(talk|speak) normally'],
    run: () => speaking({ pace: undefined }, LINES.pace.usual),
  },
  ChangePaceIntent: {
    samples: [
      '(change|adjust|set) (your|the) [talking] (speed|pace|rate)',
      '(change|adjust) how fast you talk',
      '(talk|speak) at a different (speed|pace|rate)',
    ],
    run: () => [say(LINES.whichPace)],
  },
  BrieferIntent: {
    samples: [
      '(talk|say|explain) less',
      "[you|you're|you are] (talk|talking) too much",
      "(don't|no need to) (talk|say|explain) so much",
      "you don't (have|need) to explain",
      'stop (talking|explaining) so much',
      '(be|keep it|make it|keep things) (brief|short|shorter|more concise)',
      '(shorter|short) (answers|replies|version)',
      'less (talking|chatter|chat)',
      '(get|cut) to the (point|chase)',
      '(use fewer|not so many|too many) words',
      '(cut|skip) the (chatter|chat|waffle|explanations)',
      'shorter (questions|sentences)',
      'be less (wordy|chatty|long winded)',
      'make your (answers|announcements|questions) shorter',
      'just the basics',
    ],
    words: ['shorter'],
    run: () => speaking({ brief: true }, LINES.brief),
  },
  FullerIntent: {
    samples: [
      '(talk|explain|say) more [like before]',
      '(longer|full) (answers|replies)',
      'stop being (brief|short)',
    ],
    run: () => speaking({ brief: undefined }, LINES.full),
  },
  SoundsOffIntent: {
    samples: [
      `(turn off|switch off|no|no more|stop|mute|get rid of|disable|without|lose|cut|kill|silence|dispense with) ${SOUNDS}`,
      `[turn|switch] ${SOUNDS} off`,
      `${SOUNDS} are (annoying|too loud)`,
      `(i|we) don't (like|want) ${SOUNDS}`,
    ],
    run: () => speaking({ noSounds: true }, LINES.soundsOff),
  },
  SoundsOnIntent: {
    samples: [
      `(turn on|switch on|bring back|enable) ${SOUNDS}`,
      `[turn|switch] ${SOUNDS} back on`,
      '(put|i want) [the] sound effects on',
    ],
    run: () => speaking({ noSounds: undefined }, LINES.soundsOn),
  },
  SpellIntent: {
    samples: [
      '[can you|how do you] spell (that|it|the clue|your word) [out]',
      '[can you|how do you] spell {word}',
      'how is (that|it|the clue) (spelled|spelt)',
      "(what's|what is) the spelling",
      'what are the letters',
      '[give me the clue] letter by letter',
    ],
    slots: { word: WORD_TYPE },
    run: spell,
  },
} satisfies Record<string, Command>;
