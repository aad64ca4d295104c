import type { HttpBindings } from '@hono/node-server';
import { type Context, Hono } from 'hono';
import * as z from 'zod';
import type { Carrier } from '../carrier';
import { HttpError } from '../../lambda/phone/errors';
import { bodyOf } from './body';
import type { PhoneSite } from './phone-site';

/** Twilio's own limit. */
const LONGEST_BODY = 1600;

const textBody = z.object(
  { text: z.string(`"text" must be a message of at most ${LONGEST_BODY} characters.`).max(LONGEST_BODY) },
  'The body must be a JSON object.',
);

function phoneOf({ req }: Context): string {
  const phone = req.param('phone') ?? '';
  if (/^[ +(]*(\d[ ().-]*){3,15}$/.test(phone)) return phone;
  throw new HttpError(400, 'bad-request', 'A phone number has 3 to 15 digits, such as +12025550101.');
}

/** The real webhook with the carrier in front of it, and the handsets that text it. */
export function handsetRoutes(carrier: Carrier, site: PhoneSite): Hono<{ Bindings: HttpBindings }> {
  const relay = (request: Request, env: HttpBindings): Promise<Response> =>
    carrier.relay(request, (passed) => site(passed, env));

  return new Hono<{ Bindings: HttpBindings }>()
    .post('/sms', ({ req, env }) => relay(req.raw, env))
    .get('/sim/sms/:phone', (context) =>
      context.json(carrier.thread(phoneOf(context)).filter(({ from }) => from === 'game')),
    )
    .get('/sim/sms/:phone/thread', (context) => context.json(carrier.thread(phoneOf(context))))
    .post('/sim/sms/:phone/thread', async (context) => {
      const phone = phoneOf(context);
      const { text } = await bodyOf(context, textBody);
      const url = new URL('/sms', context.req.url).href;
      const response = await relay(carrier.webhookRequest(url, phone, text), context.env);
      return response.ok ? context.json(carrier.thread(phone)) : response;
    });
}
