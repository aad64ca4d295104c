import type { GameScreen } from '../../game';
import { invite } from '../../game/screen/invite';
import { CENTERED, column, emsOf, panel, row, text, THEME, u } from '../../game/screen/parts';
import type { Component, Drawing, RoomLink, Spell } from '../../game/screen/parts';
import type { Side, Types, View } from './rules/types';
import { funnel, standing } from './voice/lines/phrases';

const SIDE_COLORS = ['#6fe3ff', '#ff9ad0'];

/** In units. `spread` is the space between the first two words shown. */
interface Layout {
  width: number;
  spread: number;
  size: number;
  rounds: number;
}

function labelOf({ way, players, party }: View, side: Side): string {
  // On phones, the words shown are anybody's.
  if (party)
    return way === 'aloud'
      ? ((party.winners.length > 0 ? party.winners : party.players.map(({ name }) => name))[side] ?? '')
      : '';
  if (way === 'alexa') return side === 0 ? 'You' : 'Alexa';
  return players[side]?.name ?? `Player ${side + 1}`;
}

/** All that a screen may tell of this round. */
function stateOf({ way, players, half, party }: View, side: Side): string {
  if (party && way !== 'aloud')
    return side === 0
      ? `(${party.players.filter(({ ready }) => ready).length} in)`
      : `(${party.players.filter(({ ready }) => !ready).length} thinking)`;
  const player = players[side];
  if (way === 'aloud') return (side === 0 && half) || '?';
  if (way === 'alexa' && side === 1) return '(word is in)';
  if (!player) return '(not here yet)';
  return player.ready ? '(word is in)' : '(thinking)';
}

/** Two texts that face each other across a gap. A long one shrinks to fit. */
function facing(words: string[], gap: number, size: number, width: number, colors = SIDE_COLORS): Component {
  const half = (width - gap) / 2;
  const cells = words.map((word, side) =>
    text(word, Math.min(size, Math.max(3, half / emsOf(word))), {
      width: u(half),
      maxLines: 1,
      color: colors[side],
      textAlign: side === 0 ? 'right' : 'left',
    }),
  );
  return row(cells, { width: u(width), height: u(size * 1.4), justifyContent: 'spaceBetween' });
}

function meeting(both: string[], { size, width }: Layout): Component {
  const words = [...new Set(both)].join(' = ');
  const caption = text(words, Math.min(size * 1.3, (width - 12) / emsOf(words)), {
    color: THEME.night,
    fontWeight: '700',
    maxLines: 1,
    paddingLeft: u(5),
    paddingRight: u(5),
  });
  return panel(caption, { backgroundColor: THEME.accent, borderRadius: u(size), spacing: u(1) });
}

function ending({ won, score, rounds, alexasWord }: View, layout: Layout): Component[] {
  const { size, width } = layout;
  // Players who say only that they matched leave no word to show.
  if (won) return score === rounds.length ? [] : [meeting(["It's a match!"], layout)];
  const words = alexasWord ? `Alexa's word was ${alexasWord}.` : 'That game ended without a match.';
  return [text(words, Math.min(size * 0.8, width / emsOf(words)), { color: THEME.accent, spacing: u(1) })];
}

function chains(view: View, layout: Layout): Component[] {
  const { width, spread, size, rounds } = layout;
  const sides = [0, 1] as const;
  const muted = [THEME.muted, THEME.muted];
  const labels = sides.map((side) => labelOf(view, side));
  const open = sides.map((side) => stateOf(view, side));
  return [
    facing(labels, spread + 4, size * 0.65, width, muted),
    ...funnel(view, rounds).map(({ words, gap }) =>
      gap === 0 ? meeting(words, layout) : facing(words, 4 + gap * spread, size, width),
    ),
    ...(view.over
      ? ending(view, layout)
      : [facing(open, view.rounds.length > 0 ? 6 : spread + 4, size * 0.7, width, muted)]),
  ];
}

function draw(view: View, _: Spell, room?: RoomLink): Drawing {
  const joinable = room && !view.over && (view.party?.open ?? view.players.includes(null)) ? room : undefined;
  const wide = joinable ? { width: 96, spread: 24 } : { width: 144, spread: 56 };
  const board = column(chains(view, { ...wide, size: view.rounds.length < 3 ? 10 : 7, rounds: 5 }), {
    ...CENTERED,
    grow: 1,
  });
  const heading = text(standing(view), 5.5, { fontWeight: '700' });
  const inCircle = joinable
    ? [invite(joinable, 40)]
    : chains(view, { width: 80, spread: 14, size: 6, rounds: 4 });
  return {
    title: 'Convergence',
    status: view.best === null ? standing(view) : `${standing(view)}  ·  Best ${view.best}`,
    buttons:
      !view.over && (view.rounds.length > 0 || view.way === 'alexa')
        ? [{ label: 'Give up', args: ['give-up'] }]
        : [],
    body: row([board, ...(joinable ? [invite(joinable, 50)] : [])]),
    round: column([heading, ...inCircle], CENTERED),
  };
}

/** The screen sends ["give-up"]. */
export const screen: GameScreen<Types> = {
  draw,
  stamp: ({ rounds, over }) => (over ? 'over' : String(rounds.length)),
  tap: ([verb]) => (verb === 'give-up' ? [{ type: 'command', name: 'giveUp' }] : []),
};
