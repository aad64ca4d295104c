import type { Echo } from './game-night';

/** The frame's buttons on an Echo's screen: each one's arguments, by its label. */
export function buttonsOn({ screen }: Echo) {
  const found = new Map<string, unknown[]>();
  JSON.stringify(screen?.document, (_, value) => {
    if (value?.item?.type === 'ButtonFace') found.set(value.item.label, value.onPress.arguments);
    return value;
  });
  return found;
}

export const labelsOn = (echo: Echo) => [...buttonsOn(echo).keys()].filter((label) => label !== 'Menu');

/** Taps buttons by their labels, and gives the last reply. */
export async function touch(echo: Echo, ...labels: [string, ...string[]]) {
  const replies = [];
  for (const label of labels) {
    const args = buttonsOn(echo).get(label);
    if (!args) throw new Error(`There is no "${label}" among: ${labelsOn(echo).join(', ')}`);
    replies.push(await echo.tap(args));
  }
  return replies.at(-1)!;
}
