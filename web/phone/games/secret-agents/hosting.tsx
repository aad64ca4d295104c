import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  DEFAULT_SETTINGS,
  MOST_POINTS,
  POINT_NAMES,
} from '../../../../lambda/games/secret-agents/rules/settings';
import type {
  Options,
  Settings as PartySettings,
  View,
} from '../../../../lambda/games/secret-agents/rules/types';
import { POINT_LABELS } from '../../../../lambda/games/secret-agents/voice/lines/notices';
import type { SeatProps, SettingsProps } from '../../game-page';
import { ConfirmButton, Problem, Toggle } from '../../shell/parts';
import { useSettings } from '../../shell/use-settings';
import { Choice } from './fields';

/** It shows the saved value whenever it isn't being edited, so a refused one never stays. */
function PointsField(props: { label: string; saved: number; save(points: number): unknown }): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const [unfit, setUnfit] = useState(false);
  async function commit(field: HTMLInputElement): Promise<void> {
    setUnfit(!field.validity.valid);
    if (field.validity.valid) await props.save(field.valueAsNumber);
    setTyped(undefined);
  }
  return (
    <>
      <label class="spread spy-points">
        {props.label}
        <input
          class="field"
          type="number"
          required
          min={0}
          max={MOST_POINTS}
          value={typed ?? props.saved}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onChange={(event) => commit(event.currentTarget)}
        />
      </label>
      {unfit && (
        <Problem
          text={`Points are a whole number from 0 to ${MOST_POINTS}, so that stays at ${props.saved}.`}
        />
      )}
    </>
  );
}

function OptionFields(props: {
  settings: PartySettings;
  change(changes: Partial<Options>): unknown;
}): JSX.Element {
  const { settings, change } = props;
  const toggle = (name: 'approval' | 'messages', label: string): JSX.Element => (
    <Toggle label={label} on={settings[name]} onChange={(on) => change({ [name]: on })} />
  );
  return (
    <>
      <label class="spread">
        Length
        <select
          class="field"
          value={settings.minutes ?? 0}
          onChange={(event) => change({ minutes: Number(event.currentTarget.value) })}
        >
          {[...new Set([0, 15, 30, 60, 120, settings.minutes ?? 0])].map((minutes) => (
            <option key={minutes} value={minutes}>
              {minutes > 0 ? `${minutes} minutes` : 'No limit'}
            </option>
          ))}
        </select>
      </label>
      {toggle('approval', 'Approve new agents')}
      {settings.mode === 'undercover' ? (
        toggle('messages', 'Allow messages')
      ) : (
        <details>
          <summary>Points</summary>
          {POINT_NAMES.map((name) => (
            <PointsField
              key={name}
              label={POINT_LABELS[name]}
              saved={settings[name]}
              save={(points) => change({ [name]: points })}
            />
          ))}
        </details>
      )}
    </>
  );
}

/** A room that exists has its options among the host's controls, so a rematch asks only for the mode. */
export function Settings({ view, onChange }: SettingsProps<View>): JSX.Element {
  const [settings, change] = useSettings(view?.settings ?? DEFAULT_SETTINGS, onChange);
  return (
    <>
      <Choice
        label="Kind of game"
        options={[
          ['open', 'Open'],
          ['undercover', 'Undercover'],
        ]}
        value={settings.mode}
        onChange={(mode) => change({ mode })}
      />
      <p class="muted">
        {settings.mode === 'open'
          ? 'For 4 to 200 guests, who wear their numbers and play in teams.'
          : 'For 10 to 15 friends, whose numbers are secret.'}
      </p>
      {!view && <OptionFields settings={settings} change={change} />}
    </>
  );
}

export function Host({ view, move }: SeatProps<View>): JSX.Element | null {
  if (view.over) return null;
  const waiting = view.guests?.filter(({ status }) => status === 'waiting') ?? [];
  return (
    <>
      {waiting.length > 0 && (
        <>
          <h3>Waiting for approval</h3>
          <ul class="rows">
            {waiting.map(({ seat, label }) => (
              <li key={seat}>
                <button class="button small primary" onClick={() => move({ type: 'approve', seat })}>
                  Let in {label}
                </button>
              </li>
            ))}
          </ul>
        </>
      )}
      <h3>This party</h3>
      <OptionFields settings={view.settings} change={(changes) => move({ type: 'configure', ...changes })} />
      {view.settings.mode === 'undercover' && (
        <ConfirmButton
          label="Send new code words"
          ask="Replace everyone's word?"
          onConfirm={() => move({ type: 'new-words' })}
        />
      )}
    </>
  );
}
