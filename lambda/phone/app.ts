import { Hono } from 'hono';
import { routePath } from 'hono/route';
import { secureHeaders } from 'hono/secure-headers';
import { errorFields } from '../core/log';
import { runJob, type Services } from '../play/services';
import { answerWebhook } from '../sms/webhook';
import { deckRoutes } from './deck-routes';
import { HttpError } from './errors';
import { pageRoutes, type Pages } from './page-routes';
import { limitBody, type WebEnv } from './request';
import { matchRoutes, roomRoutes } from './room-routes';
import { WrongCodes } from './wrong-codes';

export interface WebOptions {
  pages: () => Pages | Promise<Pages>;
}

/** Inside the function's own timeout, and long enough for a crowd's writes to take turns. */
const DEADLINE_MS = 12_000;

const SELF = ["'self'"];
const NONE = ["'none'"];

const strictHeaders = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: NONE,
    scriptSrc: SELF,
    styleSrc: SELF,
    imgSrc: SELF,
    fontSrc: SELF,
    connectSrc: SELF,
    baseUri: NONE,
    formAction: NONE,
    frameAncestors: SELF,
  },
  // The Alexa app shows a room's QR code on a card.
  crossOriginResourcePolicy: false,
  // Browsers complain of these two over the plain HTTP of a home network.
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
  strictTransportSecurity: 'max-age=15552000',
});

/** The phone pages and their API. Call it as `app.fetch(request, { address })`. */
export function createWebApp(services: Services, options: WebOptions): Hono<WebEnv> {
  const app = new Hono<WebEnv>({ strict: false });
  const wrongCodes = new WrongCodes(services.now);

  app.use(strictHeaders, limitBody, (context, next) =>
    runJob(services, DEADLINE_MS, (job) => {
      context.set('job', job);
      context.set('wrongCodes', wrongCodes);
      context.header('Cache-Control', 'no-store');
      return next();
    }),
  );

  app.get('/api/site', (context) => {
    const { siteUrl, matchmaking, smsNumber } = services.deployment;
    return context.json({ siteUrl, matchmaking, smsNumber });
  });
  app.route('/api/matches', matchRoutes());
  app.route('/api/rooms', roomRoutes());
  app.route('/api/rooms/:code/decks', deckRoutes());
  const { sms } = services;
  if (sms) app.post('/sms', (context) => answerWebhook(context.var.job, sms, context.req.raw));

  app.route('/', pageRoutes(options.pages));

  app.notFound(({ req }) => {
    throw new HttpError(404, 'not-found', `There is no ${req.method} route at this address.`);
  });
  app.onError((error, context) => {
    if (error instanceof HttpError) {
      if (error.status === 429) context.header('Retry-After', '1');
      return context.json({ error: error.code, message: error.message }, error.status);
    }
    services.log('error', 'A web request failed', { route: routePath(context), ...errorFields(error) });
    // A write that timed out may have succeeded, so this claims neither.
    const message = 'The game is not answering just now. Try again in a moment.';
    return context.json({ error: 'unavailable', message }, 503, { 'Retry-After': '1' });
  });
  return app;
}
