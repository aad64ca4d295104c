import { miss, move, offer, type GameScreen } from '../../game';
import { invite } from '../../game/screen/invite';
import {
  boundText,
  CENTERED,
  column,
  emsOf,
  escapeText,
  FILL,
  panel,
  row,
  secondsUntil,
  text,
  THEME,
  u,
} from '../../game/screen/parts';
import type { Component, Drawing, RoomLink, Spell } from '../../game/screen/parts';
import { scrolling } from '../../game/screen/scrolling';
import { standings, standingsParts, type Entry } from '../../game/screen/standings';
import type { FeedItem, PublicView, Result, Standing, Types } from './rules/types';
import { LINES } from './voice/lines/narration';
import { amount, feedText, nameOf, someOf, winnersText } from './voice/lines/notices';

const LEADERS = 20;
const REPORTS = 4;
/** Keeps ten full teams within a response. */
const TEAMMATES = 24;

const CENTER = { textAlign: 'center' };
const PADDED = { ...FILL, paddingLeft: u(3), paddingRight: u(3), paddingTop: u(2) };

function heading(words: string): Component {
  return text(words, 5, { color: THEME.accent, fontWeight: '700', height: u(8) });
}

function leaders(agents: Standing[]): Entry[] {
  const entries = agents.map(({ number, name, score }) => ({
    name: name ? `${number} · ${name}` : `Agent ${number}`,
    points: score,
  }));
  const rest = { name: `and ${agents.length - LEADERS} more`, points: '' };
  return agents.length > LEADERS + 1 ? [...entries.slice(0, LEADERS), rest] : entries;
}

function board(count: number, feed: FeedItem[]): Component[] {
  const quiet = (words: string): Component => text(words, 4.4, { color: THEME.muted });
  const reports = feed
    .slice(0, REPORTS)
    .map((item) => text(feedText(item), 4.4, { height: u(14), maxLines: 2 }));
  const places = count > 0 ? standings(count, 44, 5.2, 'tall - @u*11') : quiet('Scan the code to join.');
  const news = reports.length > 0 ? reports : [quiet('All quiet. Too quiet.')];
  const box = (items: Component[], more: object): Component =>
    panel(column(items, PADDED), { width: u(48), grow: 1, ...more });
  return [
    box([heading('Leaderboard'), places], { width: u(50), grow: 0 }),
    box([heading('Latest reports'), ...news], { spacing: u(3) }),
  ];
}

function clock(endsAt: number): Component {
  const seconds = secondsUntil(endsAt);
  const left = `\${${seconds} > 0 ? Math.ceil(${seconds} / 60) + ' min left' : 'Time is up'}`;
  return boundText(left, 5.5, { ...CENTER, color: THEME.accent, fontWeight: '700' });
}

function classified(): Component {
  const stamp = text('CLASSIFIED', 13, { color: THEME.accent, fontWeight: '700' });
  const promise = text('All will be revealed when the party ends.', 4.6, { ...CENTER, color: THEME.muted });
  return panel(column([stamp, promise], { ...FILL, ...CENTERED }), { width: u(99), grow: 1 });
}

function teamLine({ name, score, agents }: Result['teams'][number]): string {
  const members = agents.map((agent) =>
    agent.name ? `${nameOf(agent)} (${agent.number})` : String(agent.number),
  );
  return `<b>${name}, ${amount(score, 'point')}:</b> ${escapeText(someOf(members, TEAMMATES))}`;
}

function debrief(view: PublicView): Component {
  const lines = view.result?.teams.map(teamLine) ?? [];
  // APL can't tell a list's length, so each team is given the lines that the narrowest screen needs.
  const heights = lines.map((line) => Math.ceil((emsOf(line) * 4.4) / 125) * 5.5 + 2);
  const list = {
    type: 'Sequence',
    data: lines.map((line, index) => [line, heights[index]]),
    item: boundText('${data[0]}', 4.4, { height: '${@u*data[1]}' }),
  };
  const teams = scrolling(list, 'tall - @u*20', `@u*${heights.reduce((sum, height) => sum + height, 0)}`);
  const winners = text(winnersText(view), 6, {
    color: THEME.accent,
    fontWeight: '700',
    maxLines: 2,
    height: u(16),
  });
  return panel(column([winners, teams], PADDED));
}

function draw(view: PublicView, _: Spell, room?: RoomLink): Drawing {
  const { agents, feed = [], playing, over } = view;
  const frame = { title: 'Secret Agents', status: amount(playing, 'agent') };
  if (over) {
    const round = text(winnersText(view), 6, { ...CENTER, width: u(70), maxLines: 6, fontWeight: '700' });
    return { ...frame, body: debrief(view), round };
  }
  const joining = (size: number): Component[] => (room ? [invite(room, size)] : []);
  const entries = leaders(agents ?? []);
  const main = agents ? board(entries.length, feed) : [classified()];
  const round =
    agents && feed.length > 0
      ? [
          heading('Leaderboard'),
          standings(entries.length, 58, 5.6, 'tall - @u*17'),
          text(room?.code ?? '', 6, { color: THEME.accent }),
        ]
      : joining(44);
  return {
    ...frame,
    ...standingsParts(entries),
    buttons: [{ label: 'End the party', args: ['end'] }],
    body: row(
      [
        ...main,
        column(view.endsAt ? [clock(view.endsAt), ...joining(36)] : joining(44), {
          ...CENTERED,
          width: u(45),
          spacing: u(3),
        }),
      ],
      {
        alignItems: 'stretch',
      },
    ),
    round: column(
      view.endsAt
        ? [clock(view.endsAt), ...(agents && feed.length > 0 ? round.slice(1) : joining(36))]
        : round,
      CENTERED,
    ),
  };
}

/** The screen sends ["end"]. */
export const screen: GameScreen<Types> = {
  draw,
  stamp: ({ over }) => (over ? 'over' : ''),
  tap([verb], { view, host }) {
    if (verb !== 'end' || view.over) return [];
    return [host ? offer(LINES.endParty, [move({ type: 'end' })]) : miss(LINES.hostEnds)];
  },
};
