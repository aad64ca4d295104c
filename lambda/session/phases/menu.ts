import { affirmed, choiceIn, isQuestion, miss } from '../../game';
import type { Answer, Choice, Game, Prompt } from '../../game';
import { allGames, firstGame, gameByName, gameOf } from '../../games/registry';
import { LINES, QUESTIONS } from '../lines';
import { narrateNews, switchTo } from '../saved-games';
import { forGame, type Step, type StepOf } from '../steps';
import { phaseOf, type Turn } from '../turn';

/** Buttons for a question that names games. */
export const gameChoices = (games: Game[]): Choice[] =>
  games.map(({ id, title }) => ({ label: title, answer: id }));

export function whichGame({ night }: Turn): Step {
  const { examples } = QUESTIONS.menu(firstGame(), allGames(), false);
  return {
    type: 'offer',
    ask: LINES.whichGame(allGames()),
    examples,
    // The menu has a card for each game, but at a night the scoreboard takes its place.
    choices: night ? gameChoices(allGames()) : [],
    yes: [miss(LINES.sayItsName)],
    no: [{ type: 'stop' }],
  };
}

/** Reads a game's name wherever no game is waiting for a word. */
export function gameChoice(text: string): Step[] | undefined {
  const game = gameByName(text);
  return game && [{ type: 'choose', game: game.id }];
}

/** The games whose own titles a sentence holds, and does not deny. */
export function titlesIn(sentence: string): Game[] {
  return allGames().filter(({ title }) => affirmed(sentence).includes(title.toLowerCase()));
}

/** The game that a sentence names, by its title before any other name. */
export function gameMentioned(answer: Answer): Game | undefined {
  const names = allGames().map((game): [RegExp, Game] => [
    new RegExp(`\\b(${game.aliases.join('|') || game.title})\\b`, 'i'),
    game,
  ]);
  return titlesIn(answer.sentence)[0] ?? choiceIn(answer, names);
}

export function menuQuestion(turn: Turn): Prompt<Step> {
  const games = allGames();
  return {
    ...QUESTIONS.menu(firstGame(), games, turn.request.input.type === 'launch' || turn.repeats === true),
    yes: [{ type: 'choose', game: firstGame().id }],
    no: [games.length > 1 ? whichGame(turn) : { type: 'stop' }],
    hear(answer) {
      const isCurious = isQuestion(answer) || /\b(about|explain|describe|is|mean)\b/.test(answer.sentence);
      return gameChoice(answer.text) ?? gameChoice((!isCurious && gameMentioned(answer)?.title) || '');
    },
  };
}

/** Says whether the game was there to bring back. */
async function bringBack(turn: Turn, game: Game): Promise<boolean> {
  if (!(await switchTo(turn, game))) return false;
  if (phaseOf(turn) !== 'finished') turn.speech.push(LINES.backTo(game.title));
  narrateNews(turn);
  return true;
}

export async function resume(turn: Turn, step: StepOf<'resume'>): Promise<Step[]> {
  const game = gameOf(step);
  return (await bringBack(turn, game)) ? forGame(game, step.then) : [];
}

export async function choose(turn: Turn, step: StepOf<'choose'>): Promise<Step[]> {
  const game = gameOf(step);
  const goesOn = (await bringBack(turn, game)) && phaseOf(turn) !== 'finished';
  return forGame(game, [
    goesOn
      ? { type: 'recap' }
      : { type: turn.night && !turn.device.setup ? 'configure' : 'begin-setup', draft: {} },
  ]);
}
