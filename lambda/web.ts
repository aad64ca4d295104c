import { Hono } from 'hono';
import { getConnInfo, handle, type LambdaEvent } from 'hono/aws-lambda';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { lazy } from './core/lazy';
import { servicesFromEnvironment } from './environment';
import { createWebApp } from './phone/app';
import { createLiveHandlers, type SocketEvent } from './phone/live/sockets';
import { WrongCodes } from './phone/wrong-codes';
import type { Reminder } from './play/services';

const PUBLIC = join(__dirname, 'public');
const pages = lazy(
  () => new Map(readdirSync(PUBLIC).map((name) => [name, readFileSync(join(PUBLIC, name))])),
);
const services = servicesFromEnvironment();
const wrongCodes = new WrongCodes(services.now);
const web = createWebApp(services, { pages, wrongCodes });
const live = services.live && createLiveHandlers(services, services.live, wrongCodes);

const http = handle(
  new Hono().all('*', (context) =>
    web.fetch(context.req.raw, { address: getConnInfo(context).remote.address ?? '' }),
  ),
);

/** One function answers the HTTP API, the WebSocket API and the queue of reminders. */
export async function handler(
  event: LambdaEvent | SocketEvent | { Records: { body: string }[] },
): Promise<unknown> {
  if ('Records' in event)
    return Promise.all(event.Records.map(async ({ body }) => live?.reminder(JSON.parse(body) as Reminder)));
  return 'connectionId' in event.requestContext
    ? live?.socket(event as SocketEvent)
    : http(event as LambdaEvent);
}
