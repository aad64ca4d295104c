import { heardNumber, miss, offer, SEAT_TYPE } from '../../game';
import { heardRoomCode } from '../../rooms/code';
import { rosterOf } from '../../rooms/players';
import { memberOf } from '../../rooms/room';
import { normalizeWord, wordKey } from '../../words/normalize';
import { closeMatch } from '../../words/same-word';
import { LINES, ROOM_LINES } from '../lines';
import { night } from '../night/commands';
import { handle } from '../plain-steps';
import type { Step } from '../steps';
import { dealt, gameInFocus, phaseOf, type Turn } from '../turn';
import type { Command } from '.';

const MOST_SEATS_LISTED = 4;

export const ROOM_COMMANDS = {
  JoinRoomIntent: {
    samples: [
      'join [the] [room|game|party] {roomCode}',
      'join (room|with|game with|the room with) code {roomCode}',
      '(my|our|the) room code is {roomCode}',
      'join {roomDigits}',
      'join a (room|game|friend)',
    ],
    slots: { roomCode: 'AMAZON.SearchQuery', roomDigits: 'AMAZON.NUMBER' },
    run: ({ roomCode = '', roomDigits }) => {
      const code = heardRoomCode(roomDigits ?? roomCode);
      return [code ? { type: 'join', code } : miss(ROOM_LINES.notACode)];
    },
  },
  RoomCodeIntent: {
    samples: [
      "(what's|what is|say|repeat|tell me) (the|our) room code",
      '[the|for the] room code',
      'what the room code is',
      'what was (the|that) room code [again]',
      "(what's|what was) the code for the phones",
      "(where's|where is) the link",
      'how do (i|we|phones|people) join',
      '(send|show) [me|us] the (link|q. r. code)',
      '(say|repeat|read|give us|spell) the code [again]',
      "(what's|what is|what was) the (join code|code to join)",
      'what code do (i|we|they) (type|enter|use|need)',
      'how (do|does|can) (i|we|someone|people|they) (join|get in|connect)',
      'how (do|does|can) (he|she|my friend) (join|get in)',
      '(someone|somebody) [else|new] (wants to join|just arrived|needs the code)',
      'what do (i|we|they|people) (type|put) in',
      "(i|we) can't find the link",
    ],
    run: () => [{ type: 'invite' }],
  },
  JoinAddressIntent: {
    samples: [
      "(what's|what is|what was) the (website|web address|address|join link)",
      '(say|spell|repeat|read out|tell us) the (website|web address|address|link)',
      '(what|which) (website|web address) do (i|we|they) (go to|use|type)',
      'where do (i|we) (go to join|sign in)',
      '[the] (web|join) address',
    ],
    run: () => [{ type: 'invite', address: true }],
  },
  // In a room, "the code" is the room's. Elsewhere it is the answer.
  TheCodeIntent: {
    samples: ["(what's|what is|tell me|tell us) the code"],
    run: (_, turn) =>
      (turn.night ? phaseOf(turn) !== 'playing' || !gameInFocus(turn).rooms?.followsOnly : turn.room)
        ? [{ type: 'invite' }]
        : (handle(turn, gameInFocus(turn), gameInFocus(turn).voice.commands.giveUp) ?? [miss(LINES.noGame)]),
  },
  LinkPhoneIntent: { samples: ['(link|connect|pair) (my|a) phone'], run: () => [{ type: 'link-phone' }] },
  LockRoomIntent: {
    samples: ['lock [the] room'],
    run: () => [{ type: 'room', command: { type: 'lock', locked: true }, done: ROOM_LINES.locked }],
  },
  UnlockRoomIntent: {
    samples: ['unlock [the] room'],
    run: () => [{ type: 'room', command: { type: 'lock', locked: false }, done: ROOM_LINES.unlocked }],
  },
  FreeSeatIntent: {
    samples: [
      '(free|remove|kick out) [the] {seatName}',
      '(free|remove|kick out) [agent|number] {seatNumber}',
      'free a seat',
      'remove a player',
    ],
    slots: { seatName: 'AMAZON.SearchQuery', seatNumber: 'AMAZON.NUMBER' },
    run: ({ seatName = '', seatNumber }, turn) => freeSeat(seatNumber ?? seatName, turn),
  },
  // Listed titles are recognised more surely than the free text that a name needs.
  FreeTitledSeatIntent: {
    samples: ['(free|remove|kick out) [the] {seatTitle} [seat]'],
    slots: { seatTitle: SEAT_TYPE },
    run: ({ seatTitle = '' }, turn) => freeSeat(seatTitle, turn),
  },
  EndGameIntent: {
    samples: [
      '(end|finish|close) (the|this|our) (game|room|party)',
      "[the] (party's|party is) over",
      "(time's|time is) up",
      '(wrap|wind) (up|it up) [the party|the game]',
      '(stop|call off) the party',
      'end it for everyone',
      'end {game}',
      '(announce|reveal) the winner',
    ],
    slots: { game: 'GameTitle' },
    run: (_, turn) => {
      const current = dealt(turn);
      if (!current?.context.room || current.context.view.over)
        return turn.night ? night().askToEnd(turn) : [{ type: 'stop' }];
      if (!current.context.host) return [miss(ROOM_LINES.onlyHostEnds)];
      return [offer(ROOM_LINES.endForAll(current.game.title), [{ type: 'room', command: { type: 'end' } }])];
    },
  },
} satisfies Record<string, Command>;

/** "The red code master's seat" and "Red CodeMaster" come out the same. */
function seatKey(name: string): string {
  const words = normalizeWord(name).replace(/'s\b|\b(the|seat|player|from|game|room)\b/g, ' ');
  const spelled = words.split(/\s+/).map((word) => heardNumber(word) ?? word);
  return (wordKey(spelled.join('')) || name).replace(/s$/, '');
}

function freeSeat(heard: string, turn: Turn): Step[] {
  const byName = turn.night && night().remove(turn, heard);
  if (byName && byName[0]?.type !== 'miss') return byName;
  const room = turn.room ?? turn.night;
  if (!room) return [miss(ROOM_LINES.noRoom)];
  const member = memberOf(room, turn.request.deviceKey);
  if (!member?.host) return [miss(ROOM_LINES.onlyHostFrees)];
  const seats = rosterOf(room, member);
  const found =
    seats.find(({ names }) => names.some((name) => seatKey(name) === seatKey(heard))) ??
    seats.find(({ names }) => !/\d/.test(names[0]) && closeMatch(heard, names[0]));
  if (found)
    return [
      offer(ROOM_LINES.remove(found.names[0]), [
        { type: 'room', command: { type: 'remove', seat: found.seat } },
      ]),
    ];
  if (seats.length > 0 && /^(?:every(?:one|body)|all(?:guest|phone)?)$/.test(seatKey(heard)))
    return [
      offer(ROOM_LINES.removeGuests(turn.night !== undefined), [
        { type: 'room', command: { type: 'remove-guests' }, done: ROOM_LINES.guestsRemoved },
      ]),
    ];
  if (byName) return byName;
  if (seats.length === 0) return [miss(ROOM_LINES.noSeats)];
  const names = seats.slice(0, MOST_SEATS_LISTED).map(({ names }) => names[0]);
  return [miss(ROOM_LINES.removeWho(names))];
}
