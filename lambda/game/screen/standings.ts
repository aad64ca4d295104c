import { boundText, column, emsOf, escapeText, row, THEME, u, type Component } from './parts';
import { BAR_WIDTH, scrolling } from './scrolling';

export interface Entry {
  name: string;
  points: number | string;
  /** A few characters before the points, such as what the last game brought. */
  note?: string;
  leads?: boolean;
}

interface Layout {
  /** In units. */
  width: number;
  size: number;
  /** An APL expression for the most height that the list may take. */
  height: string;
  columns?: number;
}

const LINE = 1.45;
const GUTTER = 7;

/** Names and their points, down each column in turn. What doesn't fit is scrolled to. */
export function standings(entries: Entry[], { width, size, height, columns = 1 }: Layout): Component {
  const rows = Math.ceil(entries.length / columns);
  const across = Math.floor((width - BAR_WIDTH - GUTTER * (columns - 1)) / columns);
  const lines = entries.map(({ name, points, note = '', leads = false }) => {
    const room = across - size * (emsOf(`${note} ${points}`) + 0.2);
    const fitting = Math.max(3, Math.min(size, Math.floor((10 * room) / emsOf(name)) / 10));
    return [escapeText(name), points, note, fitting, Number(leads)];
  });
  const color = `\${data[4] ? '${THEME.accent}' : '${THEME.ink}'}`;
  const line = row(
    [
      boundText('${data[0]}', 0, { fontSize: '${@u*data[3]}', color, maxLines: 1, width: u(5), grow: 1 }),
      boundText('${data[2]}', size * 0.7, { color: THEME.muted, paddingRight: u(1.5) }),
      boundText('${data[1]}', size, { color, fontWeight: '700' }),
    ],
    { height: u(size * LINE) },
  );
  const table = row([column([line], { data: '${data}', width: u(across), spacing: u(GUTTER) })], {
    data: Array.from({ length: columns }, (_, at) => lines.slice(at * rows, (at + 1) * rows)),
    alignItems: 'start',
  });
  const whole = `@u*${(rows * size * LINE).toFixed(2)}`;
  return scrolling({ type: 'ScrollView', item: table }, `Math.min(${height}, ${whole})`, whole, {
    width: u(width),
  });
}
