import { PING_MS } from '../../lambda/phone/live/sockets';
import { figureTable, markdownTable } from './figures';
import { startQuietSimulator } from './moments';
import { TYPICAL_GAMES, type TypicalGame } from './typical-games';
import { Venue } from './venue';

/** Dollars a million, at on-demand list prices in us-east-1. */
const PRICES = {
  readUnit: 0.125,
  writeUnit: 0.625,
  invocation: 0.2,
  gbSecond: 13.33,
  httpRequest: 1,
  socketMessage: 1,
  socketMinute: 0.25,
  /** A send, a receive and a delete. */
  reminder: 1.2,
  kbOut: 0.09,
};
/** Lambda cannot be timed here, so these are assumptions. Pushing makes a move wait for two more calls. */
const GB_SECONDS = { poll: 0.5 * 0.015, web: 0.5 * 0.05, voice: 0.05, pushing: 1.5 };
/** The headers of a 304. */
const POLL_KB = 0.5;

interface Bill {
  /** All that phones send: HTTP requests, and each socket's opening, messages and closing. */
  requests: number;
  readUnits: number;
  writeUnits: number;
  dollarsAThousand: number;
}

async function billOf({ minutes, pollMs, play }: TypicalGame, sockets: boolean): Promise<Bill> {
  const simulator = await startQuietSimulator();
  const venue = new Venue(simulator, { sockets });
  const { services } = simulator;
  const { calls } = venue.fleet;
  // The simulator keeps the unmetered table for its own looks at the view.
  const table = (services.table = venue.fleet.meteredTable());
  await play(venue);
  // Every round of pings costs the same, so one is sent, and counted as often as the pages would send it.
  const [callsBefore, { counts }] = [calls.length, venue];
  const further = sockets ? Math.max(0, Math.floor((minutes * 60_000) / PING_MS) - 1) : 0;
  await venue.sendFromAll({ action: 'ping' });
  const round = calls.slice(callsBefore);
  for (let rounds = 0; rounds < further; rounds++) calls.push(...round);
  counts.socketEvents += further * venue.seats.length;
  counts.posts += further * venue.seats.length;
  await venue.sendFromAll();
  table.close();
  await venue.close();

  const phones = venue.seats.length;
  const { http, socketEvents, posts, reminders, bytesOut } = venue.counts;
  const polls = sockets ? 0 : (phones * minutes * 60_000) / pollMs;
  const callsTo = (prefix: string): typeof calls => calls.filter(({ key }) => key.startsWith(prefix));
  const voiceTurns = callsTo('account#').filter(({ readUnits }) => readUnits > 0).length;
  const unitsAPoll = Math.max(1, ...callsTo('room#').map(({ readUnits }) => readUnits));
  const readUnits = calls.reduce((sum, call) => sum + call.readUnits, polls * unitsAPoll);
  const writeUnits = calls.reduce((sum, call) => sum + call.writeUnits, 0);
  const webEvents = http + socketEvents + reminders;
  const slower = sockets && phones > 0 ? GB_SECONDS.pushing : 1;
  const gbSeconds =
    polls * GB_SECONDS.poll + slower * (webEvents * GB_SECONDS.web + voiceTurns * GB_SECONDS.voice);
  const opened = sockets ? 2 * phones : 0;
  const millionths =
    readUnits * PRICES.readUnit +
    writeUnits * PRICES.writeUnit +
    (polls + webEvents + voiceTurns) * PRICES.invocation +
    gbSeconds * PRICES.gbSecond +
    (polls + http) * PRICES.httpRequest +
    (opened + socketEvents + posts) * PRICES.socketMessage +
    (sockets ? phones * minutes : 0) * PRICES.socketMinute +
    reminders * PRICES.reminder +
    (polls * POLL_KB + bytesOut / 1024) * PRICES.kbOut;
  return {
    requests: polls + http + opened + socketEvents,
    readUnits,
    writeUnits,
    dollarsAThousand: millionths / 1000,
  };
}

export async function costTable(): Promise<string> {
  const rows = [];
  const figures = [];
  const row = (name: string, { requests, readUnits, writeUnits, dollarsAThousand }: Bill): string[] => [
    name,
    ...[requests, readUnits, writeUnits].map((count) => count.toLocaleString('en-US')),
    `$${dollarsAThousand.toFixed(3)}`,
  ];
  for (const game of TYPICAL_GAMES) {
    const pushed = await billOf(game, true);
    rows.push(row(game.name, pushed));
    if (game.minutes === 0) continue;
    const polled = await billOf(game, false);
    rows.push(row('The same, polling', polled));
    const against = (measure: 'requests' | 'dollarsAThousand'): number => pushed[measure] / polled[measure];
    const [short] = game.name.split(',');
    figures.push(
      {
        name: `${short}: requests, against polling`,
        value: against('requests'),
        unit: 'x',
        limit: game.limits?.requests,
      },
      {
        name: `${short}: cost, against polling`,
        value: against('dollarsAThousand'),
        unit: 'x',
        limit: game.limits?.cost,
      },
    );
  }
  const header = ['One game', 'Phone requests', 'Read units', 'Write units', 'A thousand games'];
  return `${markdownTable(header, rows)}\n\n${figureTable(figures)}`;
}
