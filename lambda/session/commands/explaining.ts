import { miss, type Game, type Slots } from '../../game';
import { allGames, firstGame, gameByName } from '../../games/registry';
import { GUIDE, LINES } from '../lines';
import { whichGame } from '../phases/menu';
import type { Step } from '../steps';
import { gameInFocus, inFront, phaseOf, type Turn } from '../turn';
import type { Command } from '.';
import { quickStart } from './quick-start';

export const explain = (text: string): Step => ({ type: 'explain', text });

/** Every term that she can explain, by its names. The game in focus has the last word on a shared one. */
export function termsOf(focus: Game | undefined): Record<string, string> {
  const guides = [GUIDE, ...allGames().map(({ voice }) => voice.guide), focus?.voice.guide];
  return Object.fromEntries(guides.flatMap((guide) => Object.entries(guide?.terms ?? {})));
}

/** The longest term that a sentence holds. */
export function termIn(sentence: string, turn: Turn): string | undefined {
  return Object.keys(termsOf(gameInFocus(turn)))
    .flatMap((names) => names.toLowerCase().split('|'))
    .filter((name) => [name, `${name}s`].some((form) => ` ${sentence} `.includes(` ${form} `)))
    .sort((a, b) => b.length - a.length)[0];
}

function explainTerm(heard: string, turn: Turn): Step[] {
  const key = (name: string): string =>
    name
      .toLowerCase()
      .replace(/^(the|an?) |\s|s$/g, '')
      .replace('colour', 'color');
  const terms = Object.entries(termsOf(gameInFocus(turn)));
  const [, meaning] =
    terms.findLast(([names]) => names.split('|').some((name) => key(name) === key(heard))) ?? [];
  return [meaning ? explain(meaning) : miss(LINES.unknownTerm)];
}

/** The game that was named, or else the one in focus. There is none at the menu. */
function gameMeant({ game }: Slots, turn: Turn): Game | undefined {
  return (game && gameByName(game)) || (phaseOf(turn) === 'menu' ? undefined : gameInFocus(turn));
}

/** With no game of that kind going, an easy one is begun to learn on. */
function teach(slots: Slots, turn: Turn): Step[] {
  const game = gameMeant(slots, turn) ?? firstGame();
  const isGoing = inFront(turn)?.game === game && phaseOf(turn) !== 'finished';
  if (isGoing) return [{ type: 'teach' }];
  return [...(quickStart(turn, 'easy', game) ?? [{ type: 'choose', game: game.id }]), { type: 'teach' }];
}

const GAME = { game: 'GameTitle' };

export const EXPLAINING_COMMANDS = {
  ExplainIntent: {
    samples: [
      "(what's|what is|what are|who's|who is) [a|an|the|this|these] {term}",
      '[the] {term} (is|means) what',
      'what (does|do) [a|the] {term} (mean|do|show)',
      'what does (one|two) in the {term} mean',
      '(is|are) [the] {term} something',
      '(do i need|do we need) [a|an|the] {term}',
      'what do you mean by [a|the] {term}',
      '(explain|tell me about|what is meant by) [the] {term}',
      "(i don't know|i'm not sure|i forgot|tell me|explain) what [a|an|the] {term} (is|are|means)",
      "i don't (understand|get) [the] {term}",
      'how (does|do) [the] {term} work',
      '(never heard of|what kind of|which) {term}',
    ],
    slots: { term: 'Term' },
    run: ({ term = '' }, turn) => explainTerm(term, turn),
  },
  AboutGameIntent: {
    samples: [
      '(tell me|tell us|hear) [more] about {game}',
      "(what's|what is) {game} [about|like]",
      '(describe|explain) {game}',
      'what (do you do|happens) in {game}',
      'what kind of game is {game}',
      '(never heard of|what do you mean by) {game}',
      "what's (that|this|the) {game} (one|game) [all] about",
    ],
    slots: GAME,
    run({ game = '' }, turn) {
      const named = gameByName(game);
      if (!named) return [miss(LINES.unknownGame)];
      // The menu's own question would offer another game than the one just described.
      const isChoosing = phaseOf(turn) === 'menu' && !turn.night;
      const play: Step = {
        type: 'offer',
        ask: LINES.shallWePlay(named.title),
        yes: [{ type: 'choose', game: named.id }],
        no: [whichGame(turn)],
      };
      return [explain(LINES.about(named)), ...(isChoosing ? [play] : [])];
    },
  },
  RulesIntent: {
    samples: [
      '[what are|explain|tell me|tell us|read|for|go over|go through|run through] the rules [of {game}|for {game}]',
      'what the rules are',
      'what are the [other] games about',
      'how (do you|do i|do we|to) play {game}',
      'how does {game} work',
      'explain (the|this) game',
      "what's the (goal|point|aim|object) of (the|this) game",
      'how do (i|we|you) win',
    ],
    slots: GAME,
    run(slots, turn) {
      const game = gameMeant(slots, turn);
      return [game ? explain(game.voice.guide?.rules ?? LINES.about(game)) : { type: 'help' }];
    },
  },
  TeachIntent: {
    samples: [
      'teach (me|us) [how to play|to play] [{game}]',
      '(walk|talk|take) (me|us) through (it|a turn|this|the game)',
      "(i've|we've) never played [this|it|before]",
      '(show me|show us) how [to play]',
      '[give me|play] a (tutorial|practice round)',
      "(it's|this is) (my|our) first time",
    ],
    unmistakable: ['teach (me|us) [{game}]'],
    slots: GAME,
    words: ['tutorial'],
    run: teach,
  },
} satisfies Record<string, Command>;
