import { inLocalSpelling } from '../../game/speech';
import type { Display } from '../../session/exchange';
import { QR_GRAPHIC } from '../../game/screen/invite';
import {
  CENTERED,
  column,
  type Component,
  FILL,
  NOT_ROUND,
  ROUND,
  row,
  STYLES,
  text,
  THEME,
  u,
  UNIT_RESOURCES,
} from '../../game/screen/parts';
import { PEG_DATA, PEG_GRAPHICS } from '../../game/screen/pegs';

/** Gives our own words the locale's spelling. Players' words don't go through it. */
export type Spell = (words: string) => string;

/** What one screen puts in the frame that they all share. */
export interface Screen {
  title: string;
  /** A few words for the top corner, such as the turn. */
  status?: string;
  /** Fills the space between the title and the question: at least 150 by 72 units. */
  body: Component;
  /** Has a round screen to itself: a circle 100 units across. */
  round: Component;
  /** Named values that both layouts can read, so that a long list is sent only once. */
  data?: Record<string, unknown>;
}

function header({ title, status }: Screen, room: Display['room']): Component {
  const corner = [status, room && `Room ${room.code}`].filter(Boolean).join('  ·  ');
  return row([text(title, 6.5, { fontWeight: '700' }), text(corner, 5.5, { color: THEME.muted })], {
    height: u(14),
    justifyContent: 'spaceBetween',
  });
}

function footer(question: string): Component {
  return text(question, question.length > 55 ? 4.2 : 5.2, {
    height: u(14),
    maxLines: 2,
    textAlign: 'center',
    textAlignVertical: 'center',
  });
}

export function documentOf(
  screen: Screen,
  { question, room }: Display,
  locale: string,
): Record<string, unknown> {
  const wide = column(
    [
      header(screen, room),
      { ...screen.body, grow: 1, shrink: 1, height: u(72) },
      footer(inLocalSpelling(question, locale)),
    ],
    { when: NOT_ROUND, ...FILL, paddingLeft: u(5), paddingRight: u(5) },
  );
  const bind = Object.entries({ ...PEG_DATA, ...screen.data }).map(([name, value]) => ({ name, value }));
  const round = column([screen.round], { when: ROUND, ...FILL, ...CENTERED });
  return {
    type: 'APL',
    version: '1.4',
    theme: 'dark',
    background: { type: 'linear', colorRange: [THEME.night, THEME.glow], inputRange: [0, 1], angle: 0 },
    resources: UNIT_RESOURCES,
    styles: STYLES,
    graphics: { ...PEG_GRAPHICS, ...(room && QR_GRAPHIC) },
    mainTemplate: { item: column([wide, round], { ...FILL, bind }) },
  };
}
