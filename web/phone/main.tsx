import '../design/index.css';
import './shell/shell.css';
import './shell/document.css';
import { render, type JSX } from 'preact';
import { guardDoubleTaps } from '../design/double-taps';
import { keepFocus } from '../design/keep-focus';
import { BigScreen } from './shell/big-screen';
import { HandoutPage } from './shell/handout-page';
import { Home } from './shell/home';
import { RoomPage } from './shell/room-page';
import { currentRoute } from './shell/route';

function App(): JSX.Element {
  const { code, part } = currentRoute();
  if (!code) return <Home />;
  if (part === 'handout') return <HandoutPage code={code} />;
  return part === 'screen' ? <BigScreen code={code} /> : <RoomPage code={code} />;
}

keepFocus();
guardDoubleTaps();
const root = document.getElementById('app');
if (root) render(<App />, root);
