import { boundText, emsOf, escapeText, row, THEME, u, type Component, type Drawing } from './parts';
import { BAR_WIDTH, scrolling } from './scrolling';

export interface Entry {
  name: string;
  points: number | string;
  /** A few characters before the points, such as what the last game brought. */
  note?: string;
  leads?: boolean;
}

const LINE = 1.45;
const GUTTER = 7;

function layout(): Component {
  const color = `\${data[4] ? '${THEME.accent}' : '${THEME.ink}'}`;
  const cell = (part: number, size: string, more: object): Component =>
    boundText(`\${data[${part}]}`, 0, { fontSize: `\${@u*${size}}`, color, ...more });
  const line = row(
    [
      cell(0, 'Math.max(3, Math.min(size, across/data[3]))', { maxLines: 1, width: u(5), grow: 1 }),
      cell(2, 'size*0.7', { color: THEME.muted, paddingRight: u(1.5) }),
      cell(1, 'size', { fontWeight: '700' }),
    ],
    { width: `\${@u*(across+${GUTTER})}`, height: `\${@u*size*${LINE}}`, paddingRight: u(GUTTER) },
  );
  // The spare unit keeps rounding from pushing a column's last name into the next.
  const table = { type: 'Container', item: line, data: '${entries}', wrap: 'wrap', height: '${whole + @u}' };
  return scrolling({ type: 'ScrollView', item: table }, 'Math.min(space, whole)', `@u*size*${LINE}*rows`);
}

/** What a drawing needs for `standings`. */
export function standingsParts(entries: Entry[]): Pick<Drawing, 'data' | 'layouts'> {
  const lines = entries.map(({ name, points, note = '', leads = false }) => {
    const ems = Math.ceil(emsOf(`${name}  ${note}${points}`) * 10) / 10;
    return [escapeText(name), points, note, ems, Number(leads)];
  });
  return {
    data: { entries: lines },
    layouts: { Standings: { parameters: ['across', 'size', 'rows', 'space'], item: layout() } },
  };
}

/**
 * Names and their points, down each column in turn. What doesn't fit is scrolled to.
 * `width` and `size` are in units, and `space` is an APL expression for the most height that it may take.
 */
export function standings(count: number, width: number, size: number, space: string, columns = 1): Component {
  return {
    type: 'Standings',
    across: Math.floor((width - BAR_WIDTH - GUTTER * (columns - 1)) / columns),
    size,
    rows: Math.ceil(count / columns),
    space: `\${${space}}`,
    width: u(width),
  };
}
