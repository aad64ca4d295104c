import { affirmed, heardNumber, miss, offer, plainWords, SAME_AGAIN, say, shortChoice } from '../../game';
import type { Game, Prompt } from '../../game';
import { firstGame, gameById } from '../../games/registry';
import { NO_GAME } from '../../rooms/match';
import type { Room } from '../../rooms/room';
import { suggestions } from '../../rooms/suggestions';
import { gameChoices, menuQuestion } from '../phases/menu';
import { forGame, type Step } from '../steps';
import { companyHere, hasJustEnded, phaseOf, type Turn } from '../turn';
import { askToEnd, inGame, isGathering, isHost, toNight } from './evening';
import { NIGHT_LINES, NIGHT_QUESTIONS } from './lines';
import { hearPlayers } from './players';

// Between games: who is playing, and what to play.

/** Without a night, "we have kids" lasts this long. */
const KIDS_STAY_MS = 12 * 60 * 60 * 1000;
/** What a "we" is taken for, until she is told. */
const USUAL_SIZE = 2;

const choosing = ({ id }: Game): Step[] => [{ type: 'choose', game: id }];

function otherChoices(all: Game[], declined: Game): Step[] {
  const games = all.length > 1 ? all.filter((game) => game !== declined) : [declined];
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
  const company = companyHere(turn);
  const games = suggestions(company, night.night);
  const [next = firstGame()] = games;
  const namedGame = menuQuestion(turn).hear;
  const asked = NIGHT_QUESTIONS.next(next, night.night?.played.length ?? 0);

  if (isGathering(night)) {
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
  // Without one, phones have joined since she asked who is playing.
  const suggested = gameById(turn.device.night?.suggested);
  return {
    ...asked,
    yes: suggested ? choosing(suggested) : [],
    no: suggested ? otherChoices(games, suggested) : [],
    // Before the first game, "that's all" is about the names.
    thatsIt: night.game === NO_GAME ? [] : askToEnd(turn),
    hear: (answer) =>
      namedGame?.(answer) ??
      shortChoice(answer, [[SAME_AGAIN, again]]) ??
      (/\b(recommend|suggest)$/.test(answer.sentence) ? suggest(turn) : undefined),
  };
}

const HEADCOUNT =
  /\b(?:family|group|party) of (\S+)|(\S+) (?:of us|people|players|friends|guests)\b|(\S+) (?:adults|grown ups) and (\S+) /;
const ALL_HAVE_PHONES = /\b(everyone|everybody|all|each|we)\b.* (has|have|got)\b.* phones?\b/;

/** What this sentence says of who is here. Any game's intent for a headcount calls its slot `playerCount`. */
function companyHeard({ request: { input } }: Turn): { size?: number; phones?: boolean; kids?: boolean } {
  if ('slots' in input) return { size: heardNumber(input.slots.playerCount) || undefined };
  const said =
    'text' in input
      ? affirmed(
          plainWords(input.text)
            .join(' ')
            .replace(/\bno \S+/g, ''),
        )
      : '';
  const counts = HEADCOUNT.exec(said)?.slice(1) ?? [];
  return {
    size: counts.reduce((sum, count) => sum + (heardNumber(count) ?? 0), 0) || undefined,
    phones: ALL_HAVE_PHONES.test(said) || undefined,
    kids: /\b(kids|children|year olds?)\b/.test(said) || undefined,
  };
}

/** At the menu, "there are eight of us" can only be asking what to play. */
export function hearCompany(turn: Turn): Step[] | undefined {
  const { size, phones } = companyHeard(turn);
  return size || phones ? suggest(turn) : undefined;
}

export function suggest(turn: Turn, forKids = false): Step[] {
  const { night, request, device } = turn;
  const heard = companyHeard(turn);
  const known = companyHere(turn);
  const size = heard.size ?? (known.size || undefined);
  const phones = heard.phones ?? (device.company?.session === request.session && device.company.phones);
  const kids = forKids || heard.kids || known.kids;
  const company = { ...known, size: size ?? USUAL_SIZE, kids, ...(phones && { phones: size ?? USUAL_SIZE }) };
  const games = suggestions(company, night?.night);
  const [game = firstGame()] = games;
  const needsPhones = suggestions({ ...company, phones: company.size }, night?.night).find(
    (other) => !kids && !games.includes(other),
  );
  const told = { company: { session: request.session, size, phones } };
  return [
    ...(night || !(size || phones) ? [] : [{ type: 'company', told } as const]),
    ...(kids && !known.kids ? [kidsStep(turn, true)] : []),
    say(
      NIGHT_LINES.suggestion(game, size, kids, !needsPhones),
      needsPhones ? NIGHT_LINES.withPhones(needsPhones) : '',
    ),
    offer(
      NIGHT_LINES.playIt(game),
      night || !size ? choosing(game) : forGame(game, [{ type: 'configure', draft: {} }]),
      otherChoices(games, game),
    ),
  ];
}

function kidsStep(turn: Turn, kids: boolean): Step {
  const kidsUntil = kids ? turn.context.now + KIDS_STAY_MS : undefined;
  return turn.night ? toNight({ type: 'kids', kids }) : { type: 'company', told: { kidsUntil } };
}

export function withKids(turn: Turn, kids: boolean): Step[] {
  const easier: Step[] =
    kids && turn.device.setup
      ? [{ type: 'begin-setup', draft: turn.device.setup.draft, buttons: turn.device.setup.withButtons }]
      : [];
  return [kidsStep(turn, kids), say(kids ? NIGHT_LINES.kids(inGame(turn)) : NIGHT_LINES.noKids), ...easier];
}
