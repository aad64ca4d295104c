import { smsFrom } from '../../lambda/sms/twilio';
import { startTwilio } from '../support/twilio';

const { signal } = new AbortController();
const GUEST = '+13035550101';
let twilio: Awaited<ReturnType<typeof startTwilio>>;

beforeEach(async () => {
  twilio = await startTwilio();
  process.env.AWS_ENDPOINT_URL_SECRETS_MANAGER = twilio.variables.AWS_ENDPOINT_URL_SECRETS_MANAGER;
});
afterEach(() => twilio.close());

it('is off without credentials', () => {
  expect(smsFrom({ SMS_NUMBER: '+12025550123', TWILIO_AUTH_TOKEN: '' })).toBeUndefined();
});

it("posts Twilio's form, and reads the secret once for a crowd", async () => {
  const sms = smsFrom(twilio.variables)!;
  await Promise.all([1, 2, 3].map(() => sms.send(GUEST, 'a & b + 🕵️', signal)));
  expect(twilio.secretsRead).toEqual(['twilio']);
  expect(twilio.sent).toEqual(
    Array(3).fill({
      path: '/2010-04-01/Accounts/AC1/Messages.json',
      authorization: `Basic ${btoa('AC1:hush')}`,
      From: '+12025550123',
      To: GUEST,
      Body: 'a & b + 🕵️',
    }),
  );
});

it('prefers credentials in the environment', async () => {
  const sms = smsFrom({ ...twilio.variables, TWILIO_AUTH_TOKEN: 'mine', TWILIO_ACCOUNT_SID: 'AC2' })!;
  await sms.send(GUEST, 'hi', signal);
  expect(await sms.authToken(signal)).toBe('mine');
  expect(twilio.sent).toMatchObject([{ authorization: `Basic ${btoa('AC2:mine')}` }]);
  expect(twilio.secretsRead).toEqual([]);
});

it("names a refusal by Twilio's code alone", async () => {
  twilio.optedOut.push(GUEST);
  const sending = smsFrom(twilio.variables)!.send(GUEST, 'hi', signal);
  await expect(sending).rejects.toMatchObject({ name: 'Twilio21610', message: 'Twilio21610' });
});

it('says what a secret lacks, and reads it again once it is mended', async () => {
  const [sms, good] = [smsFrom(twilio.variables)!, twilio.secret];
  twilio.secret = '{"accountSid": "AC1"}';
  await expect(sms.authToken(signal)).rejects.toThrow('LacksAccountSidOrAuthToken');
  twilio.secret = good;
  expect(await sms.authToken(signal)).toBe('hush');
});
