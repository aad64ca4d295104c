import type { JSX } from 'preact';
import { HIGHEST_NUMBER } from '../../../../lambda/games/secret-agents/rules/settings';

interface Props {
  label: string;
  value: string;
  onInput(value: string): void;
}

export function NumberField({ label, value, onInput }: Props): JSX.Element {
  return (
    <label class="labelled">
      {label}
      <input
        class="field"
        type="number"
        inputMode="numeric"
        required
        min={1}
        max={HIGHEST_NUMBER}
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}

export function TextField({ label, value, onInput, longest }: Props & { longest: number }): JSX.Element {
  return (
    <label class="labelled">
      {label}
      <input
        class="field"
        required
        pattern=".*\S.*"
        maxLength={longest}
        autocomplete="off"
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}

export function Choice<Value extends string>(props: {
  label: string;
  options: [Value, string][];
  value: Value;
  onChange(value: Value): void;
}): JSX.Element {
  return (
    <div class="spy-choice" role="group" aria-label={props.label}>
      {props.options.map(([value, caption]) => (
        <button
          key={value}
          type="button"
          class="button"
          aria-pressed={value === props.value}
          onClick={() => props.onChange(value)}
        >
          {caption}
        </button>
      ))}
    </div>
  );
}
