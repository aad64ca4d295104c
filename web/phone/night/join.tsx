import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LONGEST_NAME } from '../../../lambda/game/group';
import type { NightView } from '../../../lambda/rooms/scoreboard';
import type { Send } from '../game-page';
import { Field, Form } from '../shell/parts';

export function NameForm(props: {
  label: string;
  action: string;
  primary?: boolean;
  send(name: string): Promise<boolean>;
}): JSX.Element {
  const [name, setName] = useState('');
  return (
    <Form class="cluster name-form" onSubmit={async () => (await props.send(name)) && setName('')}>
      <Field label={props.label} required maxLength={LONGEST_NAME} value={name} onInput={setName} />
      <button class={props.primary ? 'button primary' : 'button'}>{props.action}</button>
    </Form>
  );
}

/** Someone whom Alexa already knows by name picks it, and keeps their points. */
export function JoinNight({ night, join }: { night: NightView; join: Send }): JSX.Element {
  const unclaimed = night.players.filter(({ phone }) => !phone);
  return (
    <section class="panel stack">
      <h2>Join the game night</h2>
      <p class="muted">Join once, and this phone follows every game.</p>
      {unclaimed.length > 0 && (
        <div class="cluster">
          {unclaimed.map(({ name }) => (
            <button key={name} class="button" onClick={() => join({ name, claim: true })}>
              I’m {name}
            </button>
          ))}
        </div>
      )}
      <NameForm label="Your name" action="Join" primary send={(name) => join({ name })} />
    </section>
  );
}
