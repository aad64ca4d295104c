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

interface Seated {
  seat?: number;
  name?: string | null;
  cover?: { name: string };
}

interface RoomOfFormat1 {
  members: { seat: number }[];
  /** Each game kept its own list of who was playing, under one of these names. */
  state?: Partial<Record<'seats' | 'players' | 'agents', (Seated | null)[]>>;
}

/** In format 1 the games kept the players' names, and an `adjusted` event had another name for its field. */
export function roomFromFormat1(old: unknown): unknown {
  const room = rewritten(old, ({ manner, ...event }) =>
    manner ? { ...event, adjustment: manner } : event,
  ) as RoomOfFormat1;
  const { seats = [], players = [], agents = [] } = room.state ?? {};
  const names = new Map(
    [...seats, ...players, ...agents].map((one) => [one?.seat, one?.name ?? one?.cover?.name]),
  );
  return { ...room, members: room.members.map((member) => ({ ...member, name: names.get(member.seat) })) };
}
