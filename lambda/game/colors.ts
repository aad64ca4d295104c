/** A game with N colors uses the first N. */
export const COLORS = [
  'red',
  'green',
  'blue',
  'yellow',
  'purple',
  'orange',
  'white',
  'pink',
  'teal',
] as const;

export type ColorName = (typeof COLORS)[number];

/** An Echo Button's LED needs values far from a screen's to look like these colors. */
export const BUTTON_HEX: Record<ColorName, string> = {
  red: 'FF0000',
  green: '00FF00',
  blue: '0000FF',
  yellow: 'FFD400',
  purple: '4B0098',
  orange: 'FF3300',
  white: 'FFFFFF',
  pink: 'FF2870',
  teal: '00A0B0',
};
