import { invite } from '../../game/screen/invite';
import { CENTERED, column, emsOf, FILL, row, text, THEME, u } from '../../game/screen/parts';
import type { Component, Drawing, RoomLink } from '../../game/screen/parts';
import { boardTitle, ranked, type NightView } from '../../rooms/scoreboard';

const ROWS = 5;
const MOST_COLUMNS = 3;

type Player = NightView['players'][number];

function line({ name, points, gained }: Player, leads: boolean, width: number, size: number): Component {
  const color = leads ? THEME.accent : THEME.ink;
  const room = width - size * 3.4;
  return row(
    [
      text(name, Math.max(3, Math.min(size, room / emsOf(name))), {
        color,
        maxLines: 1,
        width: u(room),
        grow: 1,
      }),
      text(gained > 0 ? `+${gained}` : '', size * 0.65, { color: THEME.muted, paddingRight: u(1.5) }),
      text(String(points), size, { color, fontWeight: '700' }),
    ],
    { width: u(width), height: u(size * 1.45) },
  );
}

/** The scoreboard, between games and at the end. */
export function nightScreen(night: NightView, room: RoomLink | undefined): Drawing {
  const players = ranked(night);
  const best = players[0]?.points;
  const lines = (shown: Player[], width: number, size: number): Component[] =>
    shown.map((player) => line(player, player.points === best && best > 0, width, size));
  const joining = room && !night.over ? [column([invite(room, 40)], { ...CENTERED, width: u(46) })] : [];
  const count = Math.min(MOST_COLUMNS, Math.ceil(players.length / ROWS));
  const width = Math.min(80, (joining.length > 0 ? 104 : 150) / count - 6);
  const columns = Array.from({ length: count }, (_, at) =>
    column(lines(players.slice(at * ROWS, (at + 1) * ROWS), width, count > 2 ? 5 : 7), {
      paddingRight: u(6),
    }),
  );
  const more = players.length - count * ROWS;
  const title = boardTitle(night);
  return {
    title,
    status: more > 0 ? `and ${more} more` : undefined,
    body: row([row(columns, { alignItems: 'start' }), ...joining], { ...FILL, justifyContent: 'center' }),
    round: column(
      [
        text(title, Math.min(5.5, 56 / emsOf(title)), { fontWeight: '700', maxLines: 1 }),
        ...lines(players.slice(0, 4), 58, 6),
      ],
      CENTERED,
    ),
  };
}
