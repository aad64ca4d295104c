import { isSmallWord, numbersIn, offer, plainWords, say } from '../../game';
import { NO_GAME } from '../../rooms/lobby';
import { playersOf, viewOfNight } from '../../rooms/night';
import type { Room } from '../../rooms/room';
import type { Heard } from '../exchange';
import type { Step } from '../steps';
import { inFront, phaseOf, type Turn } from '../turn';
import { withKids } from './choosing';
import { askToEnd, toNight } from './evening';
import { NIGHT_LINES } from './lines';
import { heardName, heardNames } from './names';
import { aboutPlayer, add, giveTurn, remove, rename, skip, tellPlayers } from './players';

// What people say about each other has no samples that could hold every name, but a night knows its players.
// So a free sentence is read here with each player's name as "@".

type Hear = (heard: Heard) => Step[];

/** `players` are the names in the sentence, and `words` are what its pattern caught. */
type Reading = (turn: Turn, found: { players: string[]; words: string[]; usual: Hear }) => Step[] | undefined;

const isMiss = (steps: Step[]): boolean => steps.length > 0 && steps.every(({ type }) => type === 'miss');

const OPENING =
  /^((oh|ok|okay|and|so|well|no|sorry|wait|actually|hang on|alexa|i think|can you|can we|please) )+/;
const CLOSING = /( (please|now|then|too|as well|again|instead|thanks|this time|for now))+$/;
const LONGEST_SENTENCE = 140;
const IS = "(?:'s| is| has)";

const aboutFirst =
  (then: (turn: Turn, name: string) => Step[]): Reading =>
  (turn, { players: [name = ''] }) =>
    then(turn, name);

const renaming: Reading = (turn, { players: [old = ''], words: [name = ''] }) =>
  heardName(name) ? rename(turn, old, name) : undefined;

/** "Dinner is here" has the same shape, so she asks. */
const arriving: Reading = (turn, { words: [text = ''] }) => {
  const names = heardNames(text, true)?.names ?? [];
  return names.length > 0 ? [offer(NIGHT_LINES.addThem(names), add(turn, text))] : undefined;
};

/** "Ella says red" is Ella's answer. */
const quoting: Reading = (turn, { words, usual }) =>
  phaseOf(turn) === 'playing' ? usual({ type: 'answer', text: words.join(' and '), bare: false }) : undefined;

const beforeFirstGame =
  (reading: Reading): Reading =>
  (turn, found) =>
    turn.night?.game === NO_GAME && phaseOf(turn) === 'menu' ? reading(turn, found) : undefined;

/** Alexa hears no commas, so she may have taken a name in two parts for two players. */
const joining: Reading = (turn, { players: [first = '', second = ''] }) =>
  aboutPlayer(turn, second, ({ seat }) => [
    toNight({ type: 'remove', seat }),
    ...rename(turn, first, `${first} ${second}`),
  ]);

const READINGS: [string, Reading][] = [
  ['@ @ is (?:just |all )?(?:one|the same|a single) (?:person|name|player)', beforeFirstGame(joining)],
  [
    `@(?:'s name is| is (?:actually|really)(?: called)?| is called| (?:likes|prefers|wants) to be called) (.+)`,
    renaming,
  ],
  [`(?:change|correct|rename) @(?:'s name)? to (.+)|call @ (.+)`, renaming],
  [
    `(?:it is )?not @(?: it is| but| i said| i meant)? (.+)|(?:i said |i meant |it is )?(.+) not @`,
    beforeFirstGame(renaming),
  ],
  [
    `@${IS}? (?:just )?(?:left|leaving|gone|quit|dropped out|had enough|(?:going|gone|went|off) (?:home|to bed)|not playing(?: any ?more)?|does not want to play(?: any ?more)?|(?:needs|has|had) to (?:go|leave))`,
    aboutFirst(remove),
  ],
  [`take @ (?:out|off)(?: .+)?|(?:drop|delete) @|(?:say )?(?:good ?)?bye(?: to)? @`, aboutFirst(remove)],
  [
    `@.* (?:skip|leave out|go on without) (?:him|her|them)|(?:go on|carry on|play) without @|@ (?:passes|will pass|sits out)|@${IS} (?:not here|out of the room|in the (?:bathroom|toilet|kitchen))`,
    aboutFirst(skip),
  ],
  [
    `@ (?:wants|would like|gets|should have) (?:a|the next|his|her) (?:go|turn)|let @ (?:have a \\w+|go|try|guess)|(?:i meant |it is |it should be )?@'s (?:turn|go)|@${IS} (?:up|next)`,
    aboutFirst(giveTurn),
  ],
  [
    `how many(?: points)? (?:does|has) @(?: have| got)?|what is @(?:'s (?:score|points|total)| on)|how is @ doing`,
    aboutFirst((turn, name) =>
      aboutPlayer(turn, name, (one) => [say(NIGHT_LINES.pointsOf(one.name, one.points))]),
    ),
  ],
  [
    `what did @ (?:guess|say|try)`,
    (turn) =>
      inFront(turn)?.game.voice.commands.history ? [{ type: 'command', name: 'history' }] : undefined,
  ],
  [
    `@ said (.+) (?:and|but) (?:@|i) said (.+)|i said (.+) and @ said (.+)|@ (?:says|said|guesses|picks|wants to (?:try|guess)) (.+)`,
    quoting,
  ],
  [`how many points (?:have|do) (?:i|we)(?: have| got)?`, () => [{ type: 'night', action: 'score' }]],
  [
    `who (?:is|have (?:we|you) got|do (?:we|you) have)(?: here| in| so far)`,
    ({ night }) => night && tellPlayers(night),
  ],
  [
    `(.+?)(?:${IS}| are| have)? (?:just )?(?:here|arrived|turned up|joining(?: us| in)?|playing|wants? to (?:play|join)(?: in)?)`,
    arriving,
  ],
  [
    `(?:.* )?new player (?:called |named )?(.+)|(?:do not forget|(?:you|i|we) (?:forgot|missed|left out)) (.+)`,
    arriving,
  ],
  [`call me (.+)`, (_, { words: [text = ''] }) => [say(NIGHT_LINES.whoIsSpeaking(heardName(text) ?? text))]],
  [
    `(?:.* )?(?:call it a (?:night|day)|(?:done|finished|it|all|enough|stop) for (?:tonight|the night|the evening)|(?:it is|time for) bed ?(?:time)?(?: let us .+)?|let us (?:finish|wrap) (?:it )?up)`,
    askToEnd,
  ],
  [
    `(?:.* )?(?:easy|easier|simple|good) for the (?:little ones|kids|children)|(?:the|our|my) (?:kids|children) are (?:only )?(?:young|little|small|\\d+|four|five|six|seven|eight|nine|ten)(?: .+)?`,
    (turn) => withKids(turn, true),
  ],
];

const PATTERNS = READINGS.map(([source, reading]) => [new RegExp(`^(?:${source})$`), reading] as const);

/** Whole names, and the parts of them that are no ordinary small word, longest first. */
function mentionsOf(night: Room): RegExp {
  const names = playersOf(night).map(({ name }) => plainWords(name).join(' '));
  const parts = names
    .flatMap((name) => name.split(' '))
    .filter((part) => part.length > 1 && !isSmallWord(part));
  const spoken = [...names, ...parts]
    .filter((name) => /^[\p{L} -]+$/u.test(name))
    .sort((a, b) => b.length - a.length);
  return new RegExp(`(?<=^| )(?:${[...spoken, '@'].join('|')})(?= |'s|$)`, 'g');
}

function read(turn: Turn, said: string, mentions: RegExp, usual: Hear): Step[] | undefined {
  const players = [...(said.match(mentions) ?? [])];
  const sentence = said.replace(mentions, '@');
  for (const [pattern, reading] of PATTERNS) {
    const words = pattern.exec(sentence)?.slice(1).filter(Boolean);
    const steps = words && !words.join().includes('@') && reading(turn, { players, words, usual });
    if (steps) return steps;
  }
  return undefined;
}

/** Where a sentence about a turn would have a player's name. */
const STRANGER = /(?<=^|^let )[a-z]+(?=(?:'s| is) (?:turn|up|next)$| (?:wants|have) a (?:go|turn)$)/g;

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
  const steps = (isFree && read(turn, said, mentionsOf(night), usual)) || usual(heard);
  if (!isMiss(steps) || heard.type === 'command') return steps;
  const up = viewOfNight(night)?.up;
  if (up && /^((i )?pass|next (player|person))$/.test(said)) return skip(turn, up);
  if (night.game !== NO_GAME || phaseOf(turn) !== 'menu')
    return (isFree && read(turn, said, STRANGER, usual)) || steps;
  // Until the first game, what nothing else understood is likely more about who is playing.
  if (playersOf(night).length < 2 && numbersIn(said).length > 0) return [say(NIGHT_LINES.theirNames)];
  return arriving(turn, { players: [], words: [said], usual }) ?? steps;
}
