// The least that a skill with stored state can do: one GetItem and one PutItem, with our own client settings.
import { clientSettings } from '../../lambda/store/client';
import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { DynamoDBDocumentClient, GetCommand, PutCommand } from '@aws-sdk/lib-dynamodb';
import { SkillBuilders } from 'ask-sdk-core';
import type { RequestEnvelope, ResponseEnvelope } from 'ask-sdk-model';

const TableName = process.env.TABLE_NAME;
const documents = DynamoDBDocumentClient.from(new DynamoDBClient(clientSettings(process.env)));

const skill = SkillBuilders.custom()
  .addRequestHandlers({
    canHandle: () => true,
    handle: async ({ responseBuilder }) => {
      const { Item } = await documents.send(new GetCommand({ TableName, Key: { pk: 'floor' } }));
      const turns = Number(Item?.turns ?? 0) + 1;
      await documents.send(new PutCommand({ TableName, Item: { pk: 'floor', turns } }));
      return responseBuilder.speak(`Turn ${turns}.`).reprompt('Your guess?').getResponse();
    },
  })
  .create();

export const handler = (envelope: RequestEnvelope): Promise<ResponseEnvelope> => skill.invoke(envelope);
