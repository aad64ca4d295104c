import { contentWords, isSmallWord, numbersIn, plainWords, say } from '../../game';
import { NO_GAME } from '../../rooms/match';
import { viewOfNight } from '../../rooms/night';
import type { Room } from '../../rooms/room';
import type { Heard } from '../exchange';
import type { Step } from '../steps';
import { inFront, phaseOf, type Turn } from '../turn';
import { withKids } from './choosing';
import { askToEnd, inGame, isGathering, isHost, namesAt, toNight } from './evening';
import { NIGHT_LINES } from './lines';
import { heardName } from './names';
import {
  aboutPlayer,
  arriving,
  giveTurn,
  hearPlayers,
  howToJoin,
  remove,
  rename,
  samePeople,
  skip,
  tellPlayers,
} from './players';

// No sample can hold every name, but a night knows its players. So a free sentence is read here with each
// player's name as "@", and a few words beside a name are enough to say what is wanted of that player.

type Hear = (heard: Heard) => Step[];

/** `players` are the names from the cue on, or else the one before it. `words` are what its pattern caught. */
type Reading = (turn: Turn, found: { players: string[]; words: string[]; usual: Hear }) => Step[] | undefined;

const OPENING =
  /^((oh|ok|okay|and|so|well|no(?! more)|sorry|wait|actually|hang on|alexa|i think|can you|can we|please) )+/;
const CLOSING = /( (please|now|then|too|as well|again|instead|thanks|this time|for now|after all))+$/;
const LONGEST_SENTENCE = 140;
const AGE = '(?:three|four|five|six|seven|eight|nine|ten|\\d)';
const IS = "(?:'s| is| has| are| have)";

const has = (steps: Step[], ...types: Step['type'][]): boolean =>
  steps.some((step) => types.includes(step.type) || (step.type === 'for-game' && has(step.steps, ...types)));

const about =
  (then: (turn: Turn, name: string) => Step[]): Reading =>
  (turn, { players: [name = ''] }) =>
    then(turn, name);

const when =
  (holds: (turn: Turn) => boolean, reading: Reading): Reading =>
  (turn, found) =>
    holds(turn) ? reading(turn, found) : undefined;

const beforeFirstGame = (turn: Turn): boolean => turn.night?.game === NO_GAME && phaseOf(turn) === 'menu';

const renaming: Reading = (turn, { players: [old = ''], words: [name = ''] }) =>
  heardName(name) ? rename(turn, old, name) : undefined;

/** Alexa hears no commas, so she may have taken a name in two parts for two players. */
const joining: Reading = (turn, { players: [first = '', second = ''] }) =>
  aboutPlayer(turn, second, ({ seat }) => [
    toNight({ type: 'remove', seat }),
    ...rename(turn, first, `${first} ${second}`),
  ]);

/** The first cue that is found, and not denied, wins. */
const CUES: [string, Reading][] = [
  [
    '^@ @ is (?:just |all )?(?:one|the same|a single) (?:person|name|player)$',
    when(beforeFirstGame, joining),
  ],
  [
    `^@(?:'s name is| is (?:actually|really)(?: called)?| is called| (?:likes|prefers|wants) to be called) (.+)|^(?:change|correct|rename) @(?:'s name)? to (.+)|^call @ (.+)|name is (.+) not @$`,
    renaming,
  ],
  [
    `^(?:it is )?not @(?: it is| but| i said| i meant)? (.+)|^(?:i said |i meant |it is )?(.+) not @$`,
    when(beforeFirstGame, renaming),
  ],
  [
    `^@ said (.+?) (?:and |but )?(?:@|i) said (.+)|^i said (.+) and @ said (.+)|^@ (?:says|said|guesses|picks|reckons|thinks it is|wants to (?:try|guess)) (.+)`,
    when(inGame, (_, { words, usual }) => usual({ type: 'answer', text: words.join(' and '), bare: false })),
  ],
  [
    `^what did @ (?:guess|say|try)`,
    (turn) =>
      inFront(turn)?.game.voice.commands.history ? [{ type: 'command', name: 'history' }] : undefined,
  ],
  [`^(?:give|take|add|deduct) (?=.*@).*\\bpoints?`, () => [say(NIGHT_LINES.onlyGamesScore)]],
  [
    `^(?:how many|how is|what is|is|has|does) (?:points )?(?:does |has )?@(?:'s)?(?: (?:have|got|need|doing|on$|winning|beating|score|points|total)|$)`,
    about((turn, name) =>
      aboutPlayer(turn, name, (one) => [say(NIGHT_LINES.pointsOf(one.name, one.points, inGame(turn)))]),
    ),
  ],
  [
    `^(?:is it|when is) @'s (?:turn|go)|^is @ (?:up|next)`,
    (_, { usual }) => usual({ type: 'standard-command', name: 'whoseTurn', slots: {} }),
  ],
  [
    `@${IS} back$`,
    about((turn, name) => aboutPlayer(turn, name, (one) => [say(NIGHT_LINES.back(one.name))])),
  ],
  [
    `@${IS} (?:only |just )?(?:${AGE}|a kid|a child|kids|children|too young|little)|(?:easy|easier|simple) for the (?:little ones|kids|children)|^(?:the|our|my) (?:kids|children) are (?:only )?(?:young|little|small|${AGE})|(?:have|got|is) an? ${AGE} year old`,
    (turn) => withKids(turn, true),
  ],
  [
    `(?:skip|miss|pass on|without|leave out) @|(?<=@.* )(?:(?:skip|leave out|without|come back to) (?:him|her|them)|passes|will pass|sit(?:s|ting)? (?:\\w+ ){0,2}out|not (?:here|back)|out of the room|(?:in|to|on) the (?:bathroom|toilet|loo|kitchen|phone)|(?:gone|went|popped out) (?:to get|for)|not want (?:to go$|a go|a turn))`,
    when(inGame, about(skip)),
  ],
  [
    `@${IS}? (?:just )?(?:left|leaving|gone$|quit|dropped out|had enough|(?:going|gone|went|off|heading) (?:home|to bed)|asleep|not playing|(?:does|do) not want to play|(?:needs|has|had|got) to (?:go$|leave))|take @ (?:out|off)|(?:drop|delete|bye|goodbye)(?: to)? @`,
    about(remove),
  ],
  [
    `it is @'s$|@'s (?:turn|go)|@${IS} (?:up|next)$|(?:@ and )?@ (?:\\w+ ){0,3}(?:first|next)$|(?:let|can) (?:@ and )?@ (?:go|try|guess|start)$|@ wants to (?:go|start)$|(?<=@.* )(?:a|the next|his|her|your) (?:go|turn)`,
    about(giveTurn),
  ],
  [
    `^(?:how|where) (?:does|can|will) (?:@|(.+)) (?:join|get in|get on|connect|sign in|sign up)|^(?:@|(.+)) needs the (?:room code|code|link)`,
    (turn, { words: [name = ''] }) => howToJoin(turn, name),
  ],
  [
    `join(?:ing)? (?:on|with|from) (?:\\w+ )?phones?$|^use (?:our|my) phones?$|(?:all have|all got|(?:everyone|everybody) (?:has|is)(?: got)? a) phones?$`,
    when(
      (turn) => phaseOf(turn) !== 'setup',
      () => [{ type: 'invite' }],
    ),
  ],
  [
    `on the (?:tv|telly|television|big screen|projector)$`,
    () => [{ type: 'invite' }, say(NIGHT_LINES.bigScreen)],
  ],
  [
    `^(?:can |could |let )?(?=\\S+(?: \\S+){0,2}?${IS}? (?:just )?(?:here|arrived|came|turned up|join(?:ing)?|play(?:ing)?|(?:wants?|would like) to (?:play|join))(?: us| in)?(?:$| and ))(.+)|(?:new player(?: called| named)?|there is also|do not forget|(?:you|i|we) (?:forgot|missed|left out)) (.+)|^i am called (.+)`,
    (turn, { words: [text = ''] }) => arriving(turn, text),
  ],
  [`^call me (.+)`, (_, { words: [text = ''] }) => [say(NIGHT_LINES.whoIsSpeaking(heardName(text) ?? text))]],
  [
    `^who (?:is|have (?:we|you) got|do (?:we|you) have)(?: here| in| so far)?$|^how many (?:of us|people|players) (?:are (?:there|playing|in)|have joined)`,
    ({ night }) => night && tellPlayers(night),
  ],
  [
    `(?:it is|time for) bed(?:time)?|no more games|let us (?:finish|wrap) (?:it )?up$|(?:tell us|announce|time for) (?:who won|the winner)|who won the whole|^(?:cancel|forget|stop|quit|leave) (?:the |this |our )?games? night`,
    (turn) => askToEnd(turn),
  ],
];

const PATTERNS = CUES.map(
  ([cue, reading]) => [new RegExp(`(?<=^|(?<!\\bnot) )(?:${cue})(?= |'s|$)`), reading] as const,
);

/** Whole names, and the parts of them that are no ordinary small word, longest first. */
function mentionsOf(night: Room): RegExp {
  const names = namesAt(night).map((name) => plainWords(name).join(' '));
  const parts = names
    .flatMap((name) => name.split(' '))
    .filter((part) => part.length > 1 && !isSmallWord(part));
  const spoken = [...names, ...parts]
    .filter((name) => /^[\p{L} -]+$/u.test(name))
    .sort((a, b) => b.length - a.length);
  return new RegExp(`(?<=^| )(?:${[...spoken, '@'].join('|')})(?= |'s|$)`, 'g');
}

/** Where the sentence `isMove`, a cue must account for all of it: "Sam goes first with red and blue" is a guess. */
function read(turn: Turn, said: string, mentions: RegExp, usual: Hear, isMove = false): Step[] | undefined {
  const mentioned = said.match(mentions) ?? [];
  const sentence = said.replace(mentions, '@');
  for (const [pattern, reading] of PATTERNS) {
    const match = pattern.exec(sentence);
    if (!match) continue;
    const [cue, before] = [match[0], sentence.slice(0, match.index)];
    const words = match.slice(1).filter(Boolean);
    const isAside = /^(what|who|why|how|where|did) /.test(before) || words.join().includes('@');
    if (isAside || (isMove && contentWords(sentence.replace(cue, ''), /^@/).length > 0)) continue;
    const players = mentioned.slice(before.split('@').length - (cue.includes('@') ? 1 : 2));
    const steps = reading(turn, { players, words, usual });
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
  if (saysSame && beforeFirstGame(turn) && isGathering(night)) return samePeople(turn, said);
  const steps = usual(heard);
  const cued = isFree && read(turn, said, mentionsOf(night), usual, has(steps, 'move', 'choose'));
  if (cued) return cued;
  // "We're done for tonight" may want the finale. "Stop" itself is never questioned.
  const meant = steps[0]?.type === 'offer' ? steps[0].yes : steps;
  if (isFree && has(meant, 'stop') && isHost(turn) && said.includes(' ') && !ONLY_A_BREAK.test(said))
    return askToEnd(turn, meant === steps ? steps : undefined);
  if (steps.length === 0 || steps.some(({ type }) => type !== 'miss') || heard.type === 'command')
    return steps;

  const up = viewOfNight(night)?.up;
  if (up && /^((i )?pass|next (player|person))$/.test(said)) return skip(turn, up);
  if (!beforeFirstGame(turn)) return (isFree && read(turn, said, STRANGER, usual)) || steps;
  // Until the first game, what nothing else understood is likely more about who is playing.
  if (isGathering(night) && numbersIn(said).length > 0) return [say(NIGHT_LINES.theirNames)];
  return (turn.offered?.ask === NIGHT_LINES.yourName ? hearPlayers : arriving)(turn, said) ?? steps;
}
