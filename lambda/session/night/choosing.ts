import { heardNumber, miss, offer, SAME_AGAIN, say, shortChoice, type Game, type Prompt } from '../../game';
import type { Company } from '../../game/group';
import { firstGame } from '../../games/registry';
import { NO_GAME } from '../../rooms/lobby';
import { companyOf } from '../../rooms/night';
import type { Room } from '../../rooms/room';
import { settingsFor, suggestions } from '../../rooms/suggestions';
import { gameChoices, menuQuestion } from '../phases/menu';
import { forGame, type Step } from '../steps';
import { hasJustEnded, hasKids, phaseOf, type Turn } from '../turn';
import { askToEnd, isHost, toNight } from './evening';
import { NIGHT_LINES, NIGHT_QUESTIONS } from './lines';
import { hearPlayers } from './players';

// Between games: who is playing, and what to play.

/** Without a night, "we have kids" lasts this long. */
const KIDS_STAY_MS = 12 * 60 * 60 * 1000;
/** What a "we" is taken for, until she is told. */
const USUAL_SIZE = 2;

const choosing = ({ id }: Game): Step[] => [{ type: 'choose', game: id }];

function otherChoices(games: Game[]): Step[] {
  const examples = games.map(({ title }) => `play ${title}`);
  return [
    {
      ...offer(NIGHT_LINES.orElse(games), [miss(NIGHT_LINES.sayItsName)], [say(NIGHT_LINES.sayItsName)]),
      examples: [examples[0] ?? 'help', ...examples.slice(1), 'end the game night'],
      choices: gameChoices(games),
    },
  ];
}

/** Takes the place of the menu's question, and of the offer to play again. */
export function nightQuestion(turn: Turn, night: Room): Prompt<Step> {
  if (!isHost(turn)) return { ...NIGHT_QUESTIONS.guest, yes: [], no: [{ type: 'stop' }] };
  const company = companyOf(night, turn.request.screen);
  const played = night.night?.played ?? [];
  const [next = firstGame(), ...others] = suggestions(company, played);
  const namedGame = menuQuestion(turn).hear;
  const asked = NIGHT_QUESTIONS.next(next, played.length);

  if (night.game === NO_GAME && company.size < 2) {
    const enough = [offer(asked.ask, choosing(next))];
    return {
      ...(company.size === 0
        ? NIGHT_QUESTIONS.who(turn.account.group !== undefined)
        : { ...NIGHT_QUESTIONS.whoElse, no: enough, thatsIt: enough }),
      hear: (answer) =>
        namedGame?.(answer) ??
        (/^(nobody|no one)( else)?$/.test(answer.text) ? enough : undefined) ??
        // The name in "remove Sam" is no newcomer's.
        (turn.request.input.type === 'command' ? undefined : hearPlayers(turn, answer.sentence)),
    };
  }
  // The player was answering the game's last question, and has not heard this one.
  if (hasJustEnded(turn))
    return {
      ...asked,
      yes: [],
      no: [],
      otherwise: [],
      hear: (answer) => namedGame?.(answer) ?? (answer.text.includes(' ') ? undefined : []),
    };
  const again: Step[] | undefined = phaseOf(turn) === 'finished' ? [{ type: 'again' }] : undefined;
  return {
    ...asked,
    yes: choosing(next),
    no: otherChoices(others.length > 0 ? others : [next]),
    // Before the first game, "that's all" is about the names.
    thatsIt: night.game === NO_GAME ? [] : askToEnd(turn),
    hear: (answer) => namedGame?.(answer) ?? shortChoice(answer, [[SAME_AGAIN, again]]),
  };
}

export function suggest(turn: Turn, asked: { headcount?: string; kids?: boolean }): Step[] {
  const { night, request } = turn;
  const known = night && companyOf(night, request.screen);
  const size = heardNumber(asked.headcount) || known?.size || undefined;
  const kids = asked.kids ?? hasKids(turn);
  const company: Company = {
    phones: 0,
    echo: true,
    screen: request.screen,
    ...known,
    size: size ?? USUAL_SIZE,
    kids,
  };
  const played = night?.night?.played;
  const games = suggestions(company, played);
  const [game = firstGame()] = games;
  const needsPhones = suggestions({ ...company, phones: company.size }, played).find(
    (other) => !games.includes(other),
  );
  const remember = asked.kids ? kidsSteps(turn, true) : [];
  const begin: Step[] =
    night || !size
      ? choosing(game)
      : forGame(game, [{ type: 'configure', draft: settingsFor(game, company) }]);
  return [
    say(
      NIGHT_LINES.suggestion(game, size, kids, !needsPhones || kids),
      needsPhones && !kids ? NIGHT_LINES.withPhones(needsPhones) : '',
    ),
    offer(
      NIGHT_LINES.playIt(game),
      [...remember, ...begin],
      otherChoices(games.length > 1 ? games.slice(1) : [game]),
    ),
  ];
}

function kidsSteps(turn: Turn, kids: boolean): Step[] {
  return [
    turn.night
      ? toNight({ type: 'kids', kids })
      : { type: 'kids', until: kids ? turn.context.now + KIDS_STAY_MS : undefined },
  ];
}

export function withKids(turn: Turn, kids: boolean): Step[] {
  const inGame = phaseOf(turn) === 'playing' || phaseOf(turn) === 'roll-call';
  const easier: Step[] =
    kids && turn.device.setup
      ? [{ type: 'begin-setup', draft: turn.device.setup.draft, buttons: turn.device.setup.withButtons }]
      : [];
  return [...kidsSteps(turn, kids), say(kids ? NIGHT_LINES.kids(inGame) : NIGHT_LINES.noKids), ...easier];
}
