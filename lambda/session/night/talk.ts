import { contentWords, isSmallWord, numbersIn, plainWords, say } from '../../game';
import { viewOfNight } from '../../rooms/night';
import type { Room } from '../../rooms/room';
import type { Heard } from '../exchange';
import { asksAgain, hasStep, type Step } from '../steps';
import type { Turn } from '../turn';
import { READINGS, type Hear } from './cues';
import { askToEnd, isBeforeFirstGame, isGathering, isHost, namesAt } from './evening';
import { NIGHT_LINES } from './lines';
import { arriving, hearPlayers, samePeople, skip } from './players';

// No sample can hold every name, but a night knows its players. So a free sentence is read here with each
// player's name as "@", and a few words beside a name are enough to say what is wanted of that player.

const OPENING =
  /^((oh|ok|okay|and|so|well|no(?! more)|sorry|wait|actually|hang on|alexa|i think|can you|can we|please) )+/;
const CLOSING = /( (please|now|then|too|as well|again|instead|thanks|this time|for now|after all))+$/;
const LONGEST_SENTENCE = 140;

const SIGNS: Partial<Record<string, string>> = {
  ' ': '',
  '(': '(?:',
  '[': '(?:',
  ']': ')?',
  '~': '(?<=@.*)',
};

/** It is for a sentence in which a space follows every word, so that an optional word needs no care. */
function patternOf(cues: string[]): RegExp {
  const source = cues
    .join('|')
    .replace(/\{\w+\}|[\w'@]+|[ ([\]~]/g, (part) => SIGNS[part] ?? (part[0] === '{' ? '(.+?) ' : `${part} `));
  return new RegExp(`(?<=^| )(?<!\\bnot )(?:${source})`);
}

const PATTERNS = READINGS.map((reading) => ({ ...reading, pattern: patternOf(reading.cues) }));

/** Whole names, and the parts of them that are no ordinary small word, longest first. */
function mentionsOf(night: Room): RegExp {
  const names = namesAt(night).map((name) => plainWords(name).join(' '));
  const parts = names
    .flatMap((name) => name.split(' '))
    .filter((part) => part.length > 1 && !isSmallWord(part));
  const spoken = [...names, ...parts]
    .filter((name) => /^[\p{L} -]+$/u.test(name))
    .sort((a, b) => b.length - a.length)
    // In "Sam will go first", Will is not meant.
    .map((name) => (isSmallWord(name) ? `(?<=^|\\b(?:and|let|can|is|does|skip|without) )${name}` : name));
  return new RegExp(`(?<=^| )(?:${[...spoken, '@'].join('|')})(?= |'s|$)`, 'g');
}

/** Where the sentence `isMove`, a cue must account for all of it: "Sam goes first with red and blue" is a guess. */
function read(turn: Turn, said: string, mentions: RegExp, usual: Hear, isMove = false): Step[] | undefined {
  const mentioned = said.match(mentions) ?? [];
  const sentence = `${said.replace(mentions, '@').replace(/'s\b/g, " 's")} `;
  for (const { pattern, when, run } of PATTERNS) {
    const match = pattern.exec(sentence);
    if (!match || when?.(turn) === false) continue;
    const [cue, before] = [match[0], sentence.slice(0, match.index)];
    const words = match.slice(1).flatMap((caught) => (caught ? caught.replaceAll(" 's", "'s") : []));
    const isAside = /^(what|who|why|how|where|did) /.test(before) || words.join().includes('@');
    const isAll = contentWords(sentence.replace(new RegExp(pattern, 'g'), ''), /^(@|'s)$/).length === 0;
    if (isAside || (isMove && !isAll)) continue;
    const players = mentioned.slice(before.split('@').length - (cue.includes('@') ? 1 : 2));
    const steps = run(turn, { players, words, isAll, usual });
    if (steps) return steps;
  }
  return undefined;
}

/** Where a sentence about a turn would have a player's name. */
const STRANGER = /(?<=^|^let )[a-z]+(?=(?:'s| is) (?:turn|up|next)$| (?:wants|have) a (?:go|turn)$)/g;
const ONLY_A_BREAK = /\b(break|pause|save|later|tomorrow|back)\b/;

function wordsOf(heard: Heard): string {
  const text =
    heard.type === 'answer' ? heard.text : 'slots' in heard ? Object.values(heard.slots).join(' and ') : '';
  return text.length > LONGEST_SENTENCE
    ? ''
    : plainWords(text).join(' ').replace(OPENING, '').replace(CLOSING, '');
}

/** Stands round the `usual` hearing, which gets whatever is not about the night or its players. */
export function hearAtNight(turn: Turn, night: Room, heard: Heard, usual: Hear): Step[] {
  // A phone has dealt a game since she last spoke, so a yes or a no was to a question that has gone.
  const isDealtSince = night.round !== turn.device.night?.round;
  if (isDealtSince && heard.type === 'command' && /^AMAZON\.(Yes|No)Intent$/.test(heard.name)) return [];
  const said = wordsOf(heard);
  const isFree = heard.type === 'answer' && heard.bare;
  // "Same as last time" would otherwise deal the last game, to nobody.
  const saysSame =
    ('name' in heard && heard.name === 'PlayAgainIntent') || /\b(same|usual|from before)\b/.test(said);
  if (saysSame && isBeforeFirstGame(turn) && isGathering(night)) return samePeople(turn, said);
  const steps = usual(heard);
  const cued = isFree && read(turn, said, mentionsOf(night), usual, hasStep(steps, 'move', 'choose'));
  if (cued) return cued;
  // "We're done for tonight" may want the finale. "Stop" itself is never questioned.
  const meant = steps[0]?.type === 'offer' ? steps[0].yes : steps;
  if (isFree && hasStep(meant, 'stop') && isHost(turn) && said.includes(' ') && !ONLY_A_BREAK.test(said)) {
    const asking = askToEnd(turn, meant === steps ? steps : undefined);
    const isRefused = /^no\b/.test(heard.text) && asksAgain(turn, asking);
    if (!isRefused) return asking;
    return /\bstop\b/.test(said) ? steps : [say(NIGHT_LINES.playOn)];
  }
  if (steps.length === 0 || steps.some(({ type }) => type !== 'miss') || heard.type === 'command')
    return steps;

  const up = viewOfNight(night)?.up;
  if (
    up &&
    /^((i )?pass|next (player|person)|i will (just )?(watch|sit) (this one|it)( out)?( dear)?)$/.test(said)
  )
    return skip(turn, up);
  // "He" and "she" are likeliest whoever she has just called on.
  const named = up ? said.replace(/^s?he\b/, plainWords(up).join(' ')) : said;
  const aboutUp = isFree && named !== said && read(turn, named, mentionsOf(night), usual);
  if (!isBeforeFirstGame(turn)) return aboutUp || (isFree && read(turn, said, STRANGER, usual)) || steps;
  // Until the first game, what nothing else understood is likely more about who is playing.
  if (isGathering(night) && numbersIn(said).length > 0) return [say(NIGHT_LINES.theirNames)];
  return (turn.offered?.ask === NIGHT_LINES.yourName ? hearPlayers : arriving)(turn, said) ?? steps;
}
