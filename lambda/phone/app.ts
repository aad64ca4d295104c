import { Hono, type MiddlewareHandler } from 'hono';
import { except } from 'hono/combine';
import { routePath } from 'hono/route';
import { secureHeaders } from 'hono/secure-headers';
import { getMimeType } from 'hono/utils/mime';
import { errorFields } from '../core/log';
import { runJob, type Services } from '../play/services';
import { answerWebhook } from '../sms/webhook';
import { DamagedItemError } from '../store/item';
import { WORD_LIST } from '../store/kinds';
import { deckRoutes, listRoutes, UPLOAD_PATH } from './deck-routes';
import { HttpError, unavailableError } from './errors';
import { CHANGED_AT_HEADER } from './live/protocol';
import { limitBody, type WebContext, type WebEnv } from './request';
import { matchRoutes, roomRoutes } from './room-routes';
import { WrongCodes } from './wrong-codes';

export interface WebOptions {
  pages: () => Pages | Promise<Pages>;
  /** Shared with the socket handlers. */
  wrongCodes?: WrongCodes;
}

/** Inside the function's own timeout, and long enough for a crowd's writes to take turns. */
const DEADLINE_MS = 12_000;

const SELF = ["'self'"];
const NONE = ["'none'"];

/** Where this request's page should connect. Locally that is whichever name the page reached us by. */
function liveUrlOf({ live, deployment }: Services, requestUrl: string): URL | undefined {
  if (!live) return undefined;
  // Behind a tunnel the request looks like plain HTTP, and only the site's address says otherwise.
  const { siteUrl = requestUrl } = deployment;
  const base = new URL(siteUrl).host === new URL(requestUrl).host ? siteUrl : requestUrl;
  return new URL(live.url, base.replace(/^http/, 'ws'));
}

const strictHeaders = (services: Services): MiddlewareHandler =>
  secureHeaders({
    contentSecurityPolicy: {
      defaultSrc: NONE,
      scriptSrc: SELF,
      styleSrc: SELF,
      imgSrc: SELF,
      fontSrc: SELF,
      connectSrc: services.live ? [...SELF, ({ req }) => liveUrlOf(services, req.url)?.origin ?? ''] : SELF,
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

/** The built pages by file name: index.html, the two documents, and the files that they ask for under /phone/. */
export type Pages = ReadonlyMap<string, Uint8Array>;

const PAGE = 'index.html';

function pageRoutes(loadPages: () => Pages | Promise<Pages>): Hono<WebEnv> {
  const app = new Hono<WebEnv>();

  async function send(context: WebContext, name: string): Promise<Response> {
    const file = (await loadPages()).get(name);
    if (!file) return context.notFound();
    return context.body(new Uint8Array(file), 200, {
      'Content-Type': getMimeType(name) ?? 'application/octet-stream',
      // Every other file has a hash of its content in its name.
      'Cache-Control': name.endsWith('.html') ? 'no-cache' : 'public, max-age=31536000, immutable',
    });
  }

  app.on('GET', ['/', '/join', '/r/:code', '/r/:code/screen', '/r/:code/handout'], (context) =>
    send(context, PAGE),
  );
  for (const name of ['privacy', 'terms']) app.get(`/${name}`, (context) => send(context, `${name}.html`));
  app.get('/phone/:name', (context) => send(context, context.req.param('name')));
  return app;
}

/** The phone pages and their API. Call it as `app.fetch(request, { address })`. */
export function createWebApp(services: Services, options: WebOptions): Hono<WebEnv> {
  const app = new Hono<WebEnv>({ strict: false });
  const { wrongCodes = new WrongCodes(services.now) } = options;

  app.use(strictHeaders(services), except(UPLOAD_PATH, limitBody), (context, next) =>
    runJob(services, DEADLINE_MS, async (job) => {
      context.set('job', job);
      context.set('wrongCodes', wrongCodes);
      context.header('Cache-Control', 'no-store');
      await next();
      // A poll's stamp could give away a hidden move, and so could that of a move sent again.
      const changedAt = context.req.method === 'POST' && job.changes?.at(-1)?.after.changedAt;
      if (changedAt && context.res.ok) context.header(CHANGED_AT_HEADER, String(changedAt));
    }),
  );

  app.get('/api/site', (context) => {
    const { siteUrl, matchmaking, smsNumber } = services.deployment;
    return context.json({
      siteUrl,
      matchmaking,
      smsNumber,
      liveUrl: liveUrlOf(services, context.req.url)?.href,
    });
  });
  app.route('/api/matches', matchRoutes());
  app.route('/api/rooms', roomRoutes());
  app.route('/api/rooms/:code/decks', deckRoutes());
  app.route('/', listRoutes());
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
    if (error instanceof DamagedItemError) {
      const message =
        error.prefix === WORD_LIST.prefix
          ? 'That deck is damaged. Delete it, and save it again.'
          : 'Something that was saved for that is damaged. It has been left untouched.';
      return context.json({ error: 'damaged', message }, 409);
    }
    const { code, message, status } = unavailableError();
    return context.json({ error: code, message }, status, { 'Retry-After': '1' });
  });
  return app;
}
