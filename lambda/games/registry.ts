import type { Game, Names, Playable } from '../game/contract';
import { lazy } from '../core/lazy';
import type * as CodeWords from './code-words';
import { colorCode } from './color-code';
import type * as Convergence from './convergence';
import type * as SecretAgents from './secret-agents';

/** The first is the one that the menu offers. */
export const GAMES: readonly [Game, ...Game[]] = [
  {
    id: 'color-code',
    title: 'Color Code',
    aliases: ['color game', 'color codes'],
    pitch: 'In Color Code, you crack my secret sequence of colors.',
    ...colorCode,
  },
  onFirstUse(
    {
      id: 'code-words',
      title: 'Code Words',
      aliases: ['codewords', 'code word'],
      pitch: "In Code Words, you find your team's cards from one-word clues.",
    },
    () => (require('./code-words') as typeof CodeWords).codeWords,
  ),
  onFirstUse(
    {
      id: 'convergence',
      title: 'Convergence',
      aliases: ['converge', 'same word game'],
      pitch: 'In Convergence, two players link words until both say the same one.',
    },
    () => (require('./convergence') as typeof Convergence).convergence,
  ),
  onFirstUse(
    {
      id: 'secret-agents',
      title: 'Secret Agents',
      aliases: ['spy party', 'spy game', 'secret agent'],
      pitch: 'In Secret Agents, party guests slip code words into conversation.',
    },
    () => (require('./secret-agents') as typeof SecretAgents).secretAgents,
  ),
];

/** The build makes whatever is loaded by `require` a file of its own, which a cold start then never parses. */
function onFirstUse(names: Names, load: () => Playable): Game {
  const parts = lazy(load);
  return new Proxy(names, {
    get: (_, key): unknown => Reflect.get(key in names ? names : parts(), key),
  }) as Game;
}

export function gameById(id: string | undefined): Game | undefined {
  return GAMES.find((game) => game.id === id);
}

export function gameByName(heard: string): Game | undefined {
  const key = (name: string): string =>
    name
      .toLowerCase()
      .replace('colour', 'color')
      .replace(/^(the|a) |\s|s$/g, '');
  return GAMES.find(({ title, aliases }) => [title, ...aliases].some((name) => key(name) === key(heard)));
}
