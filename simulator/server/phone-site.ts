import type { HttpBindings } from '@hono/node-server';
import { lazy } from '../../lambda/core/lazy';
import { createWebApp } from '../../lambda/phone/app';
import type { WrongCodes } from '../../lambda/phone/wrong-codes';
import type { Services } from '../../lambda/play/services';
import { bundlePages } from '../../web/phone/build';

export type PhoneSite = (request: Request, env: HttpBindings) => Promise<Response>;

/** The deployed web app, with its pages bundled when a phone first asks for one. */
export function phoneSite(services: Services, wrongCodes: WrongCodes): PhoneSite {
  const web = createWebApp(services, { pages: lazy(bundlePages), wrongCodes });
  return async (request, env) => web.fetch(request, { address: env.incoming.socket.remoteAddress ?? '' });
}
