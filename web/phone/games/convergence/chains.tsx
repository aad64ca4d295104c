import type { RoomView } from '../../../../lambda/phone/views';
import type { JSX } from 'preact';
import { MOST_ROUNDS, type Side, type View } from '../../../../lambda/games/convergence/rules/types';
import { funnel, standing } from '../../../../lambda/games/convergence/voice/lines/phrases';
import { useAway } from '../../shell/use-away';

const SIDES = [0, 1] as const;

function labelOf({ players, side: own }: View, side: Side): string {
  if (side === own) return 'You';
  return players[side]?.name ?? (own === null ? `Player ${side + 1}` : 'Your partner');
}

function stateOf({ players, side: own, word }: View, side: Side, away: number[]): string {
  const player = players[side];
  if (!player) return 'not here yet';
  if (side === own && word) return word;
  if (away.includes(player.seat)) return player.ready ? 'word is in, away' : 'away';
  return player.ready ? 'word is in' : 'thinking';
}

/** Each player's words in a column, the columns closing in round by round. */
export function Chains({ view, most = MOST_ROUNDS }: { view: RoomView<View>; most?: number }): JSX.Element {
  const away = useAway(view);
  return (
    <section class="chains" aria-label="The two chains">
      <h2 aria-live="polite">{standing(view)}</h2>
      <p class="chain-row chain-names">
        {SIDES.map((side) => (
          <span key={side}>{labelOf(view, side)}</span>
        ))}
      </p>
      <ol aria-live="polite">
        {funnel(view, most).map(({ round, words, gap }) => (
          <li
            key={round}
            value={round}
            class={gap === 0 ? 'chain-met' : 'chain-row'}
            style={{ '--gap': gap }}
          >
            <span>{words[0]}</span> {(gap > 0 || words[0] !== words[1]) && <span>{words[1]}</span>}
          </li>
        ))}
      </ol>
      {!view.over && (
        <p class="chain-row chain-open" aria-live="polite">
          {SIDES.map((side) => (
            <span key={side} data-ready={view.players[side]?.ready}>
              {stateOf(view, side, away)}
            </span>
          ))}
        </p>
      )}
    </section>
  );
}
