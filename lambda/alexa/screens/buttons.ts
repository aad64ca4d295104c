import {
  column,
  emsOf,
  escapeText,
  FILL,
  panel,
  row,
  TAP_FEEDBACK,
  tappable,
  THEME,
  u,
} from '../../game/screen/parts';
import type { Component, ScreenButton } from '../../game/screen/parts';

/** An answer to the open question stands out from a game's other buttons. */
export interface Button extends ScreenButton {
  answers?: boolean;
}

const GAP = 2;
const TYPE_SHARE = 0.4;

/** For a document's `layouts`, so that a dozen buttons cost few bytes. */
export const BUTTON_LAYOUTS = {
  ButtonFace: {
    parameters: ['label', 'size', 'solid'],
    item: panel(
      {
        type: 'Text',
        text: '${label}',
        ...FILL,
        fontSize: `\${@u*size*${TYPE_SHARE}}`,
        fontWeight: '700',
        color: `\${solid ? '${THEME.night}' : '${THEME.ink}'}`,
        textAlign: 'center',
        textAlignVertical: 'center',
      },
      {
        ...FILL,
        ...TAP_FEEDBACK,
        borderRadius: '${@u*size/2}',
        backgroundColor: `\${solid ? '${THEME.accent}' : '${THEME.line}'}`,
      },
    ),
  },
};

function widthOf({ label }: Button, height: number): number {
  const least = /^\d+$/.test(label) ? height : height * 1.75;
  return Math.ceil(Math.max(least, emsOf(label) * height * TYPE_SHARE + height * 0.5));
}

/** The units that these take side by side. */
export function rowWidth(buttons: Button[], height: number): number {
  return buttons.reduce((sum, button) => sum + widthOf(button, height) + GAP, -GAP);
}

/** Breaks buttons into the fewest rows of `width` units, as evenly as they go. */
export function inRows(buttons: Button[], height: number, width: number): Button[][] {
  const fill = (limit: number): Button[][] =>
    buttons.reduce<Button[][]>((rows, button) => {
      const longer = [...(rows.at(-1) ?? []), button];
      return rowWidth(longer, height) <= limit ? [...rows.slice(0, -1), longer] : [...rows, [button]];
    }, []);
  let limit = width;
  while (limit > height && fill(limit - GAP).length === fill(width).length) limit -= GAP;
  return fill(limit);
}

export const rowsHeight = (rows: Button[][], height: number): number => rows.length * (height + GAP);

export function buttonRows(rows: Button[][], height: number): Component {
  const drawn = (button: Button): Component =>
    tappable(
      button.args,
      { type: 'ButtonFace', label: escapeText(button.label), size: height, solid: button.answers === true },
      { width: u(widthOf(button, height)), height: u(height), spacing: u(GAP) },
    );
  return column(
    rows.map((buttons) => row(buttons.map(drawn), { height: u(height + GAP) })),
    { alignItems: 'center', shrink: 0 },
  );
}
