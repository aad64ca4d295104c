import type { Locator, Page } from 'playwright-core';
import { scrollsSideways } from './browser';

const MOST_STOPS = 90;

/** As the browser's own setting does, which media queries follow too. */
export async function doubleText(page: Page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Page.setFontSizes', { fontSizes: { standard: 32, fixed: 26 } });
}

/** Runs in the page. Says where the focus is, and what is wrong with that. */
function focusOn(target: Element | null) {
  const focused = document.activeElement!;
  const name = focused.outerHTML.slice(0, 120);
  if (focused === document.body) return { lost: true };
  const { left, right, top, bottom } = focused.getClientRects()[0]!;
  const middle = (from: number, to: number, most: number) => (Math.max(0, from) + Math.min(most, to)) / 2;
  const seen = document.elementFromPoint(middle(left, right, innerWidth), middle(top, bottom, innerHeight));
  // A frame draws its own outline.
  const outlined = focused.matches('iframe') || getComputedStyle(focused).outlineStyle !== 'none';
  const sheet = focused.closest('dialog');
  const fault =
    (!focused.contains(seen) && `Hidden: ${name}`) ||
    (!outlined && `No outline: ${name}`) ||
    (sheet && sheet.scrollWidth > sheet.clientWidth && 'The sheet scrolls sideways');
  return { fault, arrived: focused === target };
}

/** Someone with no pointer. Every stop on the way to a control must be in sight, and outlined. */
export function keyboardOn(page: Page) {
  const { keyboard } = page;

  async function reach(control: Locator) {
    const target = await control.first().and(page.locator(':visible:not(:disabled)')).elementHandle();
    const backward = await target!.evaluate(
      (element) =>
        element.compareDocumentPosition(document.activeElement!) === Node.DOCUMENT_POSITION_FOLLOWING,
    );
    let { arrived } = await page.evaluate(focusOn, target);
    for (let stops = 0; !arrived; stops++) {
      if (stops === MOST_STOPS) throw new Error(`Tab never reaches ${String(control)}`);
      await keyboard.press(backward ? 'Shift+Tab' : 'Tab');
      const focus = await page.evaluate(focusOn, target);
      if (focus.fault) throw new Error(focus.fault);
      arrived = focus.arrived;
    }
  }

  const button = (name: string | RegExp) =>
    page
      .getByRole('button', { name, exact: true, disabled: false })
      .or(page.locator('summary').getByText(name, { exact: true }));

  return {
    reach,
    /** Buttons and fold-outs, by their names. */
    async press(...names: (string | RegExp)[]) {
      for (const name of names) {
        await reach(button(name));
        await keyboard.press('Enter');
      }
    },
    /** In a list of options, typing chooses one. On a switch, a space turns it. */
    async type(label: string | RegExp, text: string) {
      await reach(page.getByLabel(label));
      await keyboard.type(text);
    },
    /** Waits for the text, and checks that the redraw which brought it kept the focus and fits the window. */
    async sees(text: string | RegExp) {
      await page.getByText(text).and(page.locator(':visible')).first().waitFor();
      await page.evaluate(() => new Promise(requestAnimationFrame));
      const { lost = false } = await page.evaluate(focusOn, null);
      expect({ text, lost, sideways: await scrollsSideways(page) }).toEqual({
        text,
        lost: false,
        sideways: false,
      });
    },
    focused: () => page.locator(':focus').innerText(),
  };
}
