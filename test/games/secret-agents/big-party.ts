import { randomUUID } from 'node:crypto';
import { shortHash } from '../../../lambda/core/hash';
import { pick, seededRandom } from '../../../lambda/core/random';
import { wordsOf } from '../../../lambda/games/secret-agents/rules/party';
import type { Move, State } from '../../../lambda/games/secret-agents/rules/types';
import type { Room } from '../../../lambda/rooms/room';
import { stepRoom, type RoomCommand } from '../../../lambda/rooms/commands';
import { agentWords } from '../../../lambda/words/decks';

/** Fills a room through the pure room functions. Half of the reports are wrong, which packs worst. */
export function crowded(empty: Room, guests: number, reports: number): Room {
  const random = seededRandom('crowd');
  let room = empty;
  let now = Date.now();
  const send = (key: string, command: RoomCommand) => {
    const step = stepRoom(room, { key, channel: 'phone' }, randomUUID(), command, { now, random });
    if (step.refused) throw new Error(step.refused.message);
    room = step.room;
  };
  const keys = Array.from({ length: guests }, () => shortHash(randomUUID(), 16));
  keys.forEach((key, index) => send(key, { type: 'join', move: { type: 'join', number: index + 1 } }));
  const state = room.state as State;
  for (let count = 0; (room.state as State).reports < reports; count++) {
    now += 1000;
    const target = pick(random, state.agents);
    const word = pick(random, [pick(random, wordsOf(state, target)), pick(random, agentWords())]);
    const move: Move = { type: 'report', agent: target.number, word: random() < 0.2 ? undefined : word };
    send(keys[count % guests]!, { type: 'move', move });
  }
  return room;
}
