import { QR_GRAPHIC } from '../../game/screen/invite';
import {
  bindings,
  boundText,
  CENTERED,
  column,
  emsOf,
  escapeText,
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
import type { Component, Drawing, Spell } from '../../game/screen/parts';
import { PEG_DATA, PEG_GRAPHICS } from '../../game/screen/pegs';
import type { Display } from '../../session/exchange';
import { LABELS } from '../../session/lines';
import { BUTTON_LAYOUTS, buttonRows, inRows, rowsHeight, rowWidth, type Button } from './buttons';

/** Without a body or a round layout, the question has that screen to itself. */
export type Content = Pick<Drawing, 'title'> & Partial<Drawing>;

/** The component that binds every value, for commands that change one. */
export const FRAME_ID = 'frame';

/** How long a device is asked to keep an untouched screen. Its own default is about 30 seconds. */
const IDLE_TIMEOUT_MS = 60 * 60 * 1000;

const LONG_QUESTION = 100;

// In units.
const HEADER = 13;
const WIDE = 150;
const ROUND_HEADER = 10;
const LEAST_ROUND_BODY = 44;

/** The open question, in as large a type as fits `lines` lines. */
function question(asked: string, size: number, width: number, lines: number, more: object = {}): Component {
  return boundText(
    '${question}',
    Math.max(3, Math.min(size, Math.floor((width * lines * 8.8) / emsOf(asked)) / 10)),
    {
      width: u(width),
      lineHeight: 1.1,
      maxLines: lines + 1,
      textAlign: 'center',
      textAlignVertical: 'center',
      ...more,
    },
  );
}

/** Gives a drawing its height, which it can read as `tall`. */
function area(item: Component, height: string, more: object = {}): Component {
  return column([item], { bind: bindings({ tall: height }), height: '${tall}', ...more });
}

function header({ title, status }: Content, { room }: Display, home: Button[]): Component {
  const corner = [status, room && `Room ${room.code}`].filter(Boolean).join('  ·  ');
  // Room is left for a code of wide letters, so that the title is one size in every room.
  const widest = room ? corner.replace(room.code, 'H'.repeat(room.code.length)) : corner;
  const space = WIDE - rowWidth(home, 9) - emsOf(widest) * 5 - 8;
  const size = Math.max(3.5, Math.min(6.5, space / emsOf(title)));
  return row(
    [
      text(title, size, { fontWeight: '700', maxLines: 1, width: u(20), grow: 1 }),
      text(corner, 5, { color: THEME.muted, paddingRight: u(home.length * 3) }),
      buttonRows([home], 9),
    ],
    { height: u(HEADER) },
  );
}

function wideParts({ body }: Content, asked: string, buttons: Button[]): Component[] {
  const rows = inRows(buttons, 12, WIDE);
  if (!body || rows.length > 1) {
    const answers = buttonRows(inRows(buttons, 16, WIDE), 16);
    return [
      column([question(asked, 8, 140, 3, { height: u(34) }), answers], {
        ...CENTERED,
        height: u(76),
        grow: 1,
      }),
    ];
  }
  const beside = WIDE - rowWidth(buttons, 12) - 1;
  const height = beside >= 45 ? 16 : 8 + rowsHeight(rows, 12);
  const footer =
    beside >= 45
      ? row(
          [
            question(asked, 5, beside, 2, {
              grow: 1,
              paddingRight: u(buttons.length > 0 ? 3 : 0),
              textAlign: buttons.length > 0 ? 'left' : 'center',
            }),
            buttonRows(rows, 12),
          ],
          { height: u(height) },
        )
      : column([question(asked, 5, WIDE, 1, { height: u(7) }), buttonRows(rows, 12)], {
          ...CENTERED,
          height: u(height),
        });
  return [area({ ...body, ...FILL }, `viewport.height - @u*${HEADER + height}`), footer];
}

/** The circle narrows toward its foot, so the question goes above the buttons only when it has the screen to itself. */
function roundParts({ round, title }: Content, asked: string, buttons: Button[], top: number): Component[] {
  const rows = inRows(buttons, 10, 66);
  const height = 100 - top - rowsHeight(rows, 10) - 17;
  if (round && height >= LEAST_ROUND_BODY)
    return [
      area(round, `@u*${height}`, { width: '100%', ...CENTERED }),
      buttonRows(rows, 10),
      question(asked, 4.4, 54, 2, { height: u(11) }),
    ];
  const size = inRows(buttons, 12, 80).length > 3 ? 10 : 12;
  const answers = buttonRows(inRows(buttons, size, 80), size);
  return [
    column(
      [
        text(title, Math.min(5, 60 / emsOf(title)), { color: THEME.muted, fontWeight: '700' }),
        question(asked, 6, 74, asked.length > LONG_QUESTION ? 5 : 3, { paddingBottom: u(2) }),
        answers,
      ],
      { ...CENTERED, height: u(76) },
    ),
  ];
}

/** The values that can change on a screen without its being drawn again. */
export function liveValues(content: Content, display: Display, spell: Spell): Record<string, unknown> {
  return { ...content.live, question: escapeText(spell(display.question)) };
}

/** Puts a drawing between the header and the open question, whose answers are its buttons. */
export function documentOf(
  content: Content,
  display: Display,
  spell: Spell,
  live: object,
): Record<string, unknown> {
  const { choices = [], proposed, room } = display;
  const buttons: Button[] = [
    ...choices.map((choice) => ({ ...choice, answers: true })),
    ...(proposed && choices.length > 1 ? [] : (content.buttons ?? [])),
  ].map((button) => ({ ...button, label: spell(button.label) }));
  const asked = spell(display.question);
  const home: Button[] = (display.view ?? display.settingUp) ? [{ label: LABELS.menu, args: ['menu'] }] : [];

  const wide = column([header(content, display, home), ...wideParts(content, asked, buttons)], {
    when: NOT_ROUND,
    ...FILL,
    paddingLeft: u(5),
    paddingRight: u(5),
  });
  const crown = column([buttonRows([home], 8)], { height: u(ROUND_HEADER), paddingTop: u(0.5) });
  const round = column([crown, ...roundParts(content, asked, buttons, ROUND_HEADER)], {
    when: ROUND,
    ...FILL,
    alignItems: 'center',
  });
  const bind = Object.entries({ ...PEG_DATA, ...content.data, ...live }).map(([name, value]) => ({
    name,
    value,
  }));
  return {
    type: 'APL',
    version: '1.4',
    theme: 'dark',
    settings: { idleTimeout: IDLE_TIMEOUT_MS },
    background: { type: 'linear', colorRange: [THEME.night, THEME.glow], inputRange: [0, 1], angle: 0 },
    resources: UNIT_RESOURCES,
    styles: STYLES,
    layouts: { ...BUTTON_LAYOUTS, ...content.layouts },
    graphics: { ...PEG_GRAPHICS, ...(room && QR_GRAPHIC) },
    mainTemplate: { item: column([wide, round], { id: FRAME_ID, ...FILL, bind }) },
  };
}
