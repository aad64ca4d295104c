import type { RequestEnvelope, Response } from 'ask-sdk-model';
import { Echo } from '../../simulator/echo';
import { Matcher } from '../../simulator/language/matcher';
import type { InteractionModel } from '../../simulator/language/model';

const slots = (type: string, ...names: string[]) => names.map((name) => ({ name, type }));
const values = (...entries: string[]) =>
  entries.map((entry) => {
    const [value = '', ...synonyms] = entry.split('/');
    return { id: value.replace(/ /g, '_'), name: { value, synonyms } };
  });

export const model: InteractionModel = {
  languageModel: {
    invocationName: 'color code',
    intents: [
      ...['Yes', 'No', 'Stop', 'Fallback', 'StartOver'].map((name) => ({ name: `AMAZON.${name}Intent` })),
      { name: 'AMAZON.HelpIntent', samples: ['how does this work'] },
      {
        name: 'Word',
        slots: [{ name: 'word', type: 'WORD', samples: ['make it {word}'] }],
        samples: ['{word}', 'my word is {word}', 'guess {word}'],
      },
      {
        name: 'Guess',
        slots: slots('COLOR', 'a', 'b', 'c', 'd'),
        samples: ['{a} {b}', '{a} {b} {c}', '{a} {b} {c} {d}', 'guess {a} {b} {c} {d}'],
      },
      {
        name: 'Clue',
        slots: [...slots('WORD', 'clue'), ...slots('AMAZON.NUMBER', 'count')],
        samples: ['{clue} {count}'],
      },
      {
        name: 'Start',
        slots: [...slots('AMAZON.NUMBER', 'rows', 'columns'), ...slots('GAME', 'game')],
        samples: [
          'start a game',
          'play {game}',
          'a {rows} by {columns} board',
          'play {game} with {rows} slots',
        ],
      },
      {
        name: 'Turn',
        slots: [...slots('AMAZON.NUMBER', 'turn'), ...slots('AMAZON.Ordinal', 'nth')],
        samples: ['turn {turn}', 'my {nth} guess', "what's my code", 'start again'],
      },
      { name: 'Join', slots: slots('LETTER', 'code'), samples: ['join room {code}'] },
      { name: 'Note', slots: slots('AMAZON.SearchQuery', 'note'), samples: ['write down {note}'] },
    ],
    types: [
      { name: 'COLOR', values: values('red/read', 'green', 'blue/blew', 'yellow') },
      {
        name: 'WORD',
        values: values('red', 'blue', 'green', 'banana', 'ocean', 'ice cream', 'berry', 'well', 'day'),
      },
      { name: 'GAME', values: values('color code', 'code words') },
      { name: 'LETTER', values: values('a/alpha', 'b/bravo', 'c/charlie') },
    ],
  },
  dialog: { intents: [{ name: 'Word' }] },
};

export const matcher = new Matcher(model);

export const ssml = (text: string) => ({ type: 'SSML' as const, ssml: `<speak>${text}</speak>` });

export const ask = (text: string, directives?: unknown[]) =>
  ({
    outputSpeech: ssml(text),
    reprompt: { outputSpeech: ssml('Still there?') },
    shouldEndSession: false,
    directives,
  }) as Response;

/** An Echo whose skill gives these responses in turn, and empty ones after that. */
export function scriptedEcho(responses: unknown[], { screen = false, buttons = true } = {}) {
  const script = [...responses] as Response[];
  let count = 0;
  const skill = async ({ request }: RequestEnvelope) => ({
    version: '1.0',
    sessionAttributes: { count: ++count },
    response: request.type === 'SessionEndedRequest' ? {} : (script.shift() ?? {}),
  });
  const cloud = {
    skill,
    matcher: () => matcher,
    buttons,
    now: () => 0,
    view: async () => ({ view: null, night: null }),
  };
  return new Echo('test', cloud, { screen });
}

export const setLight = (triggerEvent: string, steps: [string, number, boolean?][], more: object = {}) => {
  const { repeat = 1, delay = 0, targetGadgets } = more as Record<string, unknown>;
  const sequence = steps.map(([color, durationMs, blend = false]) => ({ color, durationMs, blend }));
  return {
    type: 'GadgetController.SetLight',
    version: 1,
    targetGadgets,
    parameters: {
      triggerEvent,
      triggerEventTimeMs: delay,
      animations: [{ repeat, targetLights: ['1'], sequence }],
    },
  };
};

export const startHandler = (more: object = {}) => ({
  type: 'GameEngine.StartInputHandler',
  timeout: 30_000,
  recognizers: { down: { type: 'match', anchor: 'end', pattern: [{ action: 'down' }] } },
  events: {
    press: { meets: ['down'], reports: 'matches', shouldEndInputHandler: false, maximumInvocations: 100 },
    timeout: { meets: ['timed out'], reports: 'history', shouldEndInputHandler: true },
  },
  ...more,
});

export const renderDocument = (more: object = {}) => ({
  type: 'Alexa.Presentation.APL.RenderDocument',
  token: 'board',
  document: { type: 'APL', version: '1.4', mainTemplate: {}, ...more },
});
