import { invite } from '../../game/screen/invite';
import { CENTERED, column, emsOf, FILL, row, text, u } from '../../game/screen/parts';
import type { Drawing, RoomLink } from '../../game/screen/parts';
import { standings, standingsParts } from '../../game/screen/standings';
import { boardTitle, ranked, type NightView } from '../../rooms/scoreboard';

const ROWS = 6;

/** The scoreboard, between games and at the end. */
export function nightScreen(night: NightView, link: RoomLink | undefined): Drawing {
  const room = night.over ? undefined : link;
  const players = ranked(night);
  const entries = players.map(({ name, points, gained }) => ({
    name,
    points,
    note: gained > 0 && !night.over ? `+${gained}` : '',
    leads: points > 0 && points === players[0]?.points,
  }));
  const columns = Math.min(room ? 2 : 3, Math.ceil(entries.length / ROWS));
  const width = Math.min(80 * columns, room ? 106 : 150);
  const title = boardTitle(night);
  const caption = room ? `${title} · ${room.code}` : title;
  return {
    ...standingsParts(entries),
    title,
    body: row(
      [
        ...(columns > 0 ? [standings(entries.length, width, columns > 1 ? 5.8 : 7, 'tall', columns)] : []),
        ...(room ? [{ ...invite(room, columns > 0 ? 38 : 50), spacing: u(5) }] : []),
      ],
      { ...FILL, justifyContent: 'center' },
    ),
    // Until there is a score to show, the circle is of more use to the phones that are joining.
    round:
      room && night.played === 0
        ? invite(room, 44)
        : column(
            [
              text(caption, Math.min(5.5, 56 / emsOf(caption)), {
                fontWeight: '700',
                maxLines: 1,
                height: u(8),
              }),
              standings(entries.length, 62, 5.4, 'tall - @u*9'),
            ],
            CENTERED,
          ),
  };
}
