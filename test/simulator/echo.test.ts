import { responseFaults } from '../../simulator/checks/response';
import { envelope, newSession, sessionEndedRequest } from '../../simulator/envelopes';
import type { Reply } from '../../simulator/protocol';
import { ask, model, renderDocument, scriptedEcho, setLight, ssml, startHandler } from './fixture';

const OPEN = 'open color code';
const requests = (reply: Reply) => reply.exchanges.map(({ request }) => request.request);
const held = (color: string, more = {}) => setLight('none', [[color, 60_000]], { repeat: 255, ...more });

describe('a session', () => {
  test('gets one reprompt after eight seconds of silence, and ends after eight more', async () => {
    const echo = scriptedEcho([ask('Salt &amp; pepper.<break time="0s"/>Ready?')]);
    expect(await echo.say(OPEN)).toMatchObject({ speech: 'Salt & pepper. Ready?', session: 'listening' });
    expect(await echo.wait(7)).toMatchObject({ speech: '', session: 'listening' });
    expect(await echo.wait(1)).toMatchObject({ speech: 'Still there?', session: 'listening', exchanges: [] });
    const last = await echo.wait(8);
    expect(last.session).toBe('closed');
    expect(requests(last)).toMatchObject([{ type: 'SessionEndedRequest', reason: 'EXCEEDED_MAX_REPROMPTS' }]);
    expect(await echo.say('red blue')).toMatchObject({ speech: '', exchanges: [] });
  });

  test('is held open by a waiting sound', async () => {
    const echo = scriptedEcho([ask('<audio src="soundbank://soundlibrary/waiting_loop_30s_01"/>Ready?')]);
    await echo.say(OPEN);
    expect((await echo.wait(37)).speech).toBe('');
    expect((await echo.wait(1)).speech).toBe('Still there?');
  });

  test('carries attributes forward, and starts afresh when the skill is opened again', async () => {
    const echo = scriptedEcho([ask('One?'), ask('Two?'), ask('Three?')]);
    const replies = await Promise.all([echo.say(OPEN), echo.say('yes'), echo.say(OPEN)]);
    const sent = replies.flatMap(({ exchanges }) => exchanges.map(({ request }) => request));
    expect(sent.map(({ request, session }) => [request.type, session?.new, session?.attributes])).toEqual([
      ['LaunchRequest', true, undefined],
      ['IntentRequest', false, { count: 1 }],
      ['SessionEndedRequest', false, { count: 2 }],
      ['LaunchRequest', true, undefined],
    ]);
    const times = sent.map(({ request }) => request.timestamp);
    expect([...new Set(times)].sort()).toEqual(times);
  });

  test('that the skill ends, or leaves with nothing to wait for, closes without a further request', async () => {
    for (const response of [{ shouldEndSession: true }, { outputSpeech: ssml('Bye.') }]) {
      const reply = await scriptedEcho([response]).say(OPEN);
      expect([reply.session, reply.exchanges.length]).toEqual(['closed', 1]);
    }
  });

  test('elicits a slot for one turn, and keeps dynamic entities to its end', async () => {
    const types = [{ name: 'WORD', values: [{ name: { value: 'polar bear' } }] }];
    const echo = scriptedEcho([
      ask('Word?', [{ type: 'Dialog.UpdateDynamicEntities', updateBehavior: 'REPLACE', types }]),
      ask('Word?', [{ type: 'Dialog.ElicitSlot', slotToElicit: 'word' }]),
      ...Array(4).fill(ask('Word?')),
    ]);
    await echo.say(OPEN);
    const names = [];
    for (const sentence of ['polar bear', 'sea lion', 'sea lion', 'polar bear', `${OPEN} and polar bear`]) {
      const request = requests(await echo.say(sentence)).at(-1);
      names.push(request?.type === 'IntentRequest' && request.intent.name);
    }
    expect(names).toEqual(['Word', 'Word', 'AMAZON.FallbackIntent', 'Word', 'AMAZON.FallbackIntent']);
  });
});

describe('buttons', () => {
  test('an input handler keeps the session waiting until it times out', async () => {
    const echo = scriptedEcho([{ directives: [startHandler()] }, {}, ask('Done?')]);
    const [launch] = requests(await echo.say(OPEN));
    const press = await echo.press(2);
    expect(press.session).toBe('waiting');
    expect(requests(press)).toMatchObject([
      { originatingRequestId: launch?.requestId, events: [{ name: 'press' }] },
    ]);
    expect((await echo.wait(29)).exchanges).toEqual([]);
    expect(await echo.wait(1)).toMatchObject({ speech: 'Done?', session: 'listening' });
    expect((await echo.press(2)).exchanges).toEqual([]);
  });

  test('Stop ends only the handler that it names', async () => {
    const stop = { type: 'GameEngine.StopInputHandler', originatingRequestId: 'another' };
    const echo = scriptedEcho([
      { directives: [startHandler()] },
      { directives: [stop] },
      { directives: [stop] },
    ]);
    const [launch] = requests(await echo.say(OPEN));
    expect((await echo.say('yes')).session).toBe('waiting');
    stop.originatingRequestId = launch!.requestId;
    expect((await echo.say('yes')).session).toBe('closed');
  });

  test('a press reports the color that was showing, then plays the preloaded one', async () => {
    const next = setLight('buttonDown', [['00ff00', 60_000]]);
    const echo = scriptedEcho([{ directives: [startHandler(), held('FF0000'), next] }]);
    expect((await echo.say(OPEN)).lights).toEqual(['red', 'red', 'red', 'red']);
    const reply = await echo.press(3);
    expect(reply.lights).toEqual(['red', 'red', 'green', 'red']);
    expect(requests(reply)).toMatchObject([{ events: [{ inputEvents: [{ color: 'FF0000' }] }] }]);
    expect((await echo.say('exit')).lights).toEqual([null, null, null, null]);
  });

  test('lights stay as the skill left them when it ends the session itself', async () => {
    const echo = scriptedEcho([{ directives: [held('123456')], shouldEndSession: true }]);
    expect((await echo.say(OPEN)).lights[0]).toBe('#123456');
  });

  test('a skill that renews its handler for ever is stopped', async () => {
    const echo = scriptedEcho(Array(1100).fill({ directives: [startHandler()] }));
    await echo.say(OPEN);
    await expect(echo.wait(600_000)).rejects.toThrow('without end');
  });
});

describe('a screen', () => {
  test('sends taps with its token, and waits thirty seconds for the next', async () => {
    const echo = scriptedEcho([ask('Ready?', [renderDocument()])], { screen: true });
    await expect(echo.tap(['early'])).rejects.toThrow('nothing to tap');
    await echo.say(OPEN);
    expect(requests(await echo.tap(['slot', 1]))).toMatchObject([{ token: 'board', arguments: ['slot', 1] }]);
    expect((await echo.wait(29)).session).toBe('waiting');
    expect((await echo.wait(1)).session).toBe('closed');
  });
});

describe('Alexa refuses', () => {
  const loop = '<audio src="soundbank://soundlibrary/loop_64s_01"/>';
  const entities = (name: string, count: number) => ({
    type: 'Dialog.UpdateDynamicEntities',
    updateBehavior: 'REPLACE',
    types: [{ name, values: Array(count).fill({ name: { value: 'cat' } }) }],
  });
  const withDirectives = (...directives: unknown[]) => ask('Ready?', directives);

  test.each([
    ['limit is 24576', withDirectives(renderDocument({ description: 'x'.repeat(25_000) }))],
    ['over 8000 characters', ask(`${'la '.repeat(3000)}?`)],
    ['card is over', { card: { type: 'Simple', title: 'x', content: 'x'.repeat(8000) } }],
    ['not valid SSML', ask('R&B?')],
    ['not valid SSML', ask('<shout>Ready</shout>?')],
    ['over 240 seconds', ask(`${loop.repeat(4)}Ready?`)],
    ['neither HTTPS', ask('<audio src="http://localhost/a.mp3"/>Ready?')],
    ['without ending on a question', ask('Ready? Say yes.')],
    ['without a reprompt', { outputSpeech: ssml('Ready?'), shouldEndSession: null }],
    ['timeout', withDirectives(startHandler({ timeout: 90_001 }))],
    ['no recognizer "down"', withDirectives(startHandler({ recognizers: {} }))],
    ['more than one GameEngine', withDirectives(startHandler(), startHandler())],
    ['six hex digits', withDirectives(held('#FF0000'))],
    ['repeat', withDirectives(held('FF0000', { repeat: 256 }))],
    ['38 steps', withDirectives(setLight('none', Array(39).fill(['FF0000', 1])))],
    ['at most 100 values', withDirectives(entities('WORD', 101))],
    ['no type PET', withDirectives(entities('PET', 1))],
    ['not in the dialog model', withDirectives({ type: 'Dialog.ElicitSlot', slotToElicit: 'word' })],
    ['APL 1.4', withDirectives(renderDocument({ version: '2024.3' }))],
    ['past 32 bits', withDirectives(renderDocument({ theme: '${utcTime < 1800000000000}' }))],
    ['imports', withDirectives(renderDocument({ import: [{ name: 'alexa-layouts' }] }))],
  ])('a response with the fault "%s", and ends the session', async (fault, response) => {
    const echo = scriptedEcho([response], { screen: true });
    await expect(echo.say(OPEN)).rejects.toThrow(fault);
    expect((await echo.wait(0)).session).toBe('closed');
  });

  test('directives for hardware that is not there', async () => {
    await expect(scriptedEcho([withDirectives(renderDocument())]).say(OPEN)).rejects.toThrow('no screen');
    const withoutButtons = scriptedEcho([withDirectives(held('FF0000'))], { buttons: false });
    await expect(withoutButtons.say(OPEN)).rejects.toThrow('buttons are off');
  });

  test('speech for a session that has ended', async () => {
    const request = envelope(scriptedEcho([]).device, newSession(), sessionEndedRequest('USER_INITIATED'), 0);
    const response = { version: '1.0', response: { outputSpeech: ssml('Bye.') } };
    expect(await responseFaults({ request, response }, { model, buttons: true })).toEqual([
      expect.stringContaining('takes no speech'),
    ]);
  });
});
