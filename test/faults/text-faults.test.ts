import { MOST_AT_ONCE, sendTexts } from '../../lambda/sms/sending';
import type { Sms } from '../../lambda/play/services';
import { TEXTER } from '../../lambda/store/kinds';
import { startGameNight, type GameNight } from '../support/game-night';
import { handsetsOf } from '../support/handset';
import { phonesOf } from '../support/phone';

let night: GameNight;

beforeEach(async () => void (night = await startGameNight()));
afterEach(() => night.close());

async function party() {
  const echo = night.echo();
  const { room } = (await echo.say('Alexa, ask color code to start a spy party')).view as { room: string };
  const texter = handsetsOf(night).handset();
  const word = /words: (\w+)/.exec(await texter.text(`join ${room} 16`))![1];
  return { echo, texter, word, rival: await phonesOf(night).sit(room, { number: 32 }) };
}

describe('a send that fails', () => {
  it('leaves the move made, and is logged without the number', async () => {
    const { texter, word, rival } = await party();
    jest.spyOn(night.carrier, 'send').mockRejectedValue(new Error(`${texter.number} is unreachable`));
    expect((await rival.move({ type: 'report', agent: 16, word })).score).toBe(3);
    expect(night.logs).toMatchObject([{ level: 'warn', fields: { unsent: 1 } }]);
    expect(JSON.stringify(night.logs)).not.toContain(texter.number);
  });

  it('still lets Alexa announce the end when it never returns', async () => {
    const { echo } = await party();
    jest.spyOn(night.carrier, 'send').mockReturnValue(new Promise(() => undefined));
    await echo.say('Alexa, ask color code to end the party');
    const { speech, view } = await echo.say('yes');
    expect(speech).not.toMatch(/sorry/i);
    expect(view).toMatchObject({ over: true });
    expect(night.logs).toMatchObject([{ fields: { unsent: 1, error: 'DeadlineError' } }]);
  });

  it("holds up nobody else's text, with only so many under way", async () => {
    const sent: string[] = [];
    let [open, most] = [0, 0];
    const send: Sms['send'] = async (to) => {
      most = Math.max(most, ++open);
      await new Promise(setImmediate);
      open--;
      if (to === '7') throw new Error('refused');
      sent.push(to);
    };
    const outbox = Array.from({ length: 500 }, (_, to) => ({ to: String(to), paragraphs: ['Hello.'] }));
    await sendTexts({ ...night.services, sms: { authToken: async () => '', send } }, outbox, 60_000);
    expect([new Set(sent).size, most]).toEqual([499, MOST_AT_ONCE]);
  });
});

describe('a table that fails', () => {
  it('is owned up to in a text, and nobody else hears of the move', async () => {
    const { texter, word, rival } = await party();
    const write = jest.spyOn(night.services.table, 'write').mockRejectedValue(new Error('down'));
    expect((await rival.tryMove({ type: 'report', agent: 16, word })).status).toBe(503);
    expect(texter.unread()).toBe('');
    expect(await texter.text('32')).toMatch(/^Sorry.*send it again\.$/);
    write.mockRestore();
    expect(await texter.text('32')).toBe('Agent 32 is not your friend. -10. Your score: -10.');
  });

  it('after the move was saved still gives its result, and a retry is not played again', async () => {
    const { texter } = await party();
    const { table } = night.services;
    const write = table.write.bind(table);
    jest
      .spyOn(table, 'write')
      .mockImplementation((kind, ...rest) =>
        kind === TEXTER ? Promise.reject(new Error('down')) : write(kind, ...rest),
      );
    expect(await texter.text('32', { MessageSid: 'SM1' })).toMatch(/^Agent 32 is not your friend/);
    expect(await texter.text('32', { MessageSid: 'SM1' })).toMatch(/You have -10 points/);
  });
});
