import { NO_CLUE, PEOPLE, TEAMS } from './types';
import type { Clue, Job, Options, Preferences, Refusal, Role, Side, Team, View } from './types';

export const SIDE_LENGTH = { least: 4, most: 7 };
export const HIGHEST_COUNT = 20;
export const LONGEST_WORD = 30;

export const MOST_SEATS = 50;

export const DEFAULTS: Options = {
  rows: 5,
  columns: 5,
  deaths: 1,
  first: 'red',
  extraWord: true,
  deck: 'standard',
  houseRules: false,
  difficulty: 'normal',
  mode: 'teams',
  alexaClues: 'none',
  alexaGuesses: 'none',
  phones: true,
  pasted: false,
};

/** The fewest cards besides the death cards that still give each team three. */
const FEWEST_LIVE_CARDS = 8;

type Size = Pick<Options, 'rows' | 'columns'>;

export function otherTeam(team: Team): Team {
  return team === 'red' ? 'blue' : 'red';
}

export function covers(side: Side | 'none', team: Team): boolean {
  return side === team || side === 'both';
}

export function teamsIn({ mode, first }: Options): Team[] {
  return mode === 'together' ? [first] : [...TEAMS];
}

export function alexaIs(options: Options, job: Job, team: Team): boolean {
  return covers(job === 'master' ? options.alexaClues : options.alexaGuesses, team);
}

export function isHerClue(options: Options, team: Team, clue: Clue | null): boolean {
  return clue !== null && clue.word !== NO_CLUE && alexaIs(options, 'master', team);
}

export function offersDifferentClue({ settings, team, clue, turn, turnLimit }: View): boolean {
  return isHerClue(settings, team, clue) && turn !== turnLimit;
}

export function alexaPlays({ alexaClues, alexaGuesses }: Options): boolean {
  return alexaClues !== 'none' || alexaGuesses !== 'none';
}

export function peopleNeedKey(options: Options): boolean {
  return teamsIn(options).some((team) => !alexaIs(options, 'master', team));
}

/** Four by five and five by four are one board. */
export function boardKey({ rows, columns }: Size): string {
  return `${Math.min(rows, columns)}x${Math.max(rows, columns)}`;
}

/** Where a game's best score is kept. */
export function scoreKey(options: Size & Pick<Options, 'mode'>): string {
  return options.mode === 'two-way' ? `${boardKey(options)} two-way` : boardKey(options);
}

/** The two-way game settles who does which job. */
export function settled<Given extends Options>(options: Given): Given {
  if (options.mode !== 'two-way') return options;
  return { ...options, alexaClues: 'red', alexaGuesses: 'blue', houseRules: false };
}

/** In the two-way game, the mix on Alexa's side of the key. The people's side has as many. */
export function mixOf({ rows, columns, deaths, first, extraWord, mode }: Options): Record<Role, number> {
  const cards = rows * columns;
  const mix = { red: 0, blue: 0, death: deaths };
  if (mode === 'together') {
    // The size alone fixes the task, so that best scores compare.
    mix[first] = Math.round((cards - 1) / 3) + 1;
  } else if (mode === 'two-way') {
    mix.red = Math.round((cards * 2) / 7);
  } else {
    mix.red = mix.blue = Math.round((cards - deaths) / 3);
    if (extraWord) mix[first] += 1;
  }
  return { ...mix, neutral: cards - deaths - mix.red - mix.blue };
}

/** How many cards are on both sides of a two-way key, so that either guesser can find them. */
export function sharedCards(options: Options): number {
  return Math.floor(mixOf(options)[PEOPLE] / 3);
}

export function faultIn(options: Options): Refusal | undefined {
  const { rows, columns, deaths, mode } = options;
  const { red, blue } = mixOf(options);
  const most = rows * columns - Math.max(FEWEST_LIVE_CARDS, mode === 'teams' ? 0 : red + blue);
  if (deaths > most) return { reason: 'too-many-deaths', rows, columns, most };
  const herOwn = (team: Team): boolean =>
    alexaIs(options, 'master', team) && alexaIs(options, 'guesser', team);
  return teamsIn(options).every(herOwn) ? { reason: 'nobody-plays' } : undefined;
}

export function preferencesOf(options: Options): Preferences {
  const { rows, columns, deaths, first, extraWord, deck, houseRules, difficulty } = options;
  return { rows, columns, deaths, first, extraWord, deck, houseRules, difficulty };
}
