import { randomUUID } from 'node:crypto';
import type { Page } from 'playwright-core';
import { axeFindings, PHONE, scrollsSideways, type Site } from './browser';

/** Another person's phone, at this address. */
export async function openPhone(site: Site, path: string) {
  const page = await (await site.newContext(PHONE)).newPage();
  await page.goto(path);
  return page;
}

export const tap = (page: Page, name: string | RegExp) => page.getByRole('button', { name }).first().click();
export const shows = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();

export async function expectUsable(page: Page) {
  expect(await axeFindings(page)).toEqual([]);
  expect(await scrollsSideways(page)).toBe(false);
}

/** Chromium logs every refused request as an error, even one that the page goes on to explain. */
export const besidesRefusals = (problems: string[]) =>
  problems.filter((problem) => !problem.startsWith('Failed to load resource'));

export async function post(site: Site, path: string, body: object, token?: string) {
  const headers = token ? { authorization: `Bearer ${token}` } : undefined;
  return (await fetch(site.url + path, { method: 'POST', body: JSON.stringify(body), headers })).json();
}

export const publicView = async (site: Site, code: string) =>
  (await fetch(`${site.url}/api/rooms/${code}`)).json();

/** Presses the start sheet's button, and gives the new room's code. */
export async function openRoom(page: Page) {
  await tap(page, 'Open a room');
  await page.waitForURL(/\/r\//);
  return page.url().slice(-5);
}

/** A room set up through the API, which a phone can open with some of its tokens. */
export async function roomOf(site: Site, game: string, settings: object = {}) {
  const { code, token } = await post(site, '/api/rooms', { game, settings });
  return {
    code,
    token,
    sit: async (seat: object): Promise<string> => (await post(site, `/api/rooms/${code}/seats`, seat)).token,
    move: (by: string | undefined, move: object) =>
      post(site, `/api/rooms/${code}/moves`, { id: randomUUID(), ...move }, by),
    async open({ host, seat }: { host?: string; seat?: string }) {
      const value = JSON.stringify([{ code, game, host, seats: seat ? [{ token: seat }] : [] }]);
      const origins = [{ origin: site.url, localStorage: [{ name: 'color-code:rooms', value }] }];
      const page = await (
        await site.newContext({ ...PHONE, storageState: { cookies: [], origins } })
      ).newPage();
      await page.goto(`/r/${code}`);
      return page;
    },
  };
}
