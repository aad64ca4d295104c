import { miss, say } from '../game/actions';
import type { Game } from '../game/contract';
import { counted } from '../core/numbers';
import { listOf } from '../game/speech';
import type { Prompt } from '../game/voice';
import { gameByName, GAMES } from '../games/registry';
import type { Step } from './steps';
import { dealt, gameInFocus, homeOf, type Dealt, type Turn } from './turn';

/** The question that the phase itself asks. An offer can stand in front of it. */
export function phasePrompt(turn: Turn): Prompt<Step> {
  const { setup } = turn.device;
  if (setup) return setupPrompt(turn, gameInFocus(turn), setup.draft);
  const current = dealt(turn);
  if (!current) return menuPrompt(turn);
  const { game, scene, buttons } = current;
  if (scene.view.over) return game.voice.afterGame?.(scene) ?? playAgainPrompt();
  if (buttons === 'calling' || buttons === 'short') return rollCallPrompt(turn, current);
  return game.voice.question(scene);
}

export function openPrompt(turn: Turn): Prompt<Step> {
  const { offer } = turn.device;
  const prompt = phasePrompt(turn);
  if (!offer) return prompt;
  const examples =
    offer.ask === WHICH_GAME.ask ? prompt.examples : (['yes', 'no'] satisfies [string, string]);
  return { ask: offer.ask, help: prompt.help, examples };
}

const titles = GAMES.map((game) => game.title);

export const WHICH_GAME: Step & { type: 'offer' } = {
  type: 'offer',
  ask: `Which game would you like: ${listOf(titles, 'or')}?`,
  yes: [miss("Just say the game's name.")],
  no: [{ type: 'stop' }],
};

/** Reads a game's name wherever no game is waiting for a word. */
export function gameChoice(text: string): Step[] | undefined {
  const game = gameByName(text);
  return game && [{ type: 'choose', game: game.id }];
}

function menuPrompt({ request }: Turn): Prompt<Step> {
  const [first, ...others] = GAMES;
  return {
    lead:
      others.length > 0 && request.input.type === 'launch' ? [`I also host ${listOf(titles.slice(1))}.`] : [],
    ask: `Shall we start a game of ${first.title}?`,
    help: `${GAMES.map((game) => game.pitch).join(' ')} Say play, and a game's name.`,
    examples: [`play ${first.title}`, ...others.map((game) => `play ${game.title}`), 'help'],
    yes: [{ type: 'choose', game: first.id }],
    no: [others.length > 0 ? WHICH_GAME : { type: 'stop' }],
    hear: ({ text }) => gameChoice(text),
  };
}

function setupPrompt(turn: Turn, game: Game, draft: object): Prompt<Step> {
  const step = game.voice.setupStep(draft, homeOf(turn, game));
  const cancel: Step[] = [{ type: 'cancel-setup' }, say('Okay.')];
  if (!('settings' in step)) return { cancel, ...step };
  const choose = (buttons: boolean): Step[] => [{ type: 'configure', draft: {}, buttons }];
  return {
    ask: 'Will you play with Echo Buttons, or by voice?',
    help: 'Echo Buttons are light-up buttons that pair with your Echo. Without them, say voice.',
    examples: ['voice', 'buttons'],
    yes: choose(true),
    no: choose(false),
    cancel,
    hear: ({ text }) =>
      /button/.test(text) ? choose(true) : /voice|talk|speak/.test(text) ? choose(false) : undefined,
  };
}

function rollCallPrompt(turn: Turn, { game, scene, buttons: stage }: Dealt): Prompt<Step> {
  const { buttons } = turn.device;
  const byVoice: Step[] = [{ type: 'buttons', use: 'none' }];
  const again: Step[] = [{ type: 'buttons', use: 'each' }];
  const found = buttons?.gadgets.length ?? 0;
  const hear: Prompt<Step>['hear'] = (answer) => {
    if (/voice/.test(answer.text)) return byVoice;
    return /again|retry|button/.test(answer.text) ? again : game.buttons?.hearEarly?.(answer, scene);
  };
  if (stage === 'calling') {
    const wanted = game.buttons?.wanted(scene.view) ?? 0;
    const press =
      buttons?.calling && found > 0 ? 'the next button' : `${counted(wanted, 'button')}, left to right`;
    return {
      ask: wanted === 1 ? 'Press your button.' : `Press ${press}. If you run out, say: Alexa, that's all.`,
      help: 'I need to meet your buttons. To play without them, say: Alexa, use voice.',
      examples: ["Alexa, that's all", 'Alexa, use voice'],
      waitForButtons: true,
      cancel: byVoice,
      hear: (answer) => (/done|finished/.test(answer.text) ? [{ type: 'end-roll-call' }] : hear(answer)),
    };
  }
  const shortfall = found > 0 && game.buttons?.shortfall(scene, found);
  if (shortfall)
    return { ...shortfall, cancel: byVoice, hear: (answer) => shortfall.hear?.(answer) ?? hear(answer) };
  return {
    lead: ["I didn't hear any buttons."],
    ask: 'Shall we try again, or use voice?',
    help: 'Echo Buttons must be paired with this Echo first. The whole game works by voice, too.',
    examples: ['use voice', 'try again'],
    yes: again,
    no: byVoice,
    cancel: byVoice,
    hear,
  };
}

function playAgainPrompt(): Prompt<Step> {
  const again: Step[] = [{ type: 'again' }];
  const fresh: Step[] = [{ type: 'configure', draft: {} }];
  return {
    ask: 'Play again with the same settings, or new ones?',
    help: 'That game is over. Say same settings, new settings, main menu, or stop.',
    examples: ['same settings', 'new settings', 'main menu'],
    yes: again,
    no: [{ type: 'stop' }],
    hear: ({ text }) =>
      /^(same|again|rematch)$/.test(text)
        ? again
        : /^(new|different|change)$/.test(text)
          ? fresh
          : gameChoice(text),
  };
}
