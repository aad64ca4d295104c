import { Hono } from 'hono';
import { errorFields } from '../core/log';
import { HttpError } from '../phone/errors';
import type { WebContext, WebEnv } from '../phone/request';
import type { Sms } from '../play/services';
import { withDeadline } from '../store/deadline';
import type { IncomingText } from './answers';
import { isSigned, signedUrls } from './signature';
import { playTextTurn } from './turn';

/** Ahead of the web app's own deadline, whose 503 would lose the message. */
const DEADLINE_MS = 10_000;
const LONGEST_ID = 200;
/** A write that timed out may have succeeded, so this claims neither. */
const APOLOGY = "Sorry, the game isn't answering, so that text may not have counted. Please send it again.";

function unsigned(): HttpError {
  return new HttpError(403, 'bad-signature', "That request does not carry Twilio's signature.");
}

async function verifiedText(context: WebContext, sms: Sms, signal: AbortSignal): Promise<IncomingText> {
  const signature = context.req.header('x-twilio-signature');
  if (!signature) throw unsigned();
  const form = new URLSearchParams(await context.req.text());
  const urls = signedUrls(context.req.url, context.var.job.deployment.siteUrl);
  if (!isSigned(signature, await sms.authToken(signal), urls, form)) throw unsigned();

  const field = (name: string): string => form.get(name) ?? '';
  const [id, from] = [field('MessageSid'), field('From')];
  if (!id || id.length > LONGEST_ID || !/^\+?\d{3,15}$/.test(from))
    throw new HttpError(400, 'bad-request', 'A text needs a MessageSid, and a phone number in From.');
  return { id, from, body: field('Body'), optOutType: field('OptOutType') };
}

/** Twilio's webhook. */
export function smsRoutes(sms: Sms): Hono<WebEnv> {
  return new Hono<WebEnv>().post('/', async (context) => {
    const { job } = context.var;
    const bodies = await withDeadline(DEADLINE_MS, async (signal) =>
      playTextTurn({ ...job, signal }, await verifiedText(context, sms, signal)),
    ).catch((error: unknown) => {
      if (error instanceof HttpError) throw error;
      job.log('error', 'Answered a text with an apology', errorFields(error));
      return [APOLOGY];
    });
    return context.body(twiml(bodies), 200, { 'Content-Type': 'text/xml; charset=utf-8' });
  });
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };
/** XML has no way to write these at all. */
const UNWRITABLE = /(?!\n)[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu;

/** With no bodies, Twilio sends nothing. */
export function twiml(bodies: string[]): string {
  const messages = bodies
    .map((body) => body.replace(UNWRITABLE, '').replace(/[&<>]/g, (character) => ENTITIES[character] ?? ''))
    .map((body) => `<Message>${body}</Message>`);
  const response = messages.length > 0 ? `<Response>${messages.join('')}</Response>` : '<Response/>';
  return `<?xml version="1.0" encoding="UTF-8"?>${response}`;
}
