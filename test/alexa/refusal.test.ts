import { createSkill } from '../../lambda/alexa/skill';
import { deviceNamed, envelope, newSession, sessionEndedRequest } from '../../simulator/envelopes';
import { SKILL_ID } from '../../simulator/protocol';
import { startGameNight, type GameNight } from '../support/game-night';

let night: GameNight;
beforeAll(async () => void (night = await startGameNight()));
afterAll(() => night.close());

const whole = (message: string) => [message, message];

it.each([
  whole('The total duration of audio content exceeds the maximum allowed duration'),
  whole('An exception occurred while dispatching the request to the skill.'),
  whole('The following directives are not supported: GameEngine.StartInputHandler'),
  whole('Response size 25012 exceeds the limit of 24576 bytes'),
  [
    'Invalid SSML Output Speech for requestId amzn1.echo-api.request.1f. Error: <speak>Maya has the time</speak>',
    'Invalid SSML Output Speech for requestId … Error: …',
  ],
  [
    'Invalid value "the long message" in \'Dialog.UpdateDynamicEntities\'',
    'Invalid value … in Dialog.UpdateDynamicEntities',
  ],
  ['Duplicate synonym Grandpa Joe 2025550123 for slot', 'Duplicate synonym … for slot'],
])("logs Alexa's reason without players' words: %s", async (message, reason) => {
  const device = deviceNamed('den', { locale: 'en-US', screen: false });
  const request = envelope(device, newSession(), sessionEndedRequest('ERROR', message), Date.now());
  await createSkill(night.services, SKILL_ID)(request);
  expect(night.logs.findLast(({ level }) => level === 'error')?.fields).toEqual({
    request: 'SessionEndedRequest',
    error: 'INVALID_RESPONSE',
    reason,
  });
});
