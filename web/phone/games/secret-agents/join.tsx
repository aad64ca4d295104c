import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { HIGHEST_NUMBER, LONGEST } from '../../../../lambda/games/secret-agents/rules/settings';
import type { View } from '../../../../lambda/games/secret-agents/rules/types';
import type { JoinProps } from '../../game-page';
import { Form } from '../../shell/parts';
import { Debrief } from './board';
import { NumberField, TextField } from './fields';

export function Join({ view, busy, sit }: JoinProps<View>): JSX.Element {
  const [typed, setTyped] = useState('');
  if (view.over) return <Debrief view={view} />;
  const open = view.settings.mode === 'open';
  return (
    <Form class="panel stack" onSubmit={() => sit(open ? { number: Number(typed) } : { name: typed })}>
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
      <button class="button primary" disabled={busy}>
        {view.status === 'waiting' ? 'Correct it' : 'Get my briefing'}
      </button>
    </Form>
  );
}
