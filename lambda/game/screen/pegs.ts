import { type ColorName, COLORS } from '../colors';
import { type Component, THEME } from './parts';

/** Each color has a shape, drawn in a 24 by 24 box, so that color is never the only cue. */
const PEGS: Record<ColorName, { fill: string; shape: string }> = {
  red: { fill: '#ff4757', shape: 'M12 18.5L6.3 12.6A3.6 3.6 0 1 1 12 8.4A3.6 3.6 0 1 1 17.7 12.6Z' },
  green: { fill: '#22c96b', shape: 'M12 5L18.5 16.5H5.5Z' },
  blue: { fill: '#3d94ff', shape: 'M12 4.5L16.1 11.5A4.8 4.8 0 1 1 7.9 11.5Z' },
  yellow: {
    fill: '#ffd83d',
    shape: 'M12 4.5L14 9.5L19.3 9.8L15.2 13.2L16.5 18.4L12 15.5L7.5 18.4L8.8 13.2L4.7 9.8L10 9.5Z',
  },
  purple: { fill: '#a869ff', shape: 'M12 4.5L18 12L12 19.5L6 12Z' },
  orange: {
    fill: '#ff8c26',
    shape: 'M6 12A6 6 0 1 0 18 12A6 6 0 1 0 6 12ZM9.2 12A2.8 2.8 0 1 1 14.8 12A2.8 2.8 0 1 1 9.2 12Z',
  },
  white: { fill: '#ffffff', shape: 'M7 7H17V17H7Z' },
  pink: { fill: '#ff9ad0', shape: 'M10 5.5H14V10H18.5V14H14V18.5H10V14H5.5V10H10Z' },
  teal: { fill: '#1fc8c8', shape: 'M13 5.2A7 7 0 1 0 18.3 15A6 6 0 0 1 13 5.2Z' },
};
const DISC = 'M0 12A12 12 0 1 0 24 12A12 12 0 1 0 0 12Z';

/** For a document's `graphics`. The color is a parameter, so that a list of pegs can be drawn from data. */
export const PEG_GRAPHICS = {
  peg: {
    type: 'AVG',
    version: '1.0',
    width: 24,
    height: 24,
    parameters: ['disc', 'shape'],
    items: [
      { type: 'path', pathData: DISC, fill: '${disc}' },
      { type: 'path', pathData: '${shape}', fill: THEME.night },
    ],
  },
};

/** What `peg` reads. Every screen binds it. */
export const PEG_DATA = { pegs: COLORS.map((color) => [PEGS[color].fill, PEGS[color].shape]) };

/** `color` is an APL expression for an index into COLORS, and `size` is a length. */
export function peg(color: string | number, size: string, more: Record<string, unknown> = {}): Component {
  return {
    type: 'VectorGraphic',
    source: 'peg',
    scale: 'best-fit',
    width: size,
    height: size,
    disc: `\${pegs[${color}][0]}`,
    shape: `\${pegs[${color}][1]}`,
    ...more,
  };
}
