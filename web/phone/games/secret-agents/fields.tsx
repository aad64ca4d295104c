import type { JSX } from 'preact';
import { HIGHEST_NUMBER } from '../../../../lambda/games/secret-agents/rules/settings';
import { Field } from '../../shell/parts';

interface Props {
  label: string;
  value: string;
  onInput(value: string): void;
}

export function NumberField(props: Props): JSX.Element {
  return <Field {...props} type="number" inputMode="numeric" required min={1} max={HIGHEST_NUMBER} />;
}

export function TextField({ longest, ...props }: Props & { longest: number }): JSX.Element {
  return <Field {...props} required pattern=".*\S.*" maxLength={longest} />;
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
