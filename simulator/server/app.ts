import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { Log } from '../../lambda/core/log';
import { HttpError } from '../../lambda/phone/errors';
import type { WrongCodes } from '../../lambda/phone/wrong-codes';
import { InputError, RefusedResponse } from '../errors';
import type { Simulator } from '../simulator';
import { echoRoutes } from './echo-routes';
import { handsetRoutes } from './handset-routes';
import { localOnly, type NodeEnv } from './local-only';
import { pageRoutes } from './page-routes';
import { phoneSite } from './phone-site';

const MOST_BODY_KB = 256;

const limitBody = bodyLimit({
  maxSize: MOST_BODY_KB * 1024,
  onError: () => {
    throw new HttpError(413, 'too-large', `A request's body has at most ${MOST_BODY_KB} KB.`);
  },
});

function asHttpError(error: Error, log: Log): HttpError {
  if (error instanceof HttpError) return error;
  if (error instanceof InputError) return new HttpError(409, 'not-possible', error.message);
  if (error instanceof RefusedResponse) return new HttpError(502, 'invalid-response', error.message);
  log('error', 'A request to the simulator failed', { error: error.stack });
  return new HttpError(500, 'failed', `The request failed: ${error.message}`);
}

export async function createApp(simulator: Simulator, wrongCodes: WrongCodes): Promise<Hono<NodeEnv>> {
  const app = new Hono<NodeEnv>();
  app.get('/health', (context) => context.json({ ready: true }));

  for (const path of ['/alexa', '/sim/*']) app.use(path, localOnly, limitBody);
  app.route('/', echoRoutes(simulator));
  app.route('/', await pageRoutes());

  const site = phoneSite(simulator.services, wrongCodes);
  app.route('/', handsetRoutes(simulator.carrier, site));
  // All else is the deployed web app, which is open to the phones that --lan lets in.
  app.all('*', ({ req, env }) => site(req.raw, env));

  app.onError((error, context) => {
    const { code, message, status } = asHttpError(error, simulator.services.log);
    return context.json({ error: code, message }, status);
  });
  return app;
}
