import { randomBytes } from 'node:crypto';
import { getExpectedTwilioSignature } from 'twilio/lib/webhooks/webhooks';
import { createWebApp } from '../../lambda/phone/app';
import type { GameNight } from './game-night';

export const WEBHOOK = 'https://play.example.com/sms';

export type Handsets = ReturnType<typeof handsetsOf>;
export type Handset = ReturnType<Handsets['handset']>;

export const newMessageSid = () => `SM${randomBytes(16).toString('hex')}`;

/** A text as Twilio posts it, signed by Twilio's own library. */
export function signedText(authToken: string, url: string, fields: Record<string, string>) {
  const form = {
    MessageSid: newMessageSid(),
    AccountSid: 'AC0',
    To: '+12025550100',
    NumMedia: '0',
    ...fields,
  };
  return {
    method: 'POST',
    headers: {
      'content-type': 'application/x-www-form-urlencoded',
      'x-twilio-signature': getExpectedTwilioSignature(authToken, url, form),
    },
    body: new URLSearchParams(form).toString(),
  };
}

let handsetsMade = 0;

/** Handsets that reach the real webhook in this process, over the same table as a game night's Echoes. */
export function handsetsOf({ services, carrier }: Pick<GameNight, 'services' | 'carrier'>) {
  const app = createWebApp(services, { pages: () => new Map() });
  const post = (url: string, init: RequestInit) =>
    carrier.relay(new Request(url, init), async (request) => app.fetch(request, { address: 'twilio' }));

  function handset(number = `+1303555${String(++handsetsMade).padStart(4, '0')}`) {
    let seen = 0;
    const received = () => carrier.thread(number).flatMap(({ from, body }) => (from === 'game' ? body : []));
    const send = async (Body: string, fields = {}) =>
      post(WEBHOOK, signedText(await carrier.authToken(), WEBHOOK, { From: number, Body, ...fields }));
    /** What has arrived since the last look, as one line. */
    function unread() {
      const fresh = received().slice(seen);
      seen += fresh.length;
      return fresh.join(' ').replaceAll('\n', ' ');
    }
    return {
      number,
      received,
      send,
      unread,
      /** Gives the reply alone, and throws unless the webhook answers 200. */
      async text(body: string, fields = {}) {
        unread();
        const response = await send(body, fields);
        if (response.status !== 200) throw new Error(`The webhook answered ${response.status}.`);
        return unread();
      },
    };
  }

  return { post, handset };
}
