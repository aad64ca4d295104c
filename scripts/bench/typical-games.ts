import { randomUUID } from 'node:crypto';
import { codeOf, colorName } from '../../lambda/games/color-code/rules/code';
import { candidates } from '../../lambda/games/color-code/rules/deduction';
import type { View as ColorView } from '../../lambda/games/color-code/rules/types';
import type { View as WordsView } from '../../lambda/games/code-words/rules/types';
import { createWebApp } from '../../lambda/phone/app';
import type { Echo } from '../../simulator/echo';
import type { Reply } from '../../simulator/protocol';
import type { Simulator } from '../../simulator/simulator';
import { sayAll } from './moments';

export interface TypicalGame {
  name: string;
  /** Every phone's page is counted as open and polling for the whole game. */
  polls: number;
  play(simulator: Simulator): Promise<void>;
}

/** Takes a seat. The function that comes back makes a move, or with none just looks. */
async function sit(
  simulator: Simulator,
  room: string,
  seat: object,
): Promise<(move?: object) => Promise<unknown>> {
  const app = createWebApp(simulator.services, { pages: () => new Map() });
  const call = async (path: string, body?: object, token?: string): Promise<unknown> => {
    const init = {
      method: body ? 'POST' : 'GET',
      body: JSON.stringify(body),
      headers: new Headers(token ? { authorization: `Bearer ${token}` } : {}),
    };
    const response = await app.request(`/api/rooms/${room}${path}`, init, { address: 'bench' });
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  };
  const { token } = (await call('/seats', seat)) as { token: string };
  return (move) => (move ? call('/moves', { id: randomUUID(), ...move }, token) : call('', undefined, token));
}

function roomOf({ view, speech }: Reply): string {
  if (view && 'room' in view) return String(view.room);
  throw new Error(`No room was opened: ${speech}`);
}

async function breakCode(echo: Echo, withButtons: boolean): Promise<void> {
  let reply = await sayAll(
    echo,
    'ask color code to start a game',
    'four',
    'six',
    withButtons ? 'buttons' : 'voice',
  );
  for (const button of withButtons ? [1, 2, 3, 4] : []) reply = await echo.press(button);
  for (let view = reply.view as ColorView; !view.over; view = reply.view as ColorView) {
    const turns = view.turns.map((turn) => ({ ...turn, guess: codeOf(turn.guess) }));
    const guess = candidates({ slots: 4, colors: 6 }, turns)[0]?.map(colorName) ?? [];
    for (const [slot, color] of withButtons ? guess.entries() : []) {
      while (reply.lights[slot] !== color) reply = await echo.press(slot + 1);
    }
    reply = await echo.say(withButtons ? 'try this code' : guess.join(' '));
  }
  await echo.say('stop');
}

async function playCodeWords(simulator: Simulator): Promise<void> {
  const echo = simulator.echo('code words', { screen: true });
  const room = roomOf(
    await sayAll(echo, 'ask color code to play code words with two teams', 'we have phones'),
  );
  const master = await sit(simulator, room, { team: 'both', role: 'master' });
  for (const team of ['red', 'blue', 'blue']) await sit(simulator, room, { team, role: 'guesser' });
  for (let view = (await master()) as WordsView; !view.over; view = (await master()) as WordsView) {
    await master({ type: 'clue', word: 'riddle', count: 2 });
    const ours = view.cards.filter(({ role, revealed }) => role === view.team && !revealed);
    for (const { word } of ours.slice(0, 2)) await echo.say(`we guess ${word}`);
    await echo.say('pass');
  }
}

async function playConvergence(simulator: Simulator): Promise<void> {
  const echo = simulator.echo('convergence');
  const partner = await sit(
    simulator,
    roomOf(await sayAll(echo, 'ask color code to play convergence', 'with a friend')),
    {},
  );
  for (const pair of [
    'plastic container',
    'bag bin',
    'paper can',
    'recycle waste',
    'rubbish litter',
    'garbage garbage',
  ]) {
    const [ours, theirs] = pair.split(' ');
    await partner({ type: 'word', word: theirs });
    await echo.say(`my word is ${ours}`);
  }
}

const GUESTS = 30;

async function playSecretAgents(simulator: Simulator): Promise<void> {
  const echo = simulator.echo('secret agents');
  const room = roomOf(await sayAll(echo, 'ask color code to start a spy party'));
  const guests = [];
  for (let number = 1; number <= GUESTS; number++) guests.push(await sit(simulator, room, { number }));
  const { now } = simulator.services;
  for (let round = 1; round <= 10; round++) {
    // Reports come minutes apart, so none is slowed down.
    simulator.services.now = () => now() + round * 600_000;
    for (const [index, report] of guests.entries())
      await report({ type: 'report', agent: ((index + round) % GUESTS) + 1 });
    await echo.say("who's winning");
  }
  await echo.say('end the party');
  await echo.say('yes');
}

export const TYPICAL_GAMES: TypicalGame[] = [
  { name: 'Color Code, 4x6, by voice', polls: 0, play: ({ echo }) => breakCode(echo('voice'), false) },
  { name: 'Color Code, 4x6, by buttons', polls: 0, play: ({ echo }) => breakCode(echo('buttons'), true) },
  { name: 'Code Words, 4 phones, 20 minutes', polls: 4 * 20 * 60, play: playCodeWords },
  { name: 'Convergence, 1 phone, 6 rounds, 5 minutes', polls: 5 * 60, play: playConvergence },
  {
    name: 'Secret Agents, 30 phones, 300 reports, 3 hours',
    polls: (GUESTS * 3 * 3600) / 5,
    play: playSecretAgents,
  },
];
