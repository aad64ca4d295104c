import { column, FILL, panel, row, TAP_FEEDBACK, tappable, text, THEME, u } from '../../game/screen/parts';
import type { Component, Drawing, Spell } from '../../game/screen/parts';
import { peg } from '../../game/screen/pegs';
import { capitalized } from '../../game/speech';
import type { Display } from '../../session/exchange';
import { SKILL_NAME } from '../../session/lines';

type Entry = Display['menu'][number];

function card({ id, title, pitch }: Entry, index: number, spell: Spell, height: number): Component {
  const words = column(
    [
      text(spell(title), 6.5, { fontWeight: '700', maxLines: 1 }),
      text(spell(capitalized(pitch)), 4.3, { color: THEME.muted, maxLines: 4 }),
    ],
    { width: u(47), grow: 1, spacing: u(3.5) },
  );
  const face = panel(row([peg(index, u(15)), words], { ...FILL, paddingLeft: u(3.5), paddingRight: u(2) }), {
    ...FILL,
    ...TAP_FEEDBACK,
  });
  return tappable(['play', id], face, { width: '49%', height: u(height), spacing: index % 2 ? u(3) : 0 });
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

/** A screen holds this many games. More go in a list that scrolls, cut through an entry to show that it does. */
const MOST_UNSCROLLED = 4;

export function menuScreen({ menu, question }: Display, spell: Spell): Drawing {
  const scrolls = menu.length > MOST_UNSCROLLED;
  const list = (items: Component[], size: object): Component[] =>
    scrolls ? [{ type: 'Sequence', items, ...size }] : items;
  const cards = menu.map((entry, index) => card(entry, index, spell, scrolls ? 27 : 33));
  const pairs = cards.flatMap((_, at) =>
    at % 2 ? [] : row(cards.slice(at, at + 2), { justifyContent: 'center', spacing: u(3) }),
  );
  const buttons = menu.map((entry, index) => roundButton(entry, index, spell));
  return {
    title: spell(SKILL_NAME),
    status: 'Game night',
    body: column(list(pairs, { width: '100%', height: u(72) }), { justifyContent: 'center' }),
    round: column(
      [
        ...list(buttons, { width: u(66), height: u(64) }),
        text(spell(question), 5, { width: u(58), maxLines: 2, textAlign: 'center', spacing: u(2) }),
      ],
      { alignItems: 'center' },
    ),
  };
}
