import { capitalized, counted, listOf, numberWord } from '../../game';
import type { Game, QuestionLines, Speech } from '../../game';
import { POINTS, type NightView } from '../../rooms/scoreboard';
import { nameFault } from '../../words/safety';

type Players = NightView['players'];
type Titled = Pick<Game, 'title' | 'pitch'>;

const MOST_NAMED = 8;

const namesOf = (players: { name: string }[]): string[] => players.map(({ name }) => name);
const isAre = (names: unknown[], one: string, many: string): string => (names.length === 1 ? one : many);
const sayableName = (name: string): string => (nameFault(name) ? 'that' : name);

function someOf(names: string[], most = MOST_NAMED): string {
  return listOf(
    names.length > most + 1 ? [...names.slice(0, most), `${numberWord(names.length - most)} more`] : names,
  );
}

/** The players who share each score, best first. */
function tiers(players: Players): { names: string[]; points: number }[] {
  const scores = [...new Set(players.map(({ points }) => points))].sort((a, b) => b - a);
  return scores.map((points) => ({
    points,
    names: namesOf(players.filter((player) => player.points === points)),
  }));
}

/** After a game, in one sentence: who gained, and who leads. */
function standings({ players }: NightView): string {
  const gaining = (points: number): string[] => namesOf(players.filter(({ gained }) => gained === points));
  const [first, second] = [gaining(POINTS.first), gaining(POINTS.second)];
  const [top = { names: [], points: 0 }, ...behind] = tiers(players);
  const leads = `${isAre(top.names, 'leads', 'lead')} with ${numberWord(top.points)}`;
  const winnersLead =
    behind.length > 0 && first.length > 0 && first.every((name) => top.names.includes(name));
  const level = top.names.filter((name) => !first.includes(name));
  const takeLead = top.points > POINTS.first ? leads : isAre(first, 'takes the lead', 'take the lead');
  const who = level.length > 0 ? `${isAre(first, 'draws', 'draw')} level with ${someOf(level, 2)}` : takeLead;
  const whom = (names: string[]): string =>
    names.length > 1 && names.length === players.length ? 'everyone' : someOf(names, 4);
  // A whole losing team would make the sentence too long.
  const isTheRest = first.length > 1 && first.length + second.length === players.length;
  const clauses = [
    first.length > 0 &&
      `${counted(POINTS.first, 'point')} to ${whom(first)}${winnersLead ? `, who ${who}` : ''}`,
    second.length > 0 &&
      !isTheRest &&
      `${first.length > 0 ? numberWord(POINTS.second) : counted(POINTS.second, 'point')} to ${whom(second)}`,
    first.length + second.length === 0 && 'no points this time',
    top.points > 0 &&
      !winnersLead &&
      (behind.length > 0 ? `${someOf(top.names, 3)} ${leads}` : `you're all on ${numberWord(top.points)}`),
  ].filter((clause) => clause !== false);
  return `${capitalized(clauses.map((clause, at) => (at > 0 && at === clauses.length - 1 ? `and ${clause}` : clause)).join(', '))}.`;
}

function scores(players: Players): string {
  const clauses = tiers(players).map(({ names, points }, place) => {
    const amount = points === 0 ? 'none' : place === 0 ? counted(points, 'point') : numberWord(points);
    return `${someOf(names)} ${isAre(names, 'has', 'have')} ${amount}`;
  });
  return clauses.map((clause) => `${clause}.`).join(' ');
}

const SCALE = `A win is ${counted(POINTS.first, 'point')}, and second place is ${numberWord(POINTS.second)}.`;

export const NIGHT_LINES = {
  begun: [{ sound: 'intro' }, "It's game night!"] as Speech,
  alreadyOn: 'The game night is already on.',
  joined: "You're in, for game night.",
  closed: 'After a day without play, I closed your game night.',
  dropped: 'This Echo is no longer part of the game night.',
  welcome: (names: string[]) => `Welcome, ${someOf(names, 12)}.`,
  scale: SCALE,
  secondPlace: 'Second goes to whoever came closest.',
  arrived: (names: string[]) => `${someOf(names, 3)} ${isAre(names, 'has', 'have')} joined.`,
  players: (names: string[]) =>
    names.length > 0 ? `Tonight we have ${listOf(names)}.` : 'Nobody has joined yet.',
  noNames: "I didn't catch the names. Say add, and who.",
  yourName: "And what's your name?",
  orByName: (name: string) => `With no phone, say: add ${sayableName(name)}.`,
  bigScreen: "Open the room on the TV's browser, and choose Big screen.",
  back: (name: string) => `Welcome back, ${name}.`,
  whoIsMe: 'To join in, say: my name is, and your name.',
  taken: (name: string) => `I have ${name} already. For a second one, add an initial.`,
  leftOut: (names: string[]) => `That leaves out ${someOf(names.map(sayableName), 4)}.`,
  addThem: (names: string[]) => `Shall I add ${listOf(names.map(sayableName))} to the players?`,
  whoIsSpeaking: (name: string) =>
    `I can't tell voices apart. Say: rename, the old name, to ${sayableName(name)}.`,
  theirNames: 'I just need your names.',
  noLastGroup: "I don't have a group from last time.",
  unknown: (name: string, names: string[]) =>
    `Nobody here is called ${sayableName(name)}.${names.length > 0 && names.length <= 5 ? ` I have ${listOf(names)}.` : ''}`,
  whichOne: (names: string[]) => `That could be ${listOf(names, 'or')}. Use the whole name.`,
  howToRename: (name: string) => `Sorry about that. Say: rename ${name}, to, and the right name.`,
  renamed: (old: string, name: string) => `${old} is now ${name}.`,
  remove: (name: string, points: number) =>
    points > 0
      ? `I'll remember ${name}'s ${counted(points, 'point')}. Shall we play on without ${name}?`
      : `Take ${name} off the scoreboard?`,
  leftEarly: ([name, points]: [string, number]) => `${name} left early, with ${numberWord(points)}.`,
  removed: (name: string) => `Goodbye, ${name}.`,
  skipThem: (name: string) => `Shall I skip ${name}?`,
  theirTurn: (name: string) => `Shall I give ${name} the turn?`,
  skipped: (name: string) => `${name} sits out a turn.`,
  turnOf: (name: string) => `It's ${name}'s turn.`,
  okay: 'Okay.',
  hello: (names: string[]) => `Hello, ${listOf(names.map(sayableName))}!`,
  needsNight: 'At a game night, I keep track of names, turns and points.',
  startOne: 'Shall I start one?',
  startForNames: 'Shall I start a game night, and keep score by name?',
  noNight: "There's no game night going. To keep score by name, say: start a game night.",

  onlyGamesScore: `Only games bring points. ${SCALE}`,
  gamesSoFar: (played: number) =>
    `You've finished ${played > 0 ? counted(played, 'game') : 'no games yet'}. Play as many as you like, then say: end the game night.`,
  standings,
  pointsOf: (name: string, points: number, inGame: boolean) =>
    `${inGame ? 'From the games so far, ' : ''}${name} has ${points > 0 ? counted(points, 'point') : 'no points yet'}.`,
  score({ players, over }: NightView): string {
    if (players.some(({ points }) => points > 0)) return scores(players);
    return over ? 'Nobody scored.' : `Nobody has scored yet. ${SCALE}`;
  },
  finale({ players }: NightView): Speech {
    const [top] = tiers(players);
    if (!top || top.points === 0)
      return ["That's the end of the night. Nobody scored, so it's a tie all round."];
    const { names, points } = top;
    const verdict =
      names.length === 1
        ? `${names[0]} wins the night, with ${counted(points, 'point')}!`
        : `it's a tie! ${someOf(names)} share the night, with ${counted(points, 'point')} each.`;
    const others = players.filter((player) => player.points < points && player.points > 0);
    return ['The scores are in, and...', { pauseMs: 1200 }, { sound: 'win' }, verdict, scores(others)];
  },
  goodNight: 'Thanks for playing, everyone!',
  endNight: (unfinished?: string) =>
    `End ${unfinished ? `${unfinished} and ` : ''}the game night, and hear who won?`,
  onlyHostEnds: 'Only the host can end the game night.',
  playOn: "Good, let's play on.",

  kids: (inGame: boolean) =>
    `I'll keep the games short and the words easy${inGame ? ', from the next game on' : ''}.`,
  noKids: 'Okay, back to the usual games.',
  suggestion: (game: Titled, size: number | undefined, kids: boolean, explains: boolean) =>
    `${kids ? 'For children, I' : size ? `For ${numberWord(size)}, I` : 'I'} suggest ${game.title}${explains ? `: ${game.pitch}` : '.'}`,
  withPhones: (game: Titled) => `With a phone each, there's ${game.title} too.`,
  playIt: (game: Titled) => `Shall we play ${game.title}?`,
  orElse: (games: Titled[]) =>
    `Which would you like: ${listOf(
      games.map(({ title }) => title),
      'or',
    )}?`,
  sayItsName: "Just say the game's name, or say: end the game night.",
};

const PHONES = 'For phones to join, say: room code.';

export const NIGHT_QUESTIONS = {
  who: (knowsGroup: boolean) => ({
    lead: knowsGroup ? ['You can say: same people as last time.'] : [],
    ask: "Who's playing?",
    help: `Say everyone's name in one go, like: Maya, Sam and Grandpa. ${PHONES}`,
    examples: ['Maya, Sam and Grandpa', ...(knowsGroup ? ['same people as last time'] : []), 'room code'],
  }),
  whoElse: {
    ask: 'Who else is playing?',
    help: `Say the other names, or say: that's all. ${PHONES}`,
    examples: ['Sam and Grandpa', "that's all"],
    choices: [{ label: "That's all", answer: 'no' }],
  },
  next: (game: Titled, played: number) => ({
    ask: played === 0 ? `Shall we start with ${game.title}?` : `How about ${game.title} next?`,
    help: `In ${game.title}, ${game.pitch} ${SCALE} You can name another game, add or remove a player, ask for the score tonight, or end the game night. ${PHONES}`,
    examples: [
      `play ${game.title}`,
      "what's the score tonight?",
      'what should we play?',
      'we have kids',
      'end the game night',
    ],
  }),
  guest: {
    ask: 'Shall I check for the next game?',
    help: 'The host chooses each game. You can ask for the score tonight.',
    examples: ['yes', "what's the score tonight?"],
  },
} satisfies QuestionLines;
