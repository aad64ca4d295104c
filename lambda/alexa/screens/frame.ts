import { QR_GRAPHIC } from '../../game/screen/invite';
import {
  CENTERED,
  column,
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
import type { Component, Drawing } from '../../game/screen/parts';
import { PEG_DATA, PEG_GRAPHICS } from '../../game/screen/pegs';
import { inLocalSpelling } from '../../game/speech';
import type { Display } from '../../session/exchange';

function header({ title, status }: Drawing, room: Display['room']): Component {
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
  screen: Drawing,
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
