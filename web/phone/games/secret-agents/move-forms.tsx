import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LONGEST } from '../../../../lambda/games/secret-agents/rules/settings';
import type { AgentView } from '../../../../lambda/games/secret-agents/rules/types';
import type { SeatProps } from '../../game-page';
import { Form } from '../../shell/parts';
import { Choice, NumberField, TextField } from './fields';

interface Draft {
  agent: string;
  text: string;
  setAgent(agent: string): void;
  setText(text: string): void;
  /** Empties the fields once the move is accepted. */
  send(made: object): Promise<void>;
}

function useDraft(move: SeatProps<AgentView>['move']): Draft {
  const [agent, setAgent] = useState('');
  const [text, setText] = useState('');
  async function send(made: object): Promise<void> {
    if (!(await move(made))) return;
    setAgent('');
    setText('');
  }
  return { agent, text, setAgent, setText, send };
}

/** A friend claim is chosen, never implied by an empty field, since a wrong one is costly. */
export function ReportForm({ busy, move }: SeatProps<AgentView>): JSX.Element {
  const [kind, setKind] = useState<'enemy' | 'friend'>('enemy');
  const { agent, text, setAgent, setText, send } = useDraft(move);
  const word = kind === 'enemy' ? text : undefined;
  return (
    <Form class="panel stack" onSubmit={() => send({ type: 'report', agent: Number(agent), word })}>
      <Choice
        label="Kind of report"
        options={[
          ['enemy', 'An enemy'],
          ['friend', 'A friend'],
        ]}
        value={kind}
        onChange={(chosen) => setKind(chosen)}
      />
      <div class="spy-fields">
        <NumberField label="Their number" value={agent} onInput={setAgent} />
        {kind === 'enemy' && (
          <TextField label="Their word" longest={LONGEST.word} value={text} onInput={setText} />
        )}
      </div>
      <button class="button primary" disabled={busy}>
        {kind === 'enemy' ? 'Accuse' : 'Claim a friend'}
      </button>
    </Form>
  );
}

type Task = 'intercept' | 'unmask' | 'message';

const TASKS: [Task, string][] = [
  ['intercept', 'Intercept'],
  ['unmask', 'Unmask'],
  ['message', 'Message'],
];
const SUBMIT: Record<Task, string> = {
  intercept: 'Report the word',
  unmask: 'Name the enemy',
  message: 'Send',
};

export function UndercoverForm({ view, busy, move }: SeatProps<AgentView>): JSX.Element {
  const [chosen, setChosen] = useState<Task>('intercept');
  const { agent, text, setAgent, setText, send } = useDraft(move);
  const tasks = TASKS.filter(([task]) => task !== 'message' || view.settings.messages);
  const type = tasks.some(([task]) => task === chosen) ? chosen : 'intercept';
  const fields = {
    intercept: { word: text },
    unmask: { agent: Number(agent), name: text },
    message: { agent: Number(agent), text },
  };
  const choose = (task: Task): void => {
    setChosen(task);
    setText('');
  };
  return (
    <Form class="panel stack" onSubmit={() => send({ type, ...fields[type] })}>
      <Choice label="What to do" options={tasks} value={type} onChange={choose} />
      <div class="spy-fields">
        {type !== 'intercept' && <NumberField label="Their number" value={agent} onInput={setAgent} />}
        {type === 'intercept' && (
          <TextField label="The word you heard" longest={LONGEST.word} value={text} onInput={setText} />
        )}
        {type === 'unmask' && (
          <label class="labelled">
            Their name
            <select
              class="field"
              required
              value={text}
              onChange={(event) => setText(event.currentTarget.value)}
            >
              <option value="">Choose…</option>
              {view.suspects?.map((name) => (
                <option key={name}>{name}</option>
              ))}
            </select>
          </label>
        )}
        {type === 'message' && (
          <TextField label="Your message" longest={LONGEST.message} value={text} onInput={setText} />
        )}
      </div>
      <button class="button primary" disabled={busy}>
        {SUBMIT[type]}
      </button>
      {view.settings.messages && <Blocking view={view} busy={busy} move={move} />}
    </Form>
  );
}

function Blocking({ view, move }: SeatProps<AgentView>): JSX.Element | null {
  const { inbox, blocked = [] } = view;
  const senders = inbox.flatMap((notice) => (notice.kind === 'message' ? notice.agent : []));
  const agents = [...new Set([...senders, ...blocked])].sort((a, b) => a - b);
  if (agents.length === 0) return null;
  return (
    <div class="cluster">
      {agents.map((agent) => (
        <button
          key={agent}
          type="button"
          class="button small"
          onClick={() => move({ type: blocked.includes(agent) ? 'unblock' : 'block', agent })}
        >
          {blocked.includes(agent) ? 'Unblock' : 'Block'} agent {agent}
        </button>
      ))}
    </div>
  );
}
