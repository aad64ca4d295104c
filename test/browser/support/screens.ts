import { screenDirective } from '../../../lambda/alexa/screens';
import type { Display } from '../../../lambda/session/exchange';
import { DEVICES } from '../../../web/echo/preferences';
import type { Site } from './browser';

export const SCREEN_SIZES = ['large', 'small', 'round'] as const;

/** Amazon's renderer alone on a page, for drawing any display at a device's true size. */
export async function openScreen(site: Site) {
  const page = await (await site.newContext()).newPage();
  await page.addInitScript(`addEventListener('message', ({ data }) => (window.last = data.type))`);
  await page.goto('/echo/screen.html');
  await page.waitForFunction(`window.last === 'ready'`);

  const text = async () => (await page.locator('body').innerText()).replace(/\s+/g, ' ').trim();

  async function show(screen: object, size: (typeof SCREEN_SIZES)[number]) {
    const { viewport } = DEVICES[size];
    await page.setViewportSize(viewport);
    await page.evaluate(
      `window.last = undefined; postMessage(${JSON.stringify({ id: 0, screen, viewport })})`,
    );
    await page.waitForFunction(`window.last === 'drawn'`);
    return text();
  }

  return {
    page,
    show,
    text,
    draw: (display: Display, size: (typeof SCREEN_SIZES)[number], locale = 'en-US') =>
      show({ datasources: {}, ...screenDirective(display, locale) }, size),
  };
}
