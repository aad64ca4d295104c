import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { HIGHEST_NUMBER, LONGEST } from '../../../../lambda/games/secret-agents/rules/settings';
import type { View } from '../../../../lambda/games/secret-agents/rules/types';
import type { JoinProps } from '../../game-page';
import { Field, Form } from '../../shell/parts';
import { Debrief } from './board';
import { NumberField, TextField } from './fields';

export function Join({ view, busy, sit }: JoinProps<View>): JSX.Element {
  const [typed, setTyped] = useState('');
  const [name, setName] = useState(view.me?.name ?? '');
  if (view.over) return <Debrief view={view} />;
  const open = view.settings.mode === 'open';
  if (view.night && view.status !== 'waiting')
    return (
      <section class="panel stack">
        <h2>Report for duty</h2>
        <p class="muted">You’ll get an agent number, a secret team and its code words.</p>
        <button class="button primary" disabled={busy} onClick={() => sit({})}>
          Get my briefing
        </button>
      </section>
    );
  return (
    <Form
      class="panel stack"
      onSubmit={() => sit(open ? { number: Number(typed), name: name.trim() || undefined } : { name: typed })}
    >
      <h2>{view.status === 'waiting' ? `Wrong ${open ? 'number' : 'name'}?` : 'Report for duty'}</h2>
      <p class="muted">
        {open
          ? `Pick a number from 1 to ${HIGHEST_NUMBER}, and wear it where everyone can see.`
          : 'Give the name that the others know you by. Your number will be a secret.'}
      </p>
      {open ? (
        <NumberField label="Your agent number" value={typed} onInput={setTyped} />
      ) : (
        <TextField label="Your name" longest={LONGEST.name} value={typed} onInput={setTyped} />
      )}
      {open && (
        <Field
          label="A name for the leaderboard, if you like"
          maxLength={LONGEST.name}
          value={name}
          onInput={setName}
        />
      )}
      <button class="button primary" disabled={busy}>
        {view.status === 'waiting' ? 'Correct it' : 'Get my briefing'}
      </button>
    </Form>
  );
}
