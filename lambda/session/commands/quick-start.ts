import { choiceIn, clausesOf, contentWords, heardNumber, miss } from '../../game';
import type { Answer, Game, Level, Slots } from '../../game';
import { gameById, gameByName } from '../../games/registry';
import { companyOf } from '../../rooms/night';
import { LINES } from '../lines';
import { phaseQuestion } from '../phases';
import { forGame, type Step } from '../steps';
import { gameInFocus, hasKids, phaseOf, type Turn } from '../turn';
import type { Command } from '.';

const LEVELS: Record<Exclude<Level, 'same'>, string> = {
  easy: 'easy|easiest|simple|simplest|beginner|gentle|basic',
  normal: 'normal|usual|regular|standard|medium|default|classic',
  hard: 'hard|hardest|difficult|tough|toughest|expert|tricky',
  easier: 'easier|simpler',
  harder: 'harder|tougher|trickier|more difficult|more challenging|up a level',
};

export const LEVEL_VALUES = Object.values(LEVELS);

/** Between a night's games, her question is about the one that she suggests. */
function gameAtHand(turn: Turn): Game {
  const isBetween = turn.night && (phaseOf(turn) === 'menu' || phaseOf(turn) === 'finished');
  return (isBetween && gameById(turn.device.night?.suggested)) || gameInFocus(turn);
}

/** Starts a game with no more questions, keeping the answers given so far. Undefined for a game with no presets. */
export function quickStart(turn: Turn, level: Level, game = gameAtHand(turn)): Step[] | undefined {
  const { setup, saved } = turn.device;
  const before = saved[game.id];
  const last =
    before && 'settings' in before
      ? before.settings
      : turn.room?.game === game.id
        ? turn.room.settings
        : turn.night?.night?.settings?.[game.id];
  const preset = game.voice.preset?.(level, last);
  const own = setup?.game === game.id ? setup : undefined;
  const answers = Object.entries(own?.draft ?? {}).filter(([, value]) => value !== undefined);
  const buttons = own?.withButtons ?? (level !== 'easy' && before?.withButtons === true);
  const step: Step = {
    type: 'configure',
    draft: {
      ...preset,
      ...(turn.night && game.group?.settings?.(companyOf(turn.night, turn.request.screen))),
      ...((level === 'normal' || level === 'easy') && hasKids(turn) && game.group?.forKids),
      ...Object.fromEntries(answers),
    },
    buttons,
  };
  return preset && (game === gameInFocus(turn) ? [step] : forGame(game, [step]));
}

function startAt({ level: heard = '', game: title }: Slots, turn: Turn): Step[] {
  const [level] = Object.entries(LEVELS).find(([, names]) => names.split('|').includes(heard)) ?? [];
  const game = (title && gameByName(title)) || gameAtHand(turn);
  return level
    ? (quickStart(turn, level as Level, game) ?? [miss(LINES.notPartOf(game.title))])
    : [miss(LINES.whichLevel)];
}

/** Where nothing is being chosen, these words are no request to deal again. */
function whileChoosing(run: Command['run']): Command['run'] {
  return (slots, turn) =>
    phaseOf(turn) === 'playing' || phaseOf(turn) === 'roll-call'
      ? [miss(LINES.yourChoice)]
      : run(slots, turn);
}

export const QUICK_START_COMMANDS = {
  LevelIntent: {
    samples: [
      '(make it|make this|keep it|make the game|make the next one) {level}',
      "(play|start|give me|give us|let's do|i want|we want) (a|an|the) {level} (game|one|code|version) [of {game}]",
      '(play|start|try|give me|i want) something {level}',
      '(play|start) {game} on {level}',
      '{level} (mode|game|settings|this time|next time)',
    ],
    unmistakable: ['{level} mode'],
    slots: { level: 'Level', game: 'GameTitle' },
    run: startAt,
  },
  YouPickIntent: {
    samples: [
      'you (pick|choose|decide|select) [for me|for us]',
      '(pick|choose|decide) for (me|us)',
      'surprise (me|us)',
      "(i|we) don't (mind|care)",
      "[it's|that's] up to you",
      'whatever (you like|you think|you want|you recommend|you suggest|you fancy|is best)',
      '(as you wish|anything is fine)',
      "(it|that) doesn't matter",
      "(your|dealer's) (choice|call)",
      "(i'll|we'll) leave it to you",
      'any (number|of them) (is fine|you like|will do)',
      "(i'm|we're) (not fussed|not bothered|easy)",
    ],
    unmistakable: ["dealer's choice"],
    words: ['whatever', 'any', 'anything'],
    run: whileChoosing((_, turn) => phaseQuestion(turn).recommended ?? startAt({ level: 'normal' }, turn)),
  },
} satisfies Record<string, Command>;

/** A level that is named in answer to a question of setup, or to the offer of another game. */
export function levelChoice(answer: Answer, turn: Turn): Step[] | undefined {
  const choices = Object.entries(LEVELS).map(([level, names]): [RegExp, string] => [
    new RegExp(`\\b(${names})\\b`),
    level,
  ]);
  const complaint = /\btoo (easy|hard|difficult)\b/.exec(answer.sentence)?.[1];
  const level = complaint
    ? complaint === 'easy'
      ? 'harder'
      : 'easier'
    : choiceIn(answer, choices.toReversed());
  const isDenied = /\b(not|nothing) (\w+ )?too\b/.test(answer.sentence);
  // In "only three, so it's not too hard", the number is the answer.
  const hasNumber = clausesOf(answer.sentence).some(
    (clause) => heardNumber(clause.replace(/^(only|just) /, '')) !== undefined,
  );
  return level &&
    !hasNumber &&
    phaseOf(turn) !== 'playing' &&
    phaseOf(turn) !== 'roll-call' &&
    contentWords(answer.sentence).length <= 5
    ? quickStart(turn, (isDenied ? (level === 'easier' ? 'easy' : 'normal') : level) as Level)
    : undefined;
}
