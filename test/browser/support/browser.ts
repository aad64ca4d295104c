import type { AxeResults } from 'axe-core';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type BrowserContextOptions, type Page } from 'playwright-core';
import { deploymentFrom, type Deployment } from '../../../lambda/game/deployment';
import { startServer } from '../../../simulator/server/server';

// The headless shell opens a page in much less time than the whole browser does.
const BROWSER_NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];

const LAPTOP = { viewport: { width: 1366, height: 768 } };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export type Site = Awaited<ReturnType<typeof startSite>>;

function chromiumOnPath() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const found = BROWSER_NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error(`The browser tests need one of ${BROWSER_NAMES.join(', ')} on PATH.`);
  return found;
}

/** The local server on an in-memory table, and a browser that can reach nothing else. */
export async function startSite({
  seed = 1,
  deployment,
}: { seed?: number; deployment?: Partial<Deployment> } = {}) {
  const executablePath = chromiumOnPath();
  /** Script errors, failed or refused loads, and the server's own errors. A test expects none. */
  const problems: string[] = [];
  const server = await startServer({
    port: 0,
    seed,
    deployment: { ...deploymentFrom({}), ...deployment },
    log: (level, message) => void (level === 'error' && problems.push(message)),
  });
  const args = ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1', '--no-proxy-server'];
  const browser = await chromium.launch({ executablePath, args });

  /** One person's browser, with storage of its own. */
  async function newContext(options: BrowserContextOptions = LAPTOP) {
    const context = await browser.newContext({ baseURL: server.url, reducedMotion: 'reduce', ...options });
    context.on('weberror', (error) => problems.push(String(error.error())));
    context.on('console', (message) => void (message.type() === 'error' && problems.push(message.text())));
    context.on('request', (request) => {
      if (/^http/.test(request.url()) && !request.url().startsWith(server.url)) problems.push(request.url());
    });
    return context;
  }

  return {
    url: server.url,
    problems,
    newContext,
    /** Closes every page, and gives the problems seen since the last call. */
    async reset() {
      const seen = problems.splice(0);
      await Promise.all(browser.contexts().map((context) => context.close()));
      problems.length = 0;
      return seen;
    },
    async close() {
      await browser.close();
      await server.close();
    },
  };
}

/** What axe finds, of any impact, as "rule: selector" lines. */
export async function axeFindings(page: Page) {
  const source = readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8');
  for (const frame of page.frames()) await frame.evaluate(source);
  const { violations } = await page.evaluate<AxeResults>('axe.run()');
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target.join(' ')}`));
}

export function scrollsSideways(page: Page) {
  return page.evaluate<boolean>(
    'document.documentElement.scrollWidth > document.documentElement.clientWidth',
  );
}
