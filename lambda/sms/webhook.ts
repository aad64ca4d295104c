import { errorFields } from '../core/log';
import type { Job, Sms } from '../play/services';
import { withDeadline } from '../store/deadline';
import type { IncomingText } from './answers';
import { isSigned, signedUrls } from './signature';
import { playTextTurn } from './turn';

/** Ahead of the web app's own deadline, whose 503 would lose the message. */
const DEADLINE_MS = 10_000;
const LONGEST_ID = 200;
/** A write that timed out may have succeeded, so this claims neither. */
const APOLOGY = "Sorry, the game isn't answering, so that text may not have counted. Please send it again.";

/** The text in a request, or the reply that refuses it. */
async function verifiedText(job: Job, sms: Sms, request: Request): Promise<IncomingText | Response> {
  const signature = request.headers.get('x-twilio-signature');
  const form = new URLSearchParams(await request.text());
  const urls = signedUrls(request.url, job.deployment.siteUrl);
  if (!signature || !isSigned(signature, await sms.authToken(job.signal), urls, form))
    return Response.json(
      { error: 'bad-signature', message: "That request does not carry Twilio's signature." },
      { status: 403 },
    );

  const field = (name: string): string => form.get(name) ?? '';
  const [id, from] = [field('MessageSid'), field('From')];
  if (!id || id.length > LONGEST_ID || !/^\+?\d{3,15}$/.test(from))
    return Response.json(
      { error: 'bad-request', message: 'A text needs a MessageSid, and a phone number in From.' },
      { status: 400 },
    );
  return { id, from, body: field('Body'), optOutType: field('OptOutType') };
}

/** Answers Twilio's post of one text. */
export async function answerWebhook(job: Job, sms: Sms, request: Request): Promise<Response> {
  const reply = await withDeadline(DEADLINE_MS, async (signal) => {
    const text = await verifiedText({ ...job, signal }, sms, request);
    return text instanceof Response ? text : playTextTurn({ ...job, signal }, text);
  }).catch((error: unknown) => {
    job.log('error', 'Answered a text with an apology', errorFields(error));
    return [APOLOGY];
  });
  if (reply instanceof Response) return reply;
  return new Response(twiml(reply), { headers: { 'Content-Type': 'text/xml; charset=utf-8' } });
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
