import type { HttpBindings } from '@hono/node-server';
import type { Context, MiddlewareHandler } from 'hono';
import { HttpError } from '../../lambda/phone/errors';

const LOOPBACK_ADDRESS = /^(::1$|(::ffff:)?127\.)/;
const LOOPBACK_HOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;

export interface NodeEnv {
  Bindings: HttpBindings;
}

/** The Host check is for a web site that points its own name at 127.0.0.1. */
export function isLocal({ env, req }: Context<NodeEnv>): boolean {
  const address = env.incoming.socket.remoteAddress ?? '';
  return LOOPBACK_ADDRESS.test(address) && LOOPBACK_HOST.test(req.header('host') ?? '');
}

/** Keeps out other machines, and other web sites in this machine's browser. */
export const localOnly: MiddlewareHandler<NodeEnv> = async (context, next) => {
  if (!isLocal(context)) {
    throw new HttpError(403, 'not-local', 'The virtual Echo answers only on its own machine, at localhost.');
  }
  const origin = context.req.header('origin');
  if (origin !== undefined && origin !== `http://${context.req.header('host')}`) {
    throw new HttpError(403, 'foreign-origin', 'Other web sites may not use the virtual Echo.');
  }
  await next();
};
