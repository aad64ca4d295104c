// One phone can hold several tokens, at once or in turn. A game's secrets must follow the phone, not the token.

/** Which phone took each of a room's seats. */
export interface Phones {
  phones?: [seat: number, phone: string][];
}

/** As many as a room can have members. */
const MOST_KEPT = 600;

/** A hash of the id that the seat's browser sent. Without one, the seat counts as a phone of its own. */
export function phoneOf({ phones = [] }: Phones, seat: number): string {
  return phones.find(([taken]) => taken === seat)?.[1] ?? `#${seat}`;
}

export function withPhone<Room extends Phones>(room: Room, seat: number, phone: string): Room {
  const entry: [number, string] = [seat, phone];
  return { ...room, phones: [...(room.phones ?? []), entry].slice(-MOST_KEPT) };
}

/** The other seats that this seat's phone has held, even those that have been freed. */
export function samePhone(room: Phones, seat: number): number[] {
  const phone = phoneOf(room, seat);
  const seats = (room.phones ?? []).flatMap(([taken, held]) => (held === phone ? taken : []));
  return [...seats, ...(phone.startsWith('#') ? [Number(phone.slice(1))] : [])].filter(
    (other) => other !== seat,
  );
}
