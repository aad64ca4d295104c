import { Hono } from 'hono';
import { generate } from 'lean-qr';
import { toPngBuffer } from 'lean-qr/extras/node_export';
import * as z from 'zod/mini';
import { shortHash } from '../core/hash';
import { textField } from '../game/fields';
import { LONGEST_NAME } from '../game/group';
import { allGames } from '../games/registry';
import { findMatch } from '../play/matchmaking';
import { createRoom, runRoomCommand } from '../play/rooms';
import { roomUrl } from '../rooms/code';
import type { RoomCommand } from '../rooms/commands';
import { NO_GAME } from '../rooms/match';
import { NO_MATCHMAKING } from '../rooms/matching';
import { phoneOf } from '../rooms/phones';
import { isSeated } from '../rooms/players';
import { hasSeen } from '../rooms/recent';
import { gameOfRoom, memberOf, type Caller, type Member, type Room } from '../rooms/room';
import type { Stored } from '../store/item';
import { expiredError, findRoom, findSeat } from './admission';
import { commandOf, moveIdOf, settingsOf } from './commands';
import { pastedLosses } from './deck-routes';
import { HttpError, refusalError, valueOf } from './errors';
import { entryToken, fieldsOf, jsonOf, newToken, phoneCaller, tokenOf } from './request';
import type { WebContext, WebEnv } from './request';
import { publicView, seatView, sendView } from './views';

async function runCommand(
  context: WebContext,
  stored: Stored<Room>,
  caller: Caller,
  id: string,
  command: RoomCommand,
): Promise<Room> {
  const step = await runRoomCommand(context.var.job, stored.value.code, caller, id, command, stored);
  if (!step) throw expiredError();
  if (step.refused) throw refusalError(step.refused);
  return step.room;
}

async function enter(
  context: WebContext,
  entryOf: (json: unknown, room: Room) => RoomCommand,
): Promise<Response> {
  const json = await jsonOf(context);
  const stored = await findRoom(context, 'read');
  const entry = entryOf(json, stored.value);
  const move = entry.type === 'join' ? entry.move : undefined;
  const sender = senderOf(context, stored.value);
  if (move !== undefined && sender && isOwnSeat(stored.value, sender, move)) {
    await runCommand(context, stored, sender, newToken(), { type: 'move', move });
    return context.json({ token: tokenOf(context) });
  }
  const token = entryToken(json);
  const phone = phoneIn(json, stored.value, sender);
  await runCommand(context, stored, phoneCaller(token), '', {
    ...entry,
    ...(entry.type === 'join' && { phone, byHost: sender?.host }),
  });
  return context.json({ token });
}

/** A player's token sent along marks the same phone too. The host's doesn't, since it may be seating others. */
function phoneIn(json: unknown, room: Room, sender: Member | undefined): string | undefined {
  const { phone } = fieldsOf(json, { phone: z.optional(textField(200)) });
  if (phone) return shortHash(`${room.code} ${phone}`, 8);
  return sender && !sender.host ? phoneOf(room, sender.seat) : undefined;
}

/** The host's token is never a player's: the host plays by taking a seat of their own. */
function isOwnSeat(room: Room, member: Member, move: unknown): boolean {
  const { rooms } = gameOfRoom(room);
  // A phone that is passed round may add another player, under another name.
  return (
    !member.host &&
    (room.night !== undefined ||
      rooms.playersReturn === true ||
      !isSeated(room, member) ||
      (member.follows === true && rooms.nameIn?.(move) === undefined))
  );
}

function senderOf(context: WebContext, room: Room): Member | undefined {
  const token = tokenOf(context);
  return token === undefined ? undefined : memberOf(room, phoneCaller(token).key);
}

export function roomRoutes(): Hono<WebEnv> {
  const app = new Hono<WebEnv>();

  app.post('/', async (context) => {
    const json = await jsonOf(context);
    const ids = allGames().flatMap(({ id, rooms }) => (rooms && !rooms.followsOnly ? id : []));
    const { night } = fieldsOf(json, { night: z.optional(z.boolean()) });
    const { game } = night ? { game: NO_GAME } : fieldsOf(json, { game: z.enum(ids) });
    const token = newToken();
    const deal = { game, settings: settingsOf(json, { game }) };
    const { room, refused } = await createRoom(context.var.job, deal, phoneCaller(token));
    if (refused) throw refusalError(refused);
    return context.json({ code: room.code, token, ...pastedLosses(json) });
  });

  app.get('/:code', async (context) => {
    if (tokenOf(context) === undefined)
      return sendView(context, publicView((await findRoom(context, 'peek')).value));
    const { stored, member } = await findSeat(context, 'peek');
    return sendView(context, seatView(stored.value, member));
  });

  app.post('/:code/seats', (context) =>
    enter(context, (json, room) => ({
      type: 'join',
      move: valueOf(gameOfRoom(room).rooms.parseSeat(json)),
    })),
  );

  app.post('/:code/players', (context) =>
    enter(context, (json) => ({
      type: 'join',
      ...fieldsOf(json, { name: textField(LONGEST_NAME), claim: z.optional(z.boolean()) }),
    })),
  );

  app.post('/:code/link', (context) =>
    enter(context, (json) => ({
      type: 'link',
      pin: fieldsOf(json, { pin: textField(20) }).pin.replace(/[\s,.-]/g, ''),
    })),
  );

  app.post('/:code/moves', async (context) => {
    const json = await jsonOf(context);
    const { stored, member } = await findSeat(context, 'read');
    const id = moveIdOf(json);
    const command = await commandOf(json, context.var.job, stored.value, member);
    const view = seatView(await runCommand(context, stored, member, id, command), member);
    return sendView(context, { ...view, ...(command.type === 'rematch' && pastedLosses(json)) });
  });

  app.get('/:code/moves/:id', async (context) => {
    const { member } = await findSeat(context, 'read');
    return context.json({ landed: hasSeen(member.recent, context.req.param('id')) });
  });

  app.get('/:code/qr.png', async (context) => {
    const { room } = publicView((await findRoom(context, 'peek')).value);
    const siteUrl = context.var.job.deployment.siteUrl ?? new URL(context.req.url).origin;
    const png = toPngBuffer(generate(roomUrl(siteUrl, room)), {
      on: [0, 0, 0],
      off: [255, 255, 255],
      scale: 20,
    });
    return context.body(new Uint8Array(png), 200, {
      'Content-Type': 'image/png',
      'Cache-Control': 'private, max-age=3600',
      // The Alexa app fetches a card's image from its own origin.
      'Access-Control-Allow-Origin': '*',
    });
  });

  return app;
}

export function matchRoutes(): Hono<WebEnv> {
  const deals = new Map(
    allGames().flatMap(({ id, rooms }) => (rooms?.matching ? [[id, rooms.matching.settings]] : [])),
  );

  return new Hono<WebEnv>().post('/', async (context) => {
    const { job } = context.var;
    if (!job.deployment.matchmaking) throw new HttpError(403, 'matchmaking-off', NO_MATCHMAKING);
    const json = await jsonOf(context);
    const { game } = fieldsOf(json, { game: z.enum([...deals.keys()]) });
    const token = entryToken(json);
    const { code } = await findMatch(job, { game, settings: deals.get(game) ?? {} }, phoneCaller(token));
    return context.json({ code, token });
  });
}
