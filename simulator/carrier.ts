import { randomBytes } from 'node:crypto';
import { lru } from 'tiny-lru';
import { twilioSignature } from '../lambda/sms/signature';
import type { Sms } from '../lambda/play/services';

/** From the range that is set aside for fiction. */
export const LOCAL_NUMBER = '+12025550100';

const MOST_THREADS = 10_000;
const LONGEST_THREAD = 500;

export interface ThreadText {
  from: 'guest' | 'game';
  body: string;
}

/** So that "+1 202-555-0101" and "12025550101" are one handset. */
const digitsOf = (phone: string): string => phone.replace(/\D/g, '');

/** Stands in for Twilio and the phone network. Texts go no further than its memory. */
export class Carrier implements Sms {
  private readonly threads = lru<ThreadText[]>(MOST_THREADS);

  constructor(private readonly token = randomBytes(16).toString('hex')) {}

  async authToken(): Promise<string> {
    return this.token;
  }

  async send(to: string, body: string): Promise<void> {
    this.note(to, { from: 'game', body });
  }

  /** The latest texts to and from a number, oldest first. */
  thread(phone: string): ThreadText[] {
    return this.threads.get(digitsOf(phone)) ?? [];
  }

  /** The request that Twilio would make for a text. */
  webhookRequest(url: string, phone: string, text: string): Request {
    const body = new URLSearchParams({
      MessageSid: `SM${randomBytes(16).toString('hex')}`,
      From: `+${digitsOf(phone)}`,
      To: LOCAL_NUMBER,
      Body: text,
    });
    const headers = { 'X-Twilio-Signature': twilioSignature(this.token, url, body) };
    return new Request(url, { method: 'POST', headers, body });
  }

  /** Passes a request to the webhook, and delivers the texts in its TwiML. */
  async relay(request: Request, webhook: (request: Request) => Promise<Response>): Promise<Response> {
    const copy = request.clone();
    const response = await webhook(request);
    if (!response.ok) return response;
    const form = new URLSearchParams(await copy.text());
    const phone = form.get('From') ?? '';
    this.note(phone, { from: 'guest', body: form.get('Body') ?? '' });
    for (const [, body = ''] of (await response.clone().text()).matchAll(/<Message>([^<]*)<\/Message>/g))
      await this.send(phone, body.replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&amp;', '&'));
    return response;
  }

  private note(phone: string, text: ThreadText): void {
    this.threads.set(digitsOf(phone), [...this.thread(phone), text].slice(-LONGEST_THREAD));
  }
}
