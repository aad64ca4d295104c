import { miss, move, say } from '../../../game/actions';
import type { Answer } from '../../../game/voice';
import { lookUp } from '../../../words/lexicon';
import { wordKey } from '../../../words/normalize';
import { sayable } from '../../../words/safety';
import { tidied } from '../rules/judging';
import { isInRoom, type Event, type Pair, type PairAction, type PairScene } from '../rules/types';
import { isSearching, nameOf, ownSide, playersOf } from './lines/phrases';

export const COUNT_DOWN: PairAction[] = [
  move({ type: 'count-down' }),
  say('Three,', { pauseMs: 500 }, 'two,', { pauseMs: 500 }, 'one!', { pauseMs: 2500 }),
];

/** The interaction model lists these, so that each is heard as one word rather than as a pair. */
export const TWO_WORD_NAMES = (
  'ice cream,hot dog,peanut butter,polar bear,teddy bear,french fries,fire truck,high school,' +
  'cell phone,roller coaster,living room,hot chocolate,orange juice,outer space,north pole,santa claus'
).split(',');

const TURNING_POINTS: Event['type'][] = ['started', 'revealed', 'won', 'ended', 'lapsed', 'left'];

/** The room moved on while the player was speaking, so they were answering an earlier question. */
export function hasMovedOn({ news, view }: PairScene): boolean {
  return news.some(
    ({ type }) => TURNING_POINTS.includes(type) || (type === 'joined' && view.way === 'stranger'),
  );
}

export function isWaiting(scene: PairScene): boolean {
  const { view } = scene;
  const onlyReveals = view.way === 'phones' || !view.players.includes(null);
  return isInRoom(view.way) && (isSearching(view) || (playersOf(scene).own?.ready ?? onlyReveals));
}

/** Every turn begins with the room's news, so this only has to say when there was none. */
export function check(scene: PairScene): PairAction[] {
  const { view, news, vary } = scene;
  if (news.length > 0 || view.over) return [];
  if (!isInRoom(view.way)) return [{ type: 'intent', name: 'LastWordsIntent' }];
  if (isSearching(view)) return [say('Nobody has come yet.'), offerAlexa([say('Okay.')])];
  if (isWaiting(scene) && view.players.includes(null)) return [say('Nobody new has joined yet.')];
  if (!isWaiting(scene)) return [say("It's your turn.")];
  const late = ([0, 1] as const).filter((side) => !view.players[side]?.ready);
  const from = late.map((side) => nameOf(side, scene)).join(' or ');
  return [say(vary(`No word from ${from} yet.`, `Nothing from ${from} so far.`))];
}

function offerAlexa(no: PairAction[]): PairAction {
  const ask = 'Would you like to play with me instead?';
  return { type: 'offer', ask, yes: [{ type: 'intent', name: 'ConvergeWithAlexaIntent' }], no };
}

/** People say "a bag" for bag. */
function withoutArticle(text: string): string {
  return text.replace(/^(a|an|the) (?=\S)/, '');
}

/** The words of a pair, in one slot or several: "bag and bin" or "red blue", but not "ice cream". */
function pairIn(text: string): Pair<string> | undefined {
  const joined = text.split(' and ').map(withoutArticle);
  const isOneWord = joined.length > 1 || TWO_WORD_NAMES.includes(text) || lookUp(wordKey(text))?.ordinary;
  const [first, second, ...more] = isOneWord ? joined : withoutArticle(text).split(' ');
  return first && second && more.length === 0 ? [first, second] : undefined;
}

/** A word that stays hidden is said back, so that a mishearing can be put right before the reveal. */
function echoed(word: string): PairAction {
  return say(`I heard ${sayable(tidied(word))}.`);
}

export function hearWord({ text, bare }: Answer, scene: PairScene): PairAction[] | undefined {
  const { view } = scene;
  if (view.way === 'aloud') return hearReport({ text, bare }, scene);
  const word = withoutArticle(text);
  if (isWaiting(scene)) {
    const locked = !bare && playersOf(scene).own?.ready;
    return locked
      ? [miss('Your word is locked in. If I misheard it, say: no, I said, and the word.')]
      : check(scene);
  }
  if (bare && word === 'check' && isInRoom(view.way)) return check(scene);
  const reveals = view.way === 'alexa' || playersOf(scene).partner?.ready;
  const give = [
    move({ type: 'word', word, round: view.rounds.length + 1 } as const),
    ...(reveals ? [] : [echoed(word)]),
  ];
  if (hasMovedOn(scene))
    return bare
      ? []
      : [{ type: 'offer', ask: `Is ${sayable(word)} your word for this new round?`, yes: give }];
  // Two bare words may be chatter, or two people's answers, whichever intent brought them.
  if (!bare || !pairIn(word)) return give;
  return [
    { type: 'offer', ask: `Is your word ${sayable(word)}?`, yes: give, no: [say('Pick just one word.')] },
  ];
}

function hearReport({ text, bare }: Answer, { view }: PairScene): PairAction[] | undefined {
  if (bare && /^(all )?ready( now)?$/.test(text)) return COUNT_DOWN;
  if (bare && /^(match|matched|jinx)$/.test(text) && view.half === null) return [move({ type: 'matched' })];
  // Until Alexa asks for the words, these ask her for time.
  if (bare && /^(wait|thinking)$/.test(text) && !view.counted && view.half === null) return undefined;
  const words = view.half === null || text.includes(' and ') ? pairIn(text) : undefined;
  return [move(words ? { type: 'pair', words } : { type: 'word', word: withoutArticle(text) })];
}

export function hearPair(first: string, second: string, correcting: boolean, scene: PairScene): PairAction[] {
  if (scene.view.way === 'aloud')
    return [move({ type: 'pair', words: [withoutArticle(first), withoutArticle(second)], correcting })];
  if (isWaiting(scene) || hasMovedOn(scene)) return check(scene);
  // A recogniser may supply the "and", so "fire truck" arrives as a pair too.
  return hearWord({ text: `${first} ${second}`, bare: true }, scene) ?? [];
}

export function hearCorrection(text: string, scene: PairScene): PairAction[] {
  const { view } = scene;
  const word = withoutArticle(text);
  const hidden = playersOf(scene).own?.ready === true;
  if (view.over || ownSide(scene) === null) return [move({ type: 'correct', word })];
  // After a refused or unheard word there is nothing to replace, so this is the word, said again.
  if (!hidden && (view.rounds.length === 0 || scene.afterMiss))
    return hearWord({ text, bare: false }, scene) ?? [];
  if (view.way === 'aloud' && !hidden) {
    const words = pairIn(text);
    return words
      ? hearPair(...words, true, scene)
      : [miss('Tell me both words again, like this: no, we said bag and bin.')];
  }
  const unchanged = !hidden && view.rounds.at(-1)?.[ownSide(scene) ?? 0] === tidied(word);
  if (unchanged) return [say(`Yes, I have ${tidied(word)}.`)];
  return [move({ type: 'correct', word }), ...(hidden && view.way !== 'aloud' ? [echoed(word)] : [])];
}
