import { setTimeout as sleep } from 'node:timers/promises';
import { BROADCAST_MS } from '../../lambda/phone/live/push';
import type { AgentView } from '../../lambda/games/secret-agents/rules/types';
import type { TableCall } from '../../simulator/server/fleet';
import { markdownTable, percentile } from './figures';
import { startQuietSimulator } from './moments';
import { withSlowClock } from './slow-clock';
import { Venue } from './venue';

const GUESTS = 200;
const CALL_MS = 8;
const SLOWDOWN = Number(process.env.BENCH_SLOWDOWN ?? 5);

/** The most write units that one item took in any second. */
function peakOf(calls: TableCall[]): number {
  const inSecondFrom = ({ at }: TableCall): number =>
    calls.reduce((sum, call) => sum + (call.at >= at && call.at < at + 1000 ? call.writeUnits : 0), 0);
  return Math.max(0, ...calls.map(inSecondFrom));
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
  const queue = setInterval(() => void venue.deliverReminders(), BROADCAST_MS);
  const results = await Promise.all(
    Array.from({ length: GUESTS }, async (_, guest) => {
      await sleep(Math.random() * spreadMs);
      const start = performance.now();
      return act(guest).finally(() => waits.push(performance.now() - start));
    }),
  ).finally(() => clearInterval(queue));
  await venue.deliverReminders();
  const writes = fleet.calls.filter(({ key, writeUnits }) => key.startsWith('room#') && writeUnits > 0);
  const each = (count: number): string => (count / GUESTS).toFixed(1);
  const row = [
    `${name} ${spreadMs ? `over ${spreadMs / 1000} s` : 'at once'}`,
    each(fleet.calls.length),
    each(writes.reduce((sum, { writeUnits }) => sum + writeUnits, 0)),
    String(peakOf(writes)),
    each(counts.posts - before.posts),
    String(counts.retries - before.retries),
    `${(percentile(waits, 0.95) / 1000).toFixed(2)} s`,
  ];
  return { row, results };
}

/** Each guest catches one enemy, so every score is known in advance. */
async function party(spreadMs: number): Promise<string[][]> {
  const venue = new Venue(await startQuietSimulator(), { sockets: true, callMs: CALL_MS });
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
  // A poll may get a copy that is half a second old.
  await sleep(500);
  const { agents: standings = [] } = await venue.call<AgentView>(`/rooms/${code}`);
  await venue.close();
  if (standings.length !== GUESTS || standings.some(({ number, score }) => score !== scores[number - 1]))
    throw new Error('A score is wrong.');
  return [joining.row, reporting.row];
}

export async function crowdTable(): Promise<string> {
  const header = [
    `${GUESTS} guests`,
    'Calls each',
    'Room units each',
    'Peak units a second',
    'Pushes each',
    'Resent',
    'p95 wait',
  ];
  return markdownTable(
    header,
    await withSlowClock(SLOWDOWN, async () => [...(await party(10_000)), ...(await party(0))]),
  );
}
