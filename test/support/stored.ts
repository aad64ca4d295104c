import { DynamoDBClient, PutItemCommand } from '@aws-sdk/client-dynamodb';
import { startGameNight } from './game-night';
import { clientFor, TABLE_NAME } from './table';

/** Starts on a fixture's items, five seconds after they were stored. */
export async function startFrom(fixture) {
  const night = await startGameNight({ now: () => fixture.now + 5000 });
  const client = new DynamoDBClient(clientFor(night.endpoint));
  for (const item of fixture.items) {
    const packed = item.data?.B && { data: { B: Buffer.from(item.data.B, 'base64') } };
    await client.send(new PutItemCommand({ TableName: TABLE_NAME, Item: { ...item, ...packed } }));
  }
  client.destroy();
  return night;
}
