import type { Directive } from 'ask-sdk-model';
import { shortHash } from '../../core/hash';
import { invite } from '../../game/screen/invite';
import { CENTERED, column, type Spell } from '../../game/screen/parts';
import { inLocalSpelling } from '../../game/speech';
import { gameOf } from '../../games/registry';
import type { Display } from '../../session/exchange';
import { documentOf, FRAME_ID, liveValues, type Content } from './frame';
import { menuScreen } from './menu';
import { nightScreen } from './night';

interface Options {
  /** The token of the document that the device shows now. */
  showing?: string;
  /** Leaves out the game's own drawing. */
  plain?: boolean;
}

function contentOf(display: Display, spell: Spell, plain: boolean): Content {
  const { view, room, settingUp, proposed = [] } = display;
  if (settingUp) return { title: spell(settingUp), status: 'New game' };
  if (display.board) return nightScreen(display.board, room);
  if (!view) return menuScreen(display, spell);
  const { screen, title } = gameOf(view);
  if (screen && !plain) return screen.draw(view, spell, room, proposed);
  return {
    title: spell(title),
    ...(room && { body: column([invite(room, 44)], CENTERED), round: invite(room, 40) }),
  };
}

/**
 * A token is the session's own, then, for a drawing with live values, "#" and a hash of all else. Where the device
 * shows that very document, only those values are sent, which is quicker and leaves a list where it was scrolled to.
 */
export function screenDirective(
  display: Display,
  locale: string,
  { showing, plain = false }: Options = {},
): Directive {
  const spell: Spell = (words) => inLocalSpelling(words, locale);
  const content = contentOf(display, spell, plain);
  const live = liveValues(content, display, spell);
  const hash = content.live && shortHash(JSON.stringify(documentOf(content, display, spell, {})), 8);
  const token = hash ? `${display.token}#${hash}` : display.token;
  if (!hash || token !== showing)
    return {
      type: 'Alexa.Presentation.APL.RenderDocument',
      token,
      document: documentOf(content, display, spell, live),
    };
  const commands = Object.entries(live).map(([property, value]) => ({
    type: 'SetValue' as const,
    componentId: FRAME_ID,
    property,
    // The SDK's type allows only text, but APL takes any value.
    value: value as string,
  }));
  return { type: 'Alexa.Presentation.APL.ExecuteCommands', token, commands };
}
