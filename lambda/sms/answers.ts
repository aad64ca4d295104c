import type { Texts } from '../game/contract';
import type { GameTypes } from '../game/rules';
import { loadRoom, runRoomCommand } from '../play/rooms';
import type { Job } from '../play/services';
import { gameOfRoom, memberOf, viewOfRoom, viewOfSeat, type Caller, type Room } from '../rooms/room';
import { orUnreadable, UNREADABLE, type Stored } from '../store/item';
import type { Texter } from '../store/kinds';
import { leadingCode, LONGEST_TEXT, type TextCommand } from './reading';
import { newsFor } from './sending';

export interface IncomingText {
  id: string;
  from: string;
  body: string;
  optOutType?: string;
}

interface TextReply {
  paragraphs: string[];
  change?: Partial<Texter>;
  /** The text was a move or a look-up, so a person is there. */
  understood?: boolean;
}

/** One text on its way to one room. */
interface Visit {
  job: Job;
  text: IncomingText;
  stored: Stored<Room>;
  texts: Texts<GameTypes>;
}

const HOW_TO_JOIN = 'To play, text JOIN and the room code that your host has, like JOIN K7MPA.';
const CLOSED = `That room has closed. ${HOW_TO_JOIN}`;
const DAMAGED = `That room is damaged, so its host must start a new one. ${HOW_TO_JOIN}`;

const saying = (paragraph: string): TextReply => ({ paragraphs: [paragraph] });
const callerOf = ({ from }: IncomingText): Caller => ({ key: from, channel: 'sms' });

export async function answerText(
  job: Job,
  text: IncomingText,
  command: TextCommand,
  texter: Texter,
): Promise<TextReply> {
  const { code, joining } = texter;
  switch (command.type) {
    case 'join': {
      // A mistyped code must not be taken for a return to the last room.
      const needsNoCode = joining ? !/\d.* |[a-z]\d/i.test(command.rest) : /^\d{0,3}\W*$/.test(command.rest);
      const wanted = command.code ?? (needsNoCode ? (joining ?? code) : undefined);
      if (wanted) return join(job, text, texter, wanted, command.rest);
      return saying(command.rest ? `That is not a room code. ${HOW_TO_JOIN}` : HOW_TO_JOIN);
    }
    case 'other': {
      const typed = leadingCode(command.firstLine);
      if (
        typed.code &&
        (joining ? typed.code === joining : !code) &&
        (await orUnreadable(loadRoom(job, typed.code)))
      )
        return join(job, text, texter, typed.code, typed.rest);
      if (!joining) return code ? play(job, text, code, command) : saying(HOW_TO_JOIN);
      const answer = await join(job, text, texter, joining, command.firstLine);
      // A guest who has a seat elsewhere gets one try, and is then back there.
      return code ? { ...answer, change: { ...answer.change, joining: undefined } } : answer;
    }
    case 'too-long':
      return saying(`That wasn't read: a text can have at most ${LONGEST_TEXT} characters.`);
    default:
      await leave(job, text, code);
      return { paragraphs: [], change: { joining: undefined } };
  }
}

async function visitTo(job: Job, text: IncomingText, code: string): Promise<Visit | string> {
  const stored = await orUnreadable(loadRoom(job, code));
  if (stored === UNREADABLE) return DAMAGED;
  if (!stored) return `There is no room ${code}. Check the code: a room closes after a day without play.`;
  const { texts, title } = gameOfRoom(stored.value);
  return texts
    ? { job, text, stored, texts }
    : `${title} can't be played by text. Join it on the phone page.`;
}

async function join(
  job: Job,
  text: IncomingText,
  texter: Texter,
  code: string,
  rest: string,
): Promise<TextReply> {
  const visit = await visitTo(job, text, code);
  if (typeof visit === 'string') return { ...saying(visit), change: { joining: undefined } };
  const room = visit.stored.value;
  if (room.sealed) return saying('That room is private.');
  const member = memberOf(room, text.from);
  const reading = visit.texts.readJoin(rest, member ? viewOfSeat(room, member) : viewOfRoom(room));
  const { paragraphs, change } =
    'answer' in reading
      ? { paragraphs: reading.answer, change: undefined }
      : await move(visit, member ? 'move' : 'join', reading.move);
  if (!change) {
    const joining = viewOfRoom(room).over || room.locked ? undefined : code;
    return { paragraphs, change: { joining, expiresAt: Math.max(texter.expiresAt, room.expiresAt) } };
  }
  if (texter.code !== code) await leave(job, text, texter.code);
  return { paragraphs, change: { ...change, code, joining: undefined }, understood: true };
}

async function play(
  job: Job,
  text: IncomingText,
  code: string,
  typed: TextCommand & { type: 'other' },
): Promise<TextReply> {
  const visit = await visitTo(job, text, code);
  if (typeof visit === 'string') return saying(visit === DAMAGED ? visit : CLOSED);
  const room = visit.stored.value;
  const member = memberOf(room, text.from);
  if (!member) return saying(`The host has freed your seat. To play again, text JOIN ${code}.`);
  const reading = visit.texts.read(typed.text, viewOfSeat(room, member), typed.firstLine);
  if ('move' in reading) return { ...(await move(visit, 'move', reading.move)), understood: true };
  return { paragraphs: reading.answer, change: { expiresAt: room.expiresAt }, understood: reading.asked };
}

/** A move that was not played brings no `change`. */
async function move(
  { job, text, stored, texts }: Visit,
  type: 'join' | 'move',
  move: unknown,
): Promise<TextReply> {
  const step = await runRoomCommand(job, stored.value.code, callerOf(text), text.id, { type, move }, stored);
  const member = step && memberOf(step.after, text.from);
  if (!member || step.refused) return saying(step?.refused?.message ?? CLOSED);
  const news = newsFor(member, step.before, step.after);
  return {
    paragraphs: news.length > 0 ? news : texts.status(viewOfSeat(step.room, member)),
    change: { expiresAt: step.room.expiresAt },
  };
}

async function leave(job: Job, text: IncomingText, code: string | undefined): Promise<void> {
  const visit = code && (await visitTo(job, text, code));
  if (typeof visit === 'object') await move(visit, 'move', visit.texts.leave);
}
