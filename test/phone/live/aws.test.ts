import { awsLive } from '../../../lambda/phone/live/aws';
import type { Live } from '../../../lambda/play/services';
import { startAwsLive } from '../../support/aws-live';
import { noDeadline } from '../../support/table';

const ID = 'L0SM9cOFvHcCIhw=';
let aws: Awaited<ReturnType<typeof startAwsLive>>;
let live: Live;
beforeAll(async () => {
  aws = await startAwsLive();
  live = awsLive(aws.addresses, process.env);
});
afterAll(() => aws.close());

test('a connection takes posts until it is hung up on, and is then gone, which is no error', async () => {
  const inbox: unknown[] = [];
  aws.sockets.set(ID, inbox);
  const reach = async () => [await live.isOpen(ID, noDeadline), await live.post(ID, '"Zoë"', noDeadline)];
  expect(await reach()).toEqual([true, true]);
  await live.hangUp(ID, noDeadline);
  await live.hangUp(ID, noDeadline);
  expect(await reach()).toEqual([false, false]);
  expect(inbox).toEqual(['Zoë']);
});

test('a gateway that refuses is not taken for a connection that has gone', async () => {
  aws.sockets.set(ID, []);
  aws.refusing = true;
  await expect(live.post(ID, '{}', noDeadline)).rejects.toMatchObject({ name: 'ForbiddenException' });
});

test('a reminder waits whole seconds, and no longer than SQS allows', async () => {
  const reminder = { code: 'K7MPA', reason: 'broadcast' } as const;
  for (const ms of [0, 4001, 3_600_000]) await live.remind(reminder, ms, noDeadline);
  const message = { QueueUrl: aws.addresses.queueUrl, MessageBody: JSON.stringify(reminder) };
  expect(aws.queued).toEqual([0, 5, 900].map((DelaySeconds) => ({ ...message, DelaySeconds })));
});
