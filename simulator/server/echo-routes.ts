import type { RequestEnvelope } from 'ask-sdk-model';
import { type Context, Hono } from 'hono';
import * as z from 'zod';
import type { Echo } from '../echo';
import { BUTTON_COUNT, LOCALES, LONGEST_SENTENCE, LONGEST_WAIT_SECONDS, SKILL_ID } from '../protocol';
import type { Simulator } from '../simulator';
import { statusOf } from './echo-status';
import { HttpError } from '../../lambda/phone/errors';
import { bodyOf } from './body';

const LONGEST_NAME = 200;
const MOST_ARGUMENTS = 20;
const OBJECT = 'The body must be a JSON object.';

const TIME_ZONE = '"timeZone" must be an IANA name, such as America/Los_Angeles.';

function isTimeZone(timeZone: string): boolean {
  try {
    return new Date().toLocaleString('en-US', { timeZone }) !== '';
  } catch {
    return false;
  }
}

const settingsBody = z.object(
  {
    screen: z.boolean('"screen" must be true or false.').optional(),
    locale: z.enum(LOCALES, `"locale" must be one of ${LOCALES.join(', ')}.`).optional(),
    timeZone: z.string(TIME_ZONE).max(LONGEST_NAME, { abort: true }).refine(isTimeZone, TIME_ZONE).optional(),
    account: z
      .string(`"account" must be a name of 1 to ${LONGEST_NAME} characters.`)
      .min(1)
      .max(LONGEST_NAME)
      .optional(),
  },
  OBJECT,
);
const sayBody = z.object(
  {
    text: z
      .string(`"text" must be a sentence of at most ${LONGEST_SENTENCE} characters.`)
      .max(LONGEST_SENTENCE),
  },
  OBJECT,
);
const pressBody = z.object(
  { button: z.int(`"button" must be a whole number from 1 to ${BUTTON_COUNT}.`).min(1).max(BUTTON_COUNT) },
  OBJECT,
);
const waitBody = z.object(
  {
    seconds: z
      .number(`"seconds" must be a number from 0 to ${LONGEST_WAIT_SECONDS}.`)
      .min(0)
      .max(LONGEST_WAIT_SECONDS),
  },
  OBJECT,
);
const tapBody = z.object(
  {
    arguments: z
      .array(z.unknown(), `"arguments" must be a list of at most ${MOST_ARGUMENTS} values.`)
      .max(MOST_ARGUMENTS),
    token: z.string('"token" must be text.').optional(),
  },
  OBJECT,
);

const ENVELOPE = 'The body must be an Alexa request envelope, with a request type and a context.System.';
const envelopeBody = z.looseObject(
  {
    request: z.looseObject({ type: z.string(ENVELOPE) }, ENVELOPE),
    context: z.looseObject(
      {
        System: z.looseObject(
          { application: z.looseObject({ applicationId: z.string(ENVELOPE) }, ENVELOPE) },
          ENVELOPE,
        ),
      },
      ENVELOPE,
    ),
  },
  ENVELOPE,
);

/** `/alexa`, which is the skill's own door, and `/sim`, which puts an Echo in front of it. */
export function echoRoutes(simulator: Simulator): Hono {
  function echoOf(context: Context): Echo {
    const name = context.req.param('echo') ?? '';
    if (name.length <= LONGEST_NAME) return simulator.echo(name);
    throw new HttpError(400, 'bad-request', `An Echo's name has at most ${LONGEST_NAME} characters.`);
  }

  return new Hono()
    .post('/alexa', async (context) => {
      const envelope = await bodyOf(context, envelopeBody);
      try {
        return context.json(await simulator.skill(envelope as unknown as RequestEnvelope));
      } catch (error) {
        if (envelope.context.System.application.applicationId === SKILL_ID) throw error;
        throw new HttpError(403, 'wrong-skill', `The skill rejected this request. Its id is ${SKILL_ID}.`);
      }
    })
    .get('/sim/:echo', async (context) => context.json(await statusOf(echoOf(context), simulator.services)))
    .put('/sim/:echo', async (context) => {
      const changes = await bodyOf(context, settingsBody);
      const echo = echoOf(context);
      return context.json({ ...(await echo.configure(changes)), ...echo.settings });
    })
    .post('/sim/:echo/say', async (context) => {
      const { text } = await bodyOf(context, sayBody);
      return context.json(await echoOf(context).say(text));
    })
    .post('/sim/:echo/press', async (context) => {
      const { button } = await bodyOf(context, pressBody);
      return context.json(await echoOf(context).press(button));
    })
    .post('/sim/:echo/wait', async (context) => {
      const { seconds } = await bodyOf(context, waitBody);
      return context.json(await echoOf(context).wait(seconds));
    })
    .post('/sim/:echo/tap', async (context) => {
      const { arguments: args, token } = await bodyOf(context, tapBody);
      return context.json(await echoOf(context).tap(args, token));
    });
}
