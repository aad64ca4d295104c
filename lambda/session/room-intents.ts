import { miss } from '../game/actions';
import { heardNumber } from '../core/numbers';
import { listOf } from '../game/speech';
import type { SessionIntent } from './intents';
import { viewOfRoom } from '../rooms/room';
import { heardRoomCode } from '../rooms/code';
import { NO_ROOM } from './room-steps';
import type { Step } from './steps';
import { dealt, type Turn } from './turn';

const MOST_SEATS_LISTED = 4;

export const ROOM_INTENTS: SessionIntent[] = [
  {
    name: 'JoinRoomIntent',
    samples: [
      'join [the] [room|game|party] {roomCode}',
      'join (room|with|game with|the room with) code {roomCode}',
      '(my|our|the) room code is {roomCode}',
      'join {roomDigits}',
      'join a (room|game|friend)',
    ],
    slots: { roomCode: 'AMAZON.SearchQuery', roomDigits: 'AMAZON.NUMBER' },
    steps: ({ roomCode = '', roomDigits }) => {
      const code = heardRoomCode(roomDigits ?? roomCode);
      if (code) return [{ type: 'join', code }];
      return [
        miss(
          'A room code has five letters and digits. Say join room, then spell it with words, like K for kitten.',
        ),
      ];
    },
  },
  {
    name: 'RoomCodeIntent',
    samples: [
      "(what's|what is|say|repeat|tell me) (the|our) room code",
      '[the|for the] room code',
      'what the room code is',
      "(where's|where is) the link",
      'how do (i|we|phones|people) join',
      '(send|show) [me|us] the (link|q. r. code)',
    ],
    steps: () => [{ type: 'invite' }],
  },
  {
    // In a room, "the code" is the room's. Elsewhere it is the answer.
    name: 'TheCodeIntent',
    samples: ["(what's|what is|tell me|tell us) the code"],
    steps: (_, { room }) => [room ? { type: 'invite' } : { type: 'intent', name: 'GiveUpIntent' }],
  },
  {
    name: 'LinkPhoneIntent',
    samples: ['(link|connect|pair) (my|a) phone'],
    steps: () => [{ type: 'link-phone' }],
  },
  {
    name: 'LockRoomIntent',
    samples: ['lock [the] room'],
    steps: () => [
      {
        type: 'room',
        command: { type: 'lock', locked: true },
        done: 'The room is locked. Nobody new can join.',
      },
    ],
  },
  {
    name: 'UnlockRoomIntent',
    samples: ['unlock [the] room'],
    steps: () => [
      { type: 'room', command: { type: 'lock', locked: false }, done: 'The room is open again.' },
    ],
  },
  {
    name: 'FreeSeatIntent',
    samples: [
      '(free|remove|kick out) [the] {seatName}',
      '(free|remove|kick out) [agent|number] {seatNumber}',
      'free a seat',
      'remove a player',
    ],
    slots: { seatName: 'AMAZON.SearchQuery', seatNumber: 'AMAZON.NUMBER' },
    steps: ({ seatName = '', seatNumber }, turn) => freeSeat(seatNumber ?? seatName, turn),
  },
  {
    // Listed titles are recognised more surely than the free text that a name needs.
    name: 'FreeTitledSeatIntent',
    samples: ['(free|remove|kick out) [the] {seatTitle} [seat]'],
    slots: { seatTitle: 'SeatTitle' },
    steps: ({ seatTitle = '' }, turn) => freeSeat(seatTitle, turn),
  },
  {
    name: 'EndGameIntent',
    samples: ['(end|finish|close) (the|this|our) (game|room|party)', "[the] (party's|party is) over"],
    steps: (_, turn) => {
      const current = dealt(turn);
      if (!current?.scene.room || current.scene.view.over) return [{ type: 'stop' }];
      if (!current.scene.host) return [miss('Only the host can end the game.')];
      const ask = `Shall I end ${current.game.title} for everyone?`;
      return [{ type: 'offer', ask, yes: [{ type: 'room', command: { type: 'end' } }] }];
    },
  },
];

/** "The red code master's seat" and "Red CodeMaster" come out the same. */
function seatKey(name: string): string {
  const words = name.toLowerCase().replace(/['’]s\b|\b(the|seat|player|from|game|room)\b/g, ' ');
  const spelled = words.split(/\s+/).map((word) => heardNumber(word) ?? word);
  return spelled.join('').replace(/s$/, '');
}

function freeSeat(heard: string, turn: Turn): Step[] {
  const current = dealt(turn);
  if (!current || !turn.room) return [miss(NO_ROOM)];
  const { seat, host } = current.scene;
  if (!host) return [miss('Only the host can free a seat.')];
  const seats = current.game.rooms?.seats(viewOfRoom(turn.room, { kind: 'seat', seat, host })) ?? [];
  const found = seats.find(({ names }) => names.some((name) => seatKey(name) === seatKey(heard)));
  if (found) {
    const command = { type: 'remove', seat: found.seat } as const;
    return [
      { type: 'offer', ask: `Remove ${found.names[0]} from the room?`, yes: [{ type: 'room', command }] },
    ];
  }
  if (seats.length === 0) return [miss('Nobody has taken a seat yet.')];
  const names = seats.slice(0, MOST_SEATS_LISTED).map(({ names }) => names[0]);
  return [miss(`Say remove, and who: for example ${listOf(names, 'or')}.`)];
}
