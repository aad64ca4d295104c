import { capitalized, counted, listOf, miss, say, type Speech } from '../../../../game';
import { sayable } from '../../../../words/safety';
import { sameWord } from '../../../../words/same-word';
import { ALEXA, PEOPLE, TEAMS, type Options, type Profile, type Team, type View } from '../../rules/types';
import type { WordsAction } from '..';
import { outcome, spokenClue, spokenSize } from './phrases';
import { TIMER_LINES } from './timer';

const MOST_CLUES_TOLD = 12;

export function lastClue({ clue, clues, guessesLeft, guesses }: View): WordsAction[] {
  const last = clues.at(-1);
  if (!last) return [say("There hasn't been a clue yet.")];
  if (!clue) return [say(`The last clue was ${spokenClue(last)}.`)];
  const left =
    guessesLeft !== null && guesses > 0 ? `You have ${counted(guessesLeft, 'guess', 'guesses')} left.` : '';
  return [say(`The clue is ${spokenClue(clue)}.`, left)];
}

export function cluesGiven(asked: Team | undefined, { clues, settings }: View): WordsAction[] {
  const given = (team: Team): string[] =>
    clues
      .filter((clue) => clue.team === team)
      .slice(-MOST_CLUES_TOLD)
      .map(spokenClue);
  const line = (who: string, list: string[]): string =>
    `${who} had ${list.length > 0 ? listOf(list) : 'no clues yet'}.`;
  if (settings.mode === 'two-way') return [say(line("You've", given(PEOPLE)), line("I've", given(ALEXA)))];
  if (settings.mode === 'together') return [say(line("You've", given(settings.first)))];
  return [say(...(asked ? [asked] : TEAMS).map((team) => line(`${capitalized(team)} has`, given(team))))];
}

export function whoseTurn(view: View): WordsAction[] {
  if (view.over) return [say(outcome(view))];
  const whose = view.settings.mode === 'teams' ? `${capitalized(view.team)}'s` : 'your';
  return [say(`It's ${whose} turn to ${view.clue ? 'guess' : 'give a clue'}.`)];
}

/** Her targets for one clue, or for all. They are in the view only once the game is over. */
export function herMeaning(heard: string | undefined, { clues, over }: View): WordsAction[] {
  if (!over) return [say('That would give it away. Ask me once the game is over.')];
  const hers = clues.filter(({ targets }) => targets);
  const asked = hers.filter(({ word }) => heard === undefined || sameWord(word, heard, { spoken: true }));
  if (asked.length === 0)
    return [
      miss(heard ? `${capitalized(sayable(heard))} wasn't one of my clues.` : "I didn't give any clues."),
    ];
  return [say(...asked.map(({ word, targets = [] }) => `By ${word}, I meant ${listOf(targets)}.`))];
}

export function spokenSettings(settings: Options): Speech {
  const { deck, deaths, mode, first, extraWord, houseRules, alexaClues, difficulty } = settings;
  const dangers = deaths === 0 ? 'no death cards' : counted(deaths, 'death card');
  return [
    `The board is ${spokenSize(settings)}, from the ${sayable(deck)} deck, with ${dangers}.`,
    mode === 'teams' ? `${capitalized(first)} starts, with ${extraWord ? 'an' : 'no'} extra card.` : '',
    houseRules ? 'House rules are on.' : '',
    settings.turnSeconds ? TIMER_LINES.set(settings.turnSeconds) : '',
    alexaClues === 'none' ? '' : `My clues are ${difficulty}.`,
  ];
}

export function bestScores({ bests }: Profile, only?: string): WordsAction[] {
  const lines = Object.entries(bests)
    .filter(([board]) => only === undefined || board === only)
    .sort()
    .map(([board, turns = 0]) => {
      const [size = '', twoWay] = board.split(' ');
      const [rows = 0, columns = 0] = size.split('x').map(Number);
      return `${counted(turns, 'turn')} on ${spokenSize({ rows, columns })}${twoWay ? ' in the two-way game' : ''}`;
    });
  if (lines.length > 0) return [say(`Your best is ${listOf(lines)}.`)];
  return [
    say(
      `You have no best score ${only ? 'on this board ' : ''}yet. Win a game together, from my clues, to set one.`,
    ),
  ];
}
