import type { JSX } from 'preact';
import type { PublicView, Standing } from '../../../../lambda/games/secret-agents/rules/types';
import { amount, feedText, winnersText } from '../../../../lambda/games/secret-agents/voice/lines/notices';
import { firstOf, More } from '../../shell/parts';

const LEADERS_ON_SCREEN = 11;
const REPORTS_ON_SCREEN = 8;
/** Beyond this, the finale's type would be too small for a television. */
const AGENTS_ON_SCREEN = 60;

export function Leaderboard(props: { agents: Standing[]; most: number; you?: number }): JSX.Element {
  const { agents, most, you } = props;
  const shown = firstOf(agents, most, ({ number }) => number === you);
  return (
    <section class="spy-list">
      <h2>Leaderboard</h2>
      {agents.length === 0 && <p class="muted">Waiting for the first agent.</p>}
      <ol class="spy-leaders">
        {shown.map(({ number, name, score }) => (
          <li key={number} aria-current={number === you}>
            <span class="muted">{1 + agents.findIndex((agent) => agent.score === score)}</span>
            <span>
              {name ? `${name}, agent` : 'Agent'} {number}
            </span>
            <strong>{score}</strong>
          </li>
        ))}
      </ol>
      <More count={agents.length - shown.length} />
    </section>
  );
}

export function Debrief(props: { view: PublicView; you?: number; most?: number }): JSX.Element {
  const { view, you, most = Infinity } = props;
  const each = most / (view.result?.teams.length ?? 1);
  return (
    <section class="spy-debrief">
      <h2>{winnersText(view)}</h2>
      <div class="spy-teams">
        {view.result?.teams.map(({ name, score, words, agents }) => (
          <section key={name}>
            <h3>
              {name} <span class="muted">{amount(score, 'point')}</span>
            </h3>
            {words.length > 0 && <p class="muted">{words.join(', ')}</p>}
            <ul>
              {firstOf(agents, each).map((agent) => (
                <li key={agent.number} aria-current={agent.number === you}>
                  {agent.name ? `${agent.name}, agent` : 'Agent'} {agent.number}{' '}
                  <strong>({agent.score})</strong>
                  {agent.left && <em class="muted"> left</em>}
                </li>
              ))}
            </ul>
            <More count={agents.length - firstOf(agents, each).length} />
          </section>
        ))}
      </div>
    </section>
  );
}

export function Screen({ view }: { view: PublicView }): JSX.Element {
  const { agents, feed = [], playing } = view;
  if (view.over) return <Debrief view={view} most={AGENTS_ON_SCREEN} />;
  if (!agents) {
    return (
      <div class="spy-classified">
        <p class="spy-stamp">Classified</p>
        <h2>{amount(playing, 'agent')} undercover</h2>
        <p class="muted">All will be revealed when the party ends.</p>
      </div>
    );
  }
  return (
    <div class="spy-screen">
      <Leaderboard agents={agents} most={LEADERS_ON_SCREEN} />
      <section class="spy-list">
        <h2>Latest reports</h2>
        {feed.length === 0 && <p class="muted">All quiet. Too quiet.</p>}
        <ul class="spy-feed">
          {feed.slice(0, REPORTS_ON_SCREEN).map((item) => (
            <li key={item.n} data-color={item.kind.startsWith('wrong') ? 'red' : 'green'}>
              {feedText(item)}
            </li>
          ))}
        </ul>
      </section>
    </div>
  );
}
