import { createWebApp } from '../../lambda/phone/app';
import { bundlePages } from '../../web/phone/build';
import { startGameNight } from '../support/game-night';

it('serves the policy and the terms without a script, with all that US carriers ask for', async () => {
  const night = await startGameNight();
  const pages = await bundlePages('help@play.example');
  const app = createWebApp(night.services, { pages: () => pages });
  const [privacy, terms] = await Promise.all(
    ['/privacy', '/terms'].map(async (path) => {
      const response = await app.request(path, {}, { address: 'a reviewer' });
      expect(response.headers.get('content-type')).toContain('text/html');
      expect(response.headers.get('cache-control')).toBe('no-cache');
      return response.text();
    }),
  );
  await night.close();

  expect(privacy).toContain('<h1>Color Code privacy policy</h1>');
  expect(terms).toMatch(/frequency varies[^]*rates may apply[^]*HELP[^]*STOP/);
  for (const page of [privacy, terms]) {
    expect(page).toMatch(/never shared with third parties or affiliates for marketing/);
    expect(page).toContain('href="mailto:help@play.example"');
    expect(page).not.toContain('<script');
  }
});
