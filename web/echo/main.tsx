import { render } from 'preact';
import { guardDoubleTaps } from '../design/double-taps';
import { keepFocus } from '../design/keep-focus';
import { claimEchoName } from './echo-name';
import { Page } from './page';
import { VirtualEcho } from './virtual-echo';

keepFocus();
guardDoubleTaps();
void claimEchoName().then((name) => {
  const root = document.body.appendChild(document.createElement('div'));
  const echo: VirtualEcho = new VirtualEcho(name, () => render(<Page echo={echo} />, root));
  document.title = `Color Code: ${name}`;
  echo.start();
});
