// A migration describes a format that is frozen, so it spells out old names and uses none of today's types.

type Fields = Record<string, unknown>;

/** Rebuilds every object inside a value, innermost first. */
function rewritten(value: unknown, rewrite: (fields: Fields) => Fields): unknown {
  return JSON.parse(JSON.stringify(value), (_, inner: unknown) =>
    typeof inner === 'object' && inner !== null && !Array.isArray(inner) ? rewrite(inner as Fields) : inner,
  );
}

const COMMANDS: Partial<Record<string, string>> = { HintIntent: 'hint', HistoryIntent: 'history' };

/** In format 1, an open offer could name a standard command as a game's own intent. */
export function accountFromFormat1(account: unknown): unknown {
  return rewritten(account, (step) => {
    const name = step.type === 'intent' && COMMANDS[String(step.name)];
    return name ? { ...step, type: 'command', name } : step;
  });
}

/** Format 1 had another name for the field of an `adjusted` event. */
export function roomFromFormat1(room: unknown): unknown {
  return rewritten(room, ({ manner, ...event }) => (manner ? { ...event, adjustment: manner } : event));
}
