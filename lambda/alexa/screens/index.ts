import type { Directive } from 'ask-sdk-model';
import { invite } from '../../game/screen/invite';
import { CENTERED, column, text, u, type Drawing, type Spell } from '../../game/screen/parts';
import { inLocalSpelling } from '../../game/speech';
import { gameOf } from '../../games/registry';
import type { Display } from '../../session/exchange';
import { documentOf } from './frame';
import { menuScreen } from './menu';

/** For a game that draws nothing of its own. */
function plainScreen(title: string, { question, room }: Display, spell: Spell): Drawing {
  const middle = room ? invite(room, 44) : text(spell(title), 12, { fontWeight: '700' });
  const asked = text(spell(question), 5, { width: u(64), maxLines: 3, textAlign: 'center' });
  return { title: spell(title), body: column([middle], CENTERED), round: column([middle, asked], CENTERED) };
}

function screenOf(display: Display, spell: Spell): Drawing {
  const { view, room } = display;
  if (!view) return menuScreen(display, spell);
  const { screen, title } = gameOf(view);
  return screen?.draw(view, spell, room) ?? plainScreen(title, display, spell);
}

/** Taps come back as UserEvent arguments: ["play", GAME_ID] on any screen, the rest to the game's `screen.tap`. */
export function screenDirective(display: Display, locale: string): Directive {
  const screen = screenOf(display, (words) => inLocalSpelling(words, locale));
  return {
    type: 'Alexa.Presentation.APL.RenderDocument',
    token: display.token,
    document: documentOf(screen, display, locale),
  };
}
