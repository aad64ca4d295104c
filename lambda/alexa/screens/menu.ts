import { COLORS } from '../../game/colors';
import {
  column,
  emsOf,
  FILL,
  panel,
  row,
  TAP_FEEDBACK,
  tappable,
  text,
  THEME,
  u,
} from '../../game/screen/parts';
import type { Component, Drawing, Spell } from '../../game/screen/parts';
import { peg } from '../../game/screen/pegs';
import { scrolling } from '../../game/screen/scrolling';
import { capitalized } from '../../game/speech';
import type { Display } from '../../session/exchange';
import { SKILL_NAME } from '../../session/lines';

type Entry = Display['menu'][number];

const ROUND_ENTRY = 13.5;

function card({ id, title, pitch }: Entry, index: number, spell: Spell): Component {
  const words = column(
    [
      text(spell(title), Math.min(6.2, 50 / emsOf(title)), { fontWeight: '700', maxLines: 1 }),
      text(spell(capitalized(pitch)), 3.9, { color: THEME.muted, maxLines: 4, lineHeight: 1.15 }),
    ],
    { width: u(47), grow: 1, spacing: u(3.5) },
  );
  const face = panel(
    row([peg(index % COLORS.length, u(13)), words], { ...FILL, paddingLeft: u(3.5), paddingRight: u(2) }),
    {
      ...FILL,
      ...TAP_FEEDBACK,
    },
  );
  return tappable(['play', id], face, { width: '49.2%', height: '100%' });
}

function roundButton({ id, title }: Entry, index: number, spell: Spell): Component {
  const label = text(spell(title), Math.min(6, 42 / emsOf(title)), { fontWeight: '700', spacing: u(2.5) });
  const face = panel(row([peg(index % COLORS.length, u(8)), label], { ...FILL, paddingLeft: u(2) }), {
    ...FILL,
    ...TAP_FEEDBACK,
    borderRadius: u(7),
  });
  return tappable(['play', id], face, { width: '100%', height: u(ROUND_ENTRY), paddingBottom: u(1.5) });
}

/** A screen holds this many games. More go in a list that scrolls. */
const MOST_UNSCROLLED = 4;

export function menuScreen({ menu }: Display, spell: Spell): Drawing {
  const scrolls = menu.length > MOST_UNSCROLLED;
  const list = (items: Component[], height: number, width: string): Component =>
    scrolls
      ? scrolling({ type: 'Sequence', items }, 'tall', `@u*${items.length * height}`, { width })
      : column(items, { width, justifyContent: 'center' });
  const height = scrolls ? 30 : 35;
  const cards = menu.map((entry, index) => card(entry, index, spell));
  const pairs = cards.flatMap((_, at) =>
    at % 2
      ? []
      : row(cards.slice(at, at + 2), {
          justifyContent: 'spaceBetween',
          height: u(height),
          paddingBottom: u(2),
        }),
  );
  const buttons = menu.map((entry, index) => roundButton(entry, index, spell));
  return {
    title: spell(SKILL_NAME),
    status: 'Game night',
    body: list(pairs, height, '100%'),
    round: list(buttons, ROUND_ENTRY, u(60)),
  };
}
