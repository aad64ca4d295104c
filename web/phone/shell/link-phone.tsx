import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { enter } from './entry';
import { Field, Form } from './parts';
import { useAction } from './use-action';

export function LinkPhone({ code, onLinked }: { code: string; onLinked(token: string): void }): JSX.Element {
  const [pin, setPin] = useState('');
  const { run } = useAction();
  const link = async (): Promise<void> => onLinked((await enter(`/rooms/${code}/link`, { pin })).token);
  return (
    <Form onSubmit={() => run(link)}>
      <p>
        On the Echo that started this game, say <strong>“Alexa, ask Color Code to link my phone.”</strong>{' '}
        This phone then gets the host's controls and your decks.
      </p>
      <Field
        label="The six digits that Alexa says"
        class="field code-input"
        required
        maxLength={12}
        inputMode="numeric"
        autocomplete="one-time-code"
        value={pin}
        onInput={setPin}
      />
      <button class="button primary">Link</button>
    </Form>
  );
}
