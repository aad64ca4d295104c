import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { DynamoDBDocumentClient, GetCommand, PutCommand, ScanCommand } from '@aws-sdk/lib-dynamodb';
import { inflateRawSync } from 'node:zlib';
import { eraseAccount } from '../../lambda/play/erasure';
import { saveWordList } from '../../lambda/play/word-lists';
import type { Table } from '../../lambda/store/table';
import { keysOf } from '../../lambda/play/voice-turn';
import { ACCOUNT, HOLDINGS, ROOM, WORD_LIST } from '../../lambda/store/kinds';
import { envelope, newSession, type RequestBody } from '../../simulator/envelopes';
import { findPartner, join, start, viewOf } from '../support/convergence';
import { converse } from '../support/dialogue';
import { startGameNight, type Echo, type GameNight } from '../support/game-night';
import { handsetsOf } from '../support/handset';
import { phonesOf, pinIn, type Phone, type Phones } from '../support/phone';
import { clientFor, noDeadline, TABLE_NAME as TableName } from '../support/table';

let night: GameNight, phones: Phones, documents: DynamoDBDocumentClient;
beforeEach(async () => {
  night = await startGameNight({ seed: 1, deployment: { siteUrl: 'https://play.example.com' } });
  phones = phonesOf(night);
  documents = DynamoDBDocumentClient.from(new DynamoDBClient(clientFor(night.endpoint)));
});
afterEach(async () => {
  documents.destroy();
  await night.close();
});

/** Every item in the table, as its key and its JSON. */
async function everything() {
  const { Items = [] } = await documents.send(new ScanCommand({ TableName }));
  return Items.filter(({ data }) => data).map(
    ({ pk, data }) => `${pk} ${typeof data === 'string' ? data : inflateRawSync(data)}`,
  );
}
const keys = (echo: Echo) => keysOf(echo.userId, echo.deviceId);
const tracesOf = async (echo: Echo) =>
  (await everything()).filter((item) => Object.values(keys(echo)).some((key) => item.includes(key)));
const erase = (echo: Echo) =>
  converse(echo, "You: Alexa, ask color code to delete my data\nYou: yes\nAlexa: I've deleted …");
const saveDeck = ({ code, token }: Phone) =>
  phones.send('PUT', `/api/rooms/${code}/decks/family`, { token, body: { words: 'otter, kayak' } });
const itemAt = async (pk: string) => (await documents.send(new GetCommand({ TableName, Key: { pk } }))).Item!;

async function linked(echo: Echo) {
  const reply = await converse(echo, 'You: Alexa, ask color code to play code words\nYou: two teams');
  return phones.link(viewOf(reply).room, pinIn((await echo.say('link my phone')).speech));
}

async function damage(pk: string, data: string | Uint8Array) {
  await documents.send(new PutCommand({ TableName, Item: { ...(await itemAt(pk)), data } }));
  return itemAt(pk);
}

/** As if the account's twenty Echoes had pushed this one out, or its games had been replaced. */
async function forgetRooms(echo: Echo) {
  const { table } = night.services;
  const stored = (await table.read(ACCOUNT, keys(echo).accountKey, noDeadline))!;
  await table.write(ACCOUNT, keys(echo).accountKey, { ...stored.value, devices: {} }, stored, noDeadline);
}

describe('"delete my data"', () => {
  it('leaves nothing of rooms that the account has moved on from, or of their texters', async () => {
    const echo = night.echo();
    await saveDeck(await linked(echo));
    const party = await converse(echo, 'You: Alexa, ask color code to start an open game of secret agents');
    await handsetsOf(night)
      .handset()
      .text(`join ${viewOf(party).room} 16`);
    expect((await everything()).join()).toContain('+1303555');
    await forgetRooms(echo);
    await erase(echo);
    expect(await everything()).toEqual([]);
  });

  it('closes an unlisted room to its linked phone, whatever the account saves later', async () => {
    const echo = night.echo();
    const old = await linked(echo);
    const { value } = (await night.services.table.read(ROOM, old.code, noDeadline))!;
    await erase(echo);
    await night.services.table.write(ROOM, old.code, { ...value, listed: undefined }, undefined, noDeadline);
    expect((await saveDeck(await linked(echo))).status).toBe(200);
    const read = await phones.send('GET', `/api/rooms/${old.code}/decks/family`, { token: old.token });
    expect(read.status).toBe(410);
    expect((await everything()).join()).not.toContain(old.code);
  });

  it.each(['holdings', 'words'])('leaves no deck that was about to write its %s item', async (prefix) => {
    const echo = night.echo();
    const phone = await linked(echo);
    const { table } = night.services;
    const write = table.write.bind(table);
    const spy = jest.spyOn(table, 'write').mockImplementation(async (kind, ...rest) => {
      if (kind.prefix === prefix) {
        spy.mockRestore();
        await erase(echo);
      }
      return write(kind, ...rest);
    });
    expect((await saveDeck(phone)).status).toBe(403);
    expect(await everything()).toEqual([]);
  });

  it('leaves nothing that lasts, whenever it overtakes an upload and wherever that then dies', async () => {
    const { table } = night.services;
    const [read, write, remove] = [table.read.bind(table), table.write.bind(table), table.remove.bind(table)];
    const echo = night.echo();
    const { accountKey } = keys(echo);
    await echo.say('Alexa, ask color code to play convergence with you');
    const account = (await read(ACCOUNT, accountKey, noDeadline))!.value;
    await remove(ACCOUNT, accountKey, noDeadline);
    const job = { ...night.services, signal: noDeadline };
    const lasting = async () =>
      (await documents.send(new ScanCommand({ TableName }))).Items!.filter(({ ttl }) => !ttl);

    /** Whether the upload got as far as that call. */
    async function race(erasedAt: number, diesAt: number) {
      await write(ACCOUNT, accountKey, account, undefined, noDeadline);
      let calls = 0;
      const staged =
        (call) =>
        async (...given) => {
          if (++calls === erasedAt) await eraseAccount(job, accountKey);
          if (calls >= diesAt) throw new Error('The process died.');
          return call(...given);
        };
      const dying = { read: staged(read), write: staged(write), remove: staged(remove) } as Table;
      await saveWordList({ ...job, table: dying }, accountKey, 'family', ['otter']).catch(() => undefined);
      if (calls < erasedAt) return false;
      expect(await lasting()).toEqual([]);
      await remove(WORD_LIST, `${accountKey}#family`, noDeadline);
      await remove(HOLDINGS, accountKey, noDeadline);
      return true;
    }
    let erasedAt = 1;
    for (; await race(erasedAt, Infinity); erasedAt++)
      for (const later of [1, 3]) await race(erasedAt, erasedAt + later);
    expect(erasedAt).toBeGreaterThan(8);
    expect((await lasting()).map(({ pk }) => pk.split('#')[0]).sort()).toEqual([
      'account',
      'holdings',
      'words',
    ]);
  });

  it("ends a stranger's game, and leaves the queue", async () => {
    const echo = night.echo();
    await findPartner(echo);
    const { body } = await phones.send('POST', '/api/matches', { body: { game: 'convergence' } });
    await erase(echo);
    expect(await phones.phone(body.code, body.token).view()).toMatchObject({ over: true });
    expect(await tracesOf(echo)).toEqual([]);
  });

  it("gives up a seat in a friend's room, which stays", async () => {
    const [host, guest] = [night.echo(), night.echo()];
    const { room } = viewOf(await start(host, 'with a friend far away'));
    await join(guest, room);
    expect((await tracesOf(guest)).join()).toContain(`room#${room}`);
    await erase(guest);
    expect(await tracesOf(guest)).toEqual([]);
    expect(await phones.phone(room).view()).toMatchObject({ over: false });
  });
});

test('disabling the skill erases an account only when Amazon will not bring it back', async () => {
  const echo = night.echo();
  await saveDeck(await linked(echo));
  const disable = (userInformationPersistenceStatus: string) => {
    const event = { type: 'AlexaSkillEvent.SkillDisabled', body: { userInformationPersistenceStatus } };
    return night.skill({
      ...envelope(echo.device, newSession(), event as RequestBody, Date.now()),
      session: undefined,
    });
  };
  const before = await everything();
  await disable('PERSISTED');
  expect(await everything()).toEqual(before);
  expect((await disable('NOT_PERSISTED')).response).toEqual({});
  expect(await everything()).toEqual([]);
});

describe.each(['{"devices":', '{}', 'null', Uint8Array.of(1, 2, 3)])('an item that holds %p', (data) => {
  it('is reported and left alone if it is the account, which can still play and be erased', async () => {
    const echo = night.echo();
    await saveDeck(await linked(echo));
    const item = await damage(`account#${keys(echo).accountKey}`, data);
    await converse(
      echo,
      `You: main menu
       Alexa: Sorry, your saved games, scores and settings are damaged, … say: delete my data. …?
       You: Alexa, ask color code to play convergence with you`,
    );
    expect((await echo.say('pizza')).speech).toMatch(/pizza/i);
    expect(await itemAt(item.pk)).toEqual(item);
    await erase(echo);
    expect(await everything()).toEqual([]);
  });

  it('is reported and left alone if it is a room, by voice, on a phone and by text', async () => {
    const echo = night.echo();
    const phone = await linked(echo);
    const item = await damage(`room#${phone.code}`, data);
    await converse(echo, 'You: main menu\nAlexa: Sorry, your Code Words room is damaged, …?');
    expect((await join(night.echo(), phone.code)).speech).toContain('That room is damaged');
    expect(await saveDeck(phone)).toMatchObject({ status: 410, body: { error: 'room-damaged' } });
    expect(await handsetsOf(night).handset().text(`join ${phone.code}`)).toContain('That room is damaged');
    expect(await itemAt(item.pk)).toEqual(item);
    await erase(echo);
    expect(await itemAt(item.pk)).toBeUndefined();
  });
});

test('a damaged game is set aside, and the rest of its account plays on', async () => {
  const echo = night.echo();
  await start(echo, 'with you');
  const { accountKey, deviceKey } = keys(echo);
  const read = async () => (await night.services.table.read(ACCOUNT, accountKey, noDeadline))!.value;
  const account = await read();
  Object.assign(account.devices[deviceKey]!.saved.convergence!, { state: 'lost' });
  await damage(`account#${accountKey}`, JSON.stringify(account));
  await converse(echo, 'You: main menu\nAlexa: Sorry, your saved game of Convergence is damaged, …?');
  expect((await read()).devices[deviceKey]!.damaged).toMatchObject({ convergence: { state: 'lost' } });
});

test('a damaged deck says so, and can be deleted and saved again', async () => {
  const echo = night.echo();
  const phone = await linked(echo);
  await saveDeck(phone);
  await damage(`${WORD_LIST.prefix}#${keys(echo).accountKey}#family`, '{');
  await converse(echo, 'You: use the family deck\nAlexa: Sorry, that deck is damaged. …');
  expect(await saveDeck(phone)).toMatchObject({ status: 409, body: { error: 'damaged' } });
  await phones.send('DELETE', `/api/rooms/${phone.code}/decks/family`, { token: phone.token });
  expect((await saveDeck(phone)).status).toBe(200);
});
