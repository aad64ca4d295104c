import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';

/** Puts a yes-or-no question at a terminal. Anything but a yes is a no, Control-C and Control-D included. */
export function confirm(
  question: string,
  input: Readable & { isTTY?: boolean } = process.stdin,
  output: Writable = process.stdout,
): Promise<boolean> {
  if (!input.isTTY) return Promise.resolve(false);
  const terminal = createInterface({ input, output, terminal: true });
  return new Promise((resolve) => {
    terminal.once('close', () => resolve(false));
    terminal.question(`\n${question} [y/N] `, (answer) => {
      resolve(/^y(es)?$/i.test(answer.trim()));
      terminal.close();
    });
  });
}
