import { dequal } from 'dequal';
import { setTimeout as sleep } from 'node:timers/promises';
import type { AgentView } from '../../lambda/games/secret-agents/rules/types';
import { BROADCAST_MS } from '../../lambda/phone/live/push';
import type { TableCall } from '../../simulator/server/fleet';
import { markdownTable, percentile } from './figures';
import { atTimedVenue, type Venue } from './venue';

const GUESTS = 200;

/** The most write units that any one item took in any second. */
function peakOf(writes: TableCall[]): number {
  const inSecondFrom = ({ key, at }: TableCall): number =>
    writes
      .filter((call) => call.key === key && call.at >= at && call.at < at + 1000)
      .reduce((sum, call) => sum + call.writeUnits, 0);
  return Math.max(0, ...writes.map(inSecondFrom));
}

/** Every guest acts once, at a random moment. A guest whose page would show an error fails the benchmark. */
async function wave<T>(
  venue: Venue,
  name: string,
  spreadMs: number,
  act: (guest: number) => Promise<T>,
): Promise<{ row: string[]; results: T[] }> {
  const { counts, fleet } = venue;
  const before = { ...counts };
  const waits: number[] = [];
  fleet.calls.length = 0;
  const results = await Promise.all(
    Array.from({ length: GUESTS }, async (_, guest) => {
      await sleep(Math.random() * spreadMs);
      const start = performance.now();
      return act(guest).finally(() => waits.push(performance.now() - start));
    }),
  );
  await sleep(BROADCAST_MS + 1000);
  const writes = fleet.calls.filter(({ writeUnits }) => writeUnits > 0);
  const ofRoom = writes.filter(({ key }) => key.startsWith('room#'));
  const each = (count: number): string => (count / GUESTS).toFixed(1);
  const row = [
    `${name} ${spreadMs ? `over ${spreadMs / 1000} s` : 'at once'}`,
    `${fleet.callMs} ms`,
    each(fleet.calls.length),
    each(ofRoom.reduce((sum, { writeUnits }) => sum + writeUnits, 0)),
    String(peakOf(ofRoom)),
    String(peakOf(writes.filter((call) => !ofRoom.includes(call)))),
    each(counts.posts - before.posts),
    String(counts.retries - before.retries),
    `${(percentile(waits, 0.95) / 1000).toFixed(2)} s`,
  ];
  return { row, results };
}

/** Each guest catches one enemy, so every score is known in advance. */
async function party(venue: Venue, spreadMs: number): Promise<string[][]> {
  const { code } = await venue.call<{ code: string }>('/rooms', { game: 'secret-agents' });
  const joining = await wave(venue, 'Joining', spreadMs, (guest) => venue.sit(code, { number: guest + 1 }));
  const seats = joining.results;
  const agents: AgentView[] = [];
  for (const { token } of seats) agents.push(await venue.call(`/rooms/${code}`, undefined, token));

  const scores = agents.map(() => 3);
  const reporting = await wave(venue, 'Reporting', spreadMs, async (guest) => {
    const enemy = [...agents.slice(guest), ...agents].find(({ team }) => team !== agents[guest]?.team);
    const caught = (enemy?.number ?? 0) - 1;
    scores[caught] = (scores[caught] ?? 0) - 2;
    return seats[guest]?.move({ type: 'report', agent: enemy?.number, word: enemy?.words[0] });
  });
  const { agents: standings = [] } = await venue.call<AgentView>(`/rooms/${code}`);
  for (const { token, pushed } of seats)
    if (!dequal(pushed(), await venue.call(`/rooms/${code}`, undefined, token)))
      throw new Error('A socket was left with an old view.');
  if (venue.troubles.length > 0)
    throw new Error(`The party met with: ${[...new Set(venue.troubles)].join('; ')}`);
  if (standings.length !== GUESTS || standings.some(({ number, score }) => score !== scores[number - 1]))
    throw new Error('A score is wrong.');
  return [joining.row, reporting.row];
}

export async function crowdTable(): Promise<string> {
  const header = [
    `${GUESTS} guests`,
    'A call',
    'Calls each',
    'Room units each',
    "Room's peak",
    "Other items' peak",
    'Pushes each',
    'Resent',
    'p95 wait',
  ];
  const rows = [];
  // The slower calls stand for what the clock leaves out: Lambda's own time between a read and its write.
  for (const [callMs, spreadMs] of [
    [8, 10_000],
    [8, 0],
    [20, 10_000],
  ] as const)
    rows.push(...(await atTimedVenue(callMs, (venue) => party(venue, spreadMs))));
  return markdownTable(header, rows);
}
