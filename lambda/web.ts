import { Hono } from 'hono';
import { getConnInfo, handle } from 'hono/aws-lambda';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createWebApp } from './phone/app';
import { servicesFromEnvironment } from './environment';
import { lazy } from './core/lazy';

const PUBLIC = join(__dirname, 'public');
const pages = lazy(
  () => new Map(readdirSync(PUBLIC).map((name) => [name, readFileSync(join(PUBLIC, name))])),
);
const web = createWebApp(servicesFromEnvironment(), { pages });

export const handler = handle(
  new Hono().all('*', (context) =>
    web.fetch(context.req.raw, { address: getConnInfo(context).remote.address ?? '' }),
  ),
);
