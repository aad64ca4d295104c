import { Hono } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import type { WebContext, WebEnv } from './request';

/** The built pages by file name: index.html, the two documents, and the files that they ask for under /phone/. */
export type Pages = ReadonlyMap<string, Uint8Array>;

const PAGE = 'index.html';

export function pageRoutes(loadPages: () => Pages | Promise<Pages>): Hono<WebEnv> {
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
