import { seededRandom, shuffled } from '../../../lambda/core/random';
import { spelledRoomCode } from '../../../lambda/rooms/code';
import { changeGame, viewIn, withKnownBoard } from '../../support/code-words';
import { startGameNight, type Reply } from '../../support/game-night';
import { phonesOf, pinIn, type Answer } from '../../support/phone';

const TURNED_OVER = ['apple', 'whale', 'castle', 'tiger'];

/** Plays one script over a key whose hidden roles are shuffled, and gives every byte that each party received. */
async function transcripts(keySeed: number) {
  const night = await startGameNight({
    seed: 1,
    now: () => 1e12,
    deployment: { siteUrl: 'https://play.example' },
  });
  const phones = phonesOf(night);
  const speaker = night.echo('speaker', { account: 'host' });
  const show = night.echo('show', { screen: true });
  const { room } = viewIn(await speaker.say('Alexa, ask color code to play code words with two teams'));
  await changeGame(night, room, (dealt) => {
    const state = withKnownBoard(dealt);
    const hidden = state.cards.filter(({ word }) => !TURNED_OVER.includes(word));
    const roles = shuffled(
      seededRandom(keySeed),
      hidden.map(({ role }) => role),
    );
    hidden.forEach((card, at) => (card.role = roles[at]));
    return state;
  });

  const host = await phones.link(room, pinIn((await speaker.say('link my phone')).speech));
  const master = await phones.sit(room, { team: 'red', role: 'master' });
  const red = await phones.sit(room, { team: 'red', role: 'guesser' });
  const blue = await phones.sit(room, { team: 'blue', role: 'guesser' });
  const others: unknown[] = [];
  const keep = ({ status, headers, text }: Answer) =>
    others.push([status, [...headers].filter(([name]) => name !== 'etag'), text]);
  const hear = ({ exchanges, view }: Reply) => others.push([exchanges.map(({ response }) => response), view]);
  const look = async () => {
    for (const phone of [host, red, blue, phones.phone(room)]) keep(await phone.get());
    for (const echo of [speaker, show])
      for (const asked of [
        'read the board',
        "what's left",
        "what's the score",
        'read the key',
        'help',
        'what did you mean',
      ])
        hear(await echo.say(`Alexa, ${asked}`));
  };

  hear(await show.say(`Alexa, ask color code to join room ${[...room].join(' ')}`));
  await look();
  keep(await phones.trySit(room, { team: 'red', role: 'master' }));
  hear(await speaker.say('the clue is pirates for two'));
  await master.move({ type: 'clue', word: 'ocean', count: 3 });
  keep(await blue.tryMove({ type: 'guess', word: 'mountain' }));
  keep(await red.tryMove({ type: 'guess', word: 'apple' }));
  hear(await speaker.say('mountain'));
  hear(await show.tap(['card', 15]));
  hear(await show.say('we guess whale'));
  hear(await speaker.say('we guess castle'));
  hear(await show.say('send the key'));
  hear(await show.say('the clue is stripes for one'));
  keep(await blue.tryMove({ type: 'guess', word: 'tiger' }));
  await look();

  const mastersView = (await master.get()).text;
  const turnedOver = (await red.view()).cards.filter(({ revealed }) => revealed).map(({ word }) => word);
  await night.close();
  // The room's code is drawn apart from the seed. The ETag and the QR code follow from it and the body.
  const withoutCode = (text: string) =>
    text
      .replaceAll(room, 'CODE')
      .replaceAll(spelledRoomCode(room), 'CODE')
      .replace(/"modules":"[^"]*"/g, '');
  return { others: withoutCode(JSON.stringify(others)), master: withoutCode(mastersView), turnedOver };
}

test('changing hidden roles changes no byte of speech, APL, dynamic entities or HTTP, except for a CodeMaster', async () => {
  const [one, another] = [await transcripts(1), await transcripts(2)];
  expect(one.turnedOver.sort()).toEqual([...TURNED_OVER].sort());
  expect(one.master).not.toBe(another.master);
  for (const part of ['<speak>', 'RenderDocument', 'UpdateDynamicEntities', 'not-your-turn'])
    expect(one.others).toContain(part);
  expect(one.others).toBe(another.others);
  expect(one.others).not.toMatch(/seed/i);
}, 30_000);

test('a phone gets the same ETag whatever the hidden roles', async () => {
  const night = await startGameNight();
  const phones = phonesOf(night);
  const { code } = await phones.open('code-words');
  const guesser = await phones.sit(code, { team: 'red', role: 'guesser' });
  const etag = (await guesser.get()).headers.get('etag')!;
  await changeGame(night, code, (state) => ({
    ...state,
    cards: state.cards.map((card, at, all) => ({ ...card, role: all.at(at - 1)!.role })),
  }));
  expect((await guesser.get({ 'if-none-match': etag })).status).toBe(304);
  await night.close();
});
