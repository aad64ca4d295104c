import type { JSX } from 'preact';
import { capitalized } from '../../../../lambda/game/speech';
import { otherTeam } from '../../../../lambda/games/code-words/rules/options';
import { seatFault } from '../../../../lambda/games/code-words/rules/seats';
import type { View } from '../../../../lambda/games/code-words/rules/types';
import type { SeatProps } from '../../game-page';
import { NameForm } from '../../night/join';

/** Nobody sees the key until they take the job, so it can still go to someone else. */
export function JobOffer({ view, move }: SeatProps<View>): JSX.Element | null {
  const { you, lineup, settings, seats, keyOnCard, over } = view;
  const master = lineup?.teams.find(({ team }) => team === you?.team)?.master;
  if (
    !you ||
    !master ||
    over ||
    seatFault({ ...you, role: 'master' }, { options: settings, seats, keyOnCard })
  )
    return null;
  const isMine = master === you.name;
  return (
    <div class="spread">
      <span>{isMine ? 'It’s your turn to be CodeMaster.' : `${master} is next to be CodeMaster.`}</span>
      <button
        class={isMine ? 'button primary' : 'button small'}
        onClick={() => move({ type: 'sit', team: you.team, role: 'master' })}
      >
        {isMine ? 'Show me the key' : 'I’ll do it instead'}
      </button>
    </div>
  );
}

export function Teams({ view: { lineup, settings } }: { view: View }): JSX.Element | null {
  if (!lineup || settings.mode !== 'teams') return null;
  return (
    <div class="word-teams">
      {lineup.teams.map(({ team, name, players, master }) => (
        <p key={team} data-color={team}>
          <strong>{name ? `${name} (${team})` : capitalized(team)}:</strong>{' '}
          {players
            .map((player) => (player.name === master ? `${player.name} (CodeMaster)` : player.name))
            .join(', ')}
        </p>
      ))}
    </div>
  );
}

export function HostTeams({ view, move }: SeatProps<View>): JSX.Element | null {
  const { lineup, settings, over, seats } = view;
  if (!lineup) {
    return over && seats.some(({ role }) => role === 'master') ? (
      <button class="button" onClick={() => move({ type: 'pass-job' })}>
        Pass the CodeMasters’ job on before the rematch
      </button>
    ) : null;
  }
  if (settings.mode !== 'teams') return null;
  return (
    <details>
      <summary>Change or name the teams</summary>
      <div class="stack">
        {lineup.teams.map(({ team, players }) => (
          <div key={team} class="stack">
            <NameForm
              label={`A name for ${capitalized(team)}`}
              action="Name it"
              send={(name) => move({ type: 'name-team', team, name })}
            />
            <div class="cluster">
              {players.map(({ seat, name }) => (
                <button
                  key={seat}
                  class="button small"
                  onClick={() => move({ type: 'assign', seat, team: otherTeam(team) })}
                >
                  {name} to {capitalized(otherTeam(team))}
                </button>
              ))}
            </div>
          </div>
        ))}
      </div>
    </details>
  );
}
