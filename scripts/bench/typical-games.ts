import type { View as WordsView } from '../../lambda/games/code-words/rules/types';
import { codeOf, colorName } from '../../lambda/games/color-code/rules/code';
import { candidates } from '../../lambda/games/color-code/rules/deduction';
import type { View as ColorView } from '../../lambda/games/color-code/rules/types';
import type { Echo } from '../../simulator/echo';
import type { Reply } from '../../simulator/protocol';
import { sayAll } from './moments';
import type { Venue } from './venue';

export interface TypicalGame {
  name: string;
  /** Every phone's page is counted as open for this long, and as polling this often where it has no socket. */
  minutes: number;
  pollMs: number;
  /** The most that sockets may take, as a share of what polling does. */
  limits?: { requests: number; cost: number };
  play(venue: Venue): Promise<void>;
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

async function playCodeWords(venue: Venue): Promise<void> {
  const { simulator } = venue;
  const echo = simulator.echo('code words', { screen: true });
  const room = roomOf(
    await sayAll(echo, 'ask color code to play code words with two teams', 'we have phones'),
  );
  const master = await venue.sit(room, { team: 'both', role: 'master' });
  const red = await venue.sit(room, { team: 'red', role: 'guesser' });
  for (const team of ['blue', 'blue']) await venue.sit(room, { team, role: 'guesser' });
  // Red guesses on its phone, and Blue aloud.
  for (let over = false; !over;) {
    const { cards, team } = (await master.move({ type: 'clue', word: 'riddle', count: 2 })) as WordsView;
    const ours = cards.filter(({ role, revealed }) => role === team && !revealed);
    for (const { word } of ours.slice(0, 2))
      await (team === 'red' ? red.move({ type: 'guess', word }) : echo.say(`we guess ${word}`));
    over = ours.length <= 2;
    if (!over) await (team === 'red' ? red.move({ type: 'pass' }) : echo.say('pass'));
  }
}

async function playConvergence(venue: Venue): Promise<void> {
  const { simulator } = venue;
  const echo = simulator.echo('convergence');
  const partner = await venue.sit(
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
    await partner.move({ type: 'word', word: theirs });
    await echo.say(`my word is ${ours}`);
  }
}

const GUESTS = 30;

async function playSecretAgents(venue: Venue): Promise<void> {
  const { simulator } = venue;
  const echo = simulator.echo('secret agents');
  const room = roomOf(await sayAll(echo, 'ask color code to start a spy party'));
  const guests = [];
  for (let number = 1; number <= GUESTS; number++) guests.push(await venue.sit(room, { number }));
  const { now } = simulator.services;
  for (let round = 1; round <= 10; round++) {
    // Reports come minutes apart, so none is slowed down.
    simulator.services.now = () => now() + round * 600_000;
    for (const [index, guest] of guests.entries()) {
      await guest.move({ type: 'report', agent: ((index + round) % GUESTS) + 1 });
      await venue.deliverReminders();
    }
    await echo.say("who's winning");
  }
  await echo.say('end the party');
  await echo.say('yes');
}

const NO_PHONES = { minutes: 0, pollMs: 1000 };

export const TYPICAL_GAMES: TypicalGame[] = [
  {
    name: 'Color Code, 4x6, by voice',
    ...NO_PHONES,
    play: ({ simulator }) => breakCode(simulator.echo('voice'), false),
  },
  {
    name: 'Color Code, 4x6, by buttons',
    ...NO_PHONES,
    play: ({ simulator }) => breakCode(simulator.echo('buttons'), true),
  },
  {
    name: 'Code Words, 4 phones, 20 minutes',
    minutes: 20,
    pollMs: 1000,
    limits: { requests: 0.05, cost: 0.2 },
    play: playCodeWords,
  },
  { name: 'Convergence, 1 phone, 6 rounds, 5 minutes', minutes: 5, pollMs: 1000, play: playConvergence },
  {
    name: 'Secret Agents, 30 phones, 300 reports, 3 hours',
    minutes: 180,
    pollMs: 5000,
    play: playSecretAgents,
  },
];
