import type { JSX } from 'preact';
import { listOf } from '../../../../lambda/game/speech';
import type { PartyView, View } from '../../../../lambda/games/convergence/rules/types';
import { spokenPair } from '../../../../lambda/games/convergence/voice/lines/phrases';

function task({ over, rounds, way }: View, { winners, players }: PartyView): string {
  const last = rounds.at(-1);
  if (over) return winners.length > 0 ? `${listOf(winners)} matched!` : 'No match';
  const what = last ? `link ${spokenPair(last)}` : 'pick any word';
  return `${way === 'aloud' ? listOf(players.map(({ name }) => name)) : 'Everyone'}: ${what}`;
}

/** A group's round: what to link, who is still thinking, and what everyone said last time. */
export function PartyRound({ view, party }: { view: View; party: PartyView }): JSX.Element {
  const late = party.players.filter(({ ready }) => !ready).map(({ name }) => name);
  return (
    <section class="party-round" aria-label="This round">
      <h2 aria-live="polite">{task(view, party)}</h2>
      {!view.over && (
        <p class="muted">
          {view.way === 'aloud'
            ? 'Say your words aloud, when Alexa counts down.'
            : `Any two who match win. Waiting for ${listOf(late) || 'another player'}.`}
        </p>
      )}
      <ul>
        {party.said.map(({ name, word }) => (
          <li key={name} data-won={party.winners.includes(name)}>
            <span>{name}</span> <strong>{word}</strong>
          </li>
        ))}
      </ul>
      {view.rounds.length > 0 && (
        <p class="muted">The chain: {view.rounds.slice(-6).map(spokenPair).join(' → ')}</p>
      )}
    </section>
  );
}
