import { fitsOneSegment } from '../../lambda/sms/segments';
import { startGameNight, type GameNight } from '../support/game-night';
import { handsetsOf, type Handset, type Handsets } from '../support/handset';
import { phonesOf, type Phones } from '../support/phone';

let night: GameNight;
let phones: Phones;
let handsets: Handsets;
let everyone: Handset[];

beforeAll(async () => {
  night = await startGameNight({ seed: 1 });
  phones = phonesOf(night);
  handsets = handsetsOf(night);
});
afterAll(() => night.close());
beforeEach(() => void (everyone = []));
afterEach(() => {
  expect(everyone.flatMap(({ received }) => received()).filter((body) => !fitsOneSegment(body))).toEqual([]);
  expect(night.logs.filter(({ level }) => level !== 'info')).toEqual([]);
});

/** A guest who knows only what their texts say. */
async function guest(code: string, as: string | number) {
  const handset = handsets.handset();
  everyone.push(handset);
  const welcome = await handset.text(`join ${code} ${as}`);
  return {
    ...handset,
    welcome,
    name: String(as),
    agent: Number(/agent (\d+)/.exec(welcome)?.[1]),
    side: /side (\w+)/.exec(welcome)?.[1],
    words: /Your words?: (.*?)\./.exec(welcome)?.[1]?.split(', ') ?? [],
  };
}

async function guests(code: string, ...names: (string | number)[]) {
  const all = [];
  for (const name of names) all.push(await guest(code, name));
  const [me, ...others] = all;
  const teamOf = (one: typeof me) => one!.side ?? one!.words.join();
  const friend = others.find((other) => teamOf(other) === teamOf(me))!;
  return { me: me!, friend, enemy: others.find((other) => teamOf(other) !== teamOf(me))! };
}

async function partyByVoice(sentence: string) {
  const echo = night.echo();
  const { view } = await echo.say(`Alexa, ask color code to ${sentence}`);
  return { echo, code: (view as { room: string }).room };
}

describe('the open game', () => {
  it('is played wholly by text', async () => {
    const host = await phones.open('secret-agents');
    const { me, friend, enemy } = await guests(host.code, 16, 32, 7, 250);
    expect(me.words).toHaveLength(4);
    expect(me.welcome).toMatch(/^You are agent 16\..*Text that agent's number: \+10 each.*number and word/);

    expect(await me.text(`${friend.agent}`)).toBe(
      `Agent ${friend.agent} is your friend! +10 each. Your score: 10.`,
    );
    expect(friend.unread()).toBe('Agent 16 is your friend! +10 each. Your score: 10.');
    expect(await me.text(`agent ${enemy.agent} ${enemy.words[0]}`)).toMatch(
      /^You caught .* Your score: 13\.$/,
    );
    expect(enemy.unread()).toBe('An enemy caught you using a code word. -2. Your score: -2.');
    expect(await me.text(`${enemy.words[0]!.toUpperCase()}, #${enemy.agent}!`)).toMatch(
      /already been reported/,
    );
    expect(await me.text('see you at 8')).toMatch(/^Nothing was reported/);
    expect(await me.text('Score?')).toMatch(/You have 13 points, in place 1 of 4\.$/);
    expect(await me.text('words')).toContain(me.words.join(', '));
    expect(await me.text('rules')).toMatch(/^Slip your words/);
    expect(await enemy.text('news')).toMatch(/An enemy caught you/);

    expect(await me.text('I’m leaving')).toMatch(/^You have left the party\. Text BACK/);
    expect(await enemy.text('16')).toMatch(/^Agent 16 has left/);
    expect(await me.text('back')).toBe(`Welcome back. You are agent 16. Your words: ${me.words.join(', ')}.`);

    await host.move({ type: 'end' });
    expect(me.unread()).toBe('The party is over. Agent 16 wins, with 13 points. You scored 13.');
    expect(await enemy.text('16')).toMatch(/^The party is over\..* You scored -2\.$/);
  });

  it('is played with an Echo, phones and texts together', async () => {
    const { echo, code } = await partyByVoice('start a spy party');
    const texter = await guest(code, 16);
    const rival = await phones.sit(code, { number: 32 });

    await rival.move({ type: 'report', agent: 16, word: texter.words[1] });
    expect(texter.unread()).toMatch(/^An enemy caught you/);
    for (const word of (await rival.view()).words) await texter.text(`32 ${word}`);
    expect((await rival.view()).score).toBe(3 - 4 * 2);
    expect((await echo.say("Alexa, ask color code who's winning")).speech).toMatch(/agent (16|sixteen)/i);

    await echo.say('Alexa, ask color code to end the party');
    expect(texter.unread()).toBe('');
    await echo.say('yes');
    expect(texter.unread()).toBe('The party is over. Agent 16 wins, with 10 points. You scored 10.');
  });

  it('asks for a number, and takes the next text as the answer', async () => {
    const { code } = await phones.open('secret-agents');
    await guest(code, 16);
    const late = await guest(code.toLowerCase(), '');
    expect(late.welcome).toMatch(/^Pick an agent number/);
    expect(await late.text('1000')).toMatch(/^Pick an agent number from 1 to 999/);
    expect(await late.text('16')).toMatch(/^Agent 16 is taken/);
    expect(await late.text('Agent 17')).toMatch(/^You are agent 17\./);
  });

  it('briefs a waiting guest once the host lets them in', async () => {
    const host = await phones.open('secret-agents', { approval: true });
    const waiting = await guest(host.code, 5);
    expect(waiting.welcome).toMatch(/^The host must let you in/);
    await host.move({ type: 'approve' });
    expect(waiting.unread()).toMatch(/^The host has let you in\. You are agent 5\. Your words: /);
  });

  it('sends new words for a rematch, and asks for a name when that is undercover', async () => {
    const host = await phones.open('secret-agents');
    const me = await guest(host.code, 5);
    await host.move({ type: 'rematch' });
    expect(me.unread()).toMatch(new RegExp(`^You are agent 5\\. Your words: (?!${me.words[0]})`));
    await host.move({ type: 'rematch', settings: { mode: 'undercover' } });
    expect(me.unread()).toMatch(/^A new game has begun\..*Text your name/);
    expect(await me.text(`join ${host.code} Ada`)).toMatch(/^You are secret agent/);
  });
});

describe('the undercover game', () => {
  it('is played wholly by text', async () => {
    const host = await phones.open('secret-agents', { mode: 'undercover', messages: true });
    const { me, friend, enemy } = await guests(host.code, 'Ada', 'Bo Lee', 'Cy', 'Zoë');
    expect(me.welcome).toMatch(/Text it to intercept it.*UNMASK 12 Sam.*MESSAGE 12/);

    expect(await enemy.text(`${me.words[0]}!`)).toMatch(/^You intercepted/);
    expect(me.unread()).toContain(`intercepted by enemy agent ${enemy.agent}.`);
    await friend.text(`intercept ${me.words[0]}`);
    expect(me.unread()).toContain(`intercepted by friendly agent ${friend.agent}.`);

    expect(await me.text(`Message ${friend.agent}: it’s Ada`)).toBe(`Message sent to agent ${friend.agent}.`);
    expect(friend.unread()).toBe(`Agent ${me.agent}: it's Ada`);
    expect(await friend.text(`block ${me.agent}`)).toMatch(/^You will get no messages/);
    await me.text(`msg ${friend.agent} hello?`);
    expect(friend.unread()).toBe('');

    expect(await friend.text(`unmask ${enemy.agent} Ada`)).toMatch(/try again in 15 minutes/);
    expect(await me.text(`${enemy.agent} is ${enemy.name}`)).toMatch(/earned the prize/);
    expect(enemy.unread()).toMatch(/^An enemy has unmasked you/);
    await host.move({ type: 'end' });
    expect(enemy.unread()).toMatch(/The prize goes to Ada\./);
  });

  it('is played with an Echo, phones and texts together', async () => {
    const { echo, code } = await partyByVoice('start an undercover game');
    const texter = await guest(code, 'Ada');
    const rival = await phones.sit(code, { name: 'Bo' });
    expect(await texter.text('names')).toBe('Also playing: Bo.');

    await echo.say('Alexa, ask color code to send new code words');
    const word = /^Your new code word: (\w+)\./.exec(texter.unread())![1];
    const { number } = await rival.move({ type: 'intercept', word });
    expect(texter.unread()).toContain(`enemy agent ${number}`);
    expect(await texter.text(`Unmask Bo as agent ${number}`)).toMatch(/earned the prize/);
    expect((await rival.view()).inbox.at(-1).kind).toBe('unmasked');
  });
});

describe('what phones and people really send', () => {
  it('costs nothing, while a wrong guess still does', async () => {
    const host = await phones.open('secret-agents');
    const { me, friend, enemy } = await guests(host.code, 16, 32, 7, 250);
    expect(await me.text(`Loved “${enemy.agent}”`)).toBe('');
    expect(await me.text("I'm driving with Focus turned on. I'll see your message in 7 min.")).toBe('');
    for (const talk of ['is a spy', 'mate', 'min', '👎'])
      expect(await me.text(`${enemy.agent} ${talk}`)).toMatch(
        /^Nothing was reported\. Is agent \d+ a friend\?/,
      );
    expect(await me.text(`${friend.agent}\n~Jo`)).toMatch(/is your friend.*Your score: 10\.$/);
    expect(await me.text(`${enemy.agent} pickle`)).toMatch(/Your score: 8\.$/);
  });

  it('starts no loop', async () => {
    const me = await guest((await phones.open('secret-agents')).code, 16);
    const answered = async (text: (count: number) => string) => {
      let answers = 0;
      for (let count = 0; count < 20; count++) if (await me.text(text(count))) answers++;
      return answers;
    };
    expect(await answered(() => 'Away from my phone, will reply later')).toBe(3);
    expect(await answered(() => 'score')).toBe(20);
    expect(await answered((count) => `Received at 8:${10 + count}`)).toBe(12);
  });

  it('gives no greeting or signature as a name', async () => {
    const host = await phones.open('secret-agents', { mode: 'undercover' });
    await guest(host.code, 'Kim\nSent from my iPhone');
    const asked = await guest(host.code, '');
    expect(await asked.text('hi')).toMatch(/Text your name/);
    await asked.text('Sam\nSam Lee Plumbing');
    expect((await host.view()).hosting.seats.map(({ name }) => name)).toEqual(['Kim', 'Sam']);
  });
});

it('tells a guest, once, who is turned away, removed, or still waiting at the end', async () => {
  const host = await phones.open('secret-agents');
  const [removed, stopped] = [await guest(host.code, 1), await guest(host.code, 2)];
  await stopped.text('STOP');
  await host.move({ type: 'configure', approval: true });
  const [refused, waiting] = [await guest(host.code, 3), await guest(host.code, 4)];
  for (const { seat } of (await host.view()).guests.slice(0, 3)) await host.move({ type: 'remove', seat });
  await host.move({ type: 'end' });
  expect([removed, stopped, refused, waiting].map(({ unread }) => unread())).toEqual([
    'The host has removed you from the party.',
    '',
    'Sorry, the host did not let you in to this party.',
    'The party ended before the host let you in.',
  ]);
});
