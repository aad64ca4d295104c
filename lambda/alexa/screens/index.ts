import type { Directive } from 'ask-sdk-model';
import { inLocalSpelling } from '../../game/speech';
import type { Display } from '../../session/exchange';
import { codeWordsScreen } from '../../games/code-words/screen';
import { colorCodeScreen } from '../../games/color-code/screen';
import { convergenceScreen } from '../../games/convergence/screen';
import { documentOf, type Screen, type Spell } from './frame';
import { menuScreen } from './menu';
import { secretAgentsScreen } from '../../games/secret-agents/screen';

/** A method, so that each screen may declare its own game's view. The key that finds it is that view's `game`. */
interface GameScreen {
  draw(view: NonNullable<Display['view']>, spell: Spell, room: Display['room']): Screen;
}

/** By game id. */
const SCREENS: Partial<Record<string, GameScreen>> = {
  'color-code': { draw: colorCodeScreen },
  'code-words': { draw: codeWordsScreen },
  convergence: { draw: convergenceScreen },
  'secret-agents': { draw: secretAgentsScreen },
};

/** Taps come back as UserEvent arguments: ["play", GAME_ID] on any screen, the rest to the game's `touch.tap`. */
export function screenDirective(display: Display, locale: string): Directive {
  const { view, room, token } = display;
  const spell: Spell = (words) => inLocalSpelling(words, locale);
  const screen = (view && SCREENS[view.game]?.draw(view, spell, room)) ?? menuScreen(display, spell);
  return {
    type: 'Alexa.Presentation.APL.RenderDocument',
    token,
    document: documentOf(screen, display, locale),
  };
}
