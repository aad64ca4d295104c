import { capitalized } from '../../game/speech';
import type { Display } from '../../session/exchange';
import type { Screen, Spell } from './frame';
import {
  column,
  type Component,
  FILL,
  panel,
  row,
  TAP_FEEDBACK,
  tappable,
  text,
  THEME,
  u,
} from '../../game/screen/parts';
import { peg } from '../../game/screen/pegs';

type Entry = Display['menu'][number];

function card({ id, title, pitch }: Entry, index: number, spell: Spell): Component {
  // A pitch is written to be spoken, and here the title is right above it.
  const blurb = capitalized(pitch.replace(`In ${title}, `, ''));
  const words = column(
    [
      text(spell(title), 6.5, { fontWeight: '700', maxLines: 1 }),
      text(spell(blurb), 4.3, { color: THEME.muted, maxLines: 4 }),
    ],
    { width: u(47), grow: 1, spacing: u(3.5) },
  );
  const face = panel(row([peg(index, u(15)), words], { ...FILL, paddingLeft: u(3.5), paddingRight: u(2) }), {
    ...FILL,
    ...TAP_FEEDBACK,
  });
  return tappable(['play', id], face, { width: '49%', height: u(33), spacing: index % 2 ? u(3) : 0 });
}

function roundButton({ id, title }: Entry, index: number, spell: Spell): Component {
  const label = text(spell(title), 7, { fontWeight: '700', spacing: u(3) });
  const face = panel(row([peg(index, u(9)), label], { ...FILL, paddingLeft: u(2) }), {
    ...FILL,
    ...TAP_FEEDBACK,
    borderRadius: u(7),
  });
  return tappable(['play', id], face, { width: u(66), height: u(13), spacing: u(1.5) });
}

/** Has room for four games. */
export function menuScreen({ menu, question }: Display, spell: Spell): Screen {
  const cards = menu.map((entry, index) => card(entry, index, spell));
  const pairs = [cards.slice(0, 2), cards.slice(2)].filter((pair) => pair.length > 0);
  return {
    title: spell('Color Code'),
    status: 'Game night',
    body: column(
      pairs.map((pair) => row(pair, { justifyContent: 'center', spacing: u(3) })),
      { justifyContent: 'center' },
    ),
    round: column(
      [
        ...menu.map((entry, index) => roundButton(entry, index, spell)),
        text(spell(question), 5, { width: u(58), maxLines: 2, textAlign: 'center', spacing: u(2) }),
      ],
      { alignItems: 'center' },
    ),
  };
}
