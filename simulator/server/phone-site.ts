import type { HttpBindings } from '@hono/node-server';
import { createWebApp } from '../../lambda/phone/app';
import type { Services } from '../../lambda/play/services';
import { lazy } from '../../lambda/core/lazy';
import { bundlePages } from '../../web/phone/build';

export type PhoneSite = (request: Request, env: HttpBindings) => Promise<Response>;

/** The deployed web app, with its pages bundled when a phone first asks for one. */
export function phoneSite(services: Services): PhoneSite {
  const web = createWebApp(services, { pages: lazy(bundlePages) });
  return async (request, env) => web.fetch(request, { address: env.incoming.socket.remoteAddress ?? '' });
}
