import { useLayoutEffect, useState } from 'preact/hooks';

/**
 * A settings form's values: the room's own, under the host's edits. Only the edits are reported, and an edit
 * gives way when the room's value changes, so an open form never undoes what was said to Alexa meanwhile.
 */
export function useSettings<Settings extends object>(
  current: Settings,
  onChange: (edits: Partial<Settings>) => void,
): [Settings, (changes: Partial<Settings>) => void] {
  const [held, setHeld] = useState<{ edits: Partial<Settings>; over: Settings }>({
    edits: {},
    over: current,
  });
  const stands = ([name]: [string, unknown]): boolean =>
    held.over[name as keyof Settings] === current[name as keyof Settings];
  const edits = Object.fromEntries(Object.entries(held.edits).filter(stands)) as Partial<Settings>;
  useLayoutEffect(() => onChange(edits), [JSON.stringify(edits)]);
  return [{ ...current, ...edits }, (changes) => setHeld({ edits: { ...edits, ...changes }, over: current })];
}
