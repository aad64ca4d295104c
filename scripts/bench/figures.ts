export interface Figure {
  name: string;
  value: number;
  unit: string;
  /** The most that it may be. Baselines have none. */
  limit?: number;
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? NaN;
}

export function markdownTable(header: string[], rows: string[][]): string {
  const widths = header.map((title, column) =>
    Math.max(title.length, ...rows.map((row) => row[column]?.length ?? 0)),
  );
  const line = (cells: string[]): string =>
    `| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`;
  return [header, widths.map((width) => '-'.repeat(width)), ...rows].map(line).join('\n');
}

export function figureTable(figures: Figure[]): string {
  const shown = (value: number, unit: string): string =>
    `${Number(value.toPrecision(3))}${unit === 'x' ? '' : ' '}${unit}`.trim();
  const rows = figures.map(({ name, value, unit, limit }) => [
    name,
    shown(value, unit),
    limit === undefined ? '' : `${shown(limit, unit)}${value > limit ? ', MISSED' : ''}`,
  ]);
  return markdownTable(['Measure', 'Result', 'Limit'], rows);
}
