// Each moment of the sentence sets: how to reach it, and the plainest way to say each meaning there.

const ASK = 'Alexa, ask color code to';
const OPEN = 'Alexa, open color code';
const GAME = `${ASK} start a game with four slots and six colors by voice`;
const TEAMS = `${ASK} play code words with two teams`;
const CLUED = [TEAMS, 'the clue is vacation for two'];
const ALOUD = `${ASK} play convergence out loud`;

export const MOMENTS: Record<string, string[]> = {
  menu: [OPEN],
  'cc-slots': [OPEN, 'yes'],
  'cc-colors': [OPEN, 'yes', 'four'],
  'cc-buttons': [OPEN, 'yes', 'four', 'six'],
  'cc-guess': [GAME, 'red red green green', 'blue blue yellow yellow'],
  'cc-score': [`${ASK} guess my code with four slots and six colors by voice`],
  'cc-over': [GAME, 'I give up', 'yes'],
  'cw-players': [`${ASK} play code words`],
  'cw-phones': [`${ASK} play code words`, 'four'],
  'cw-size': [`${ASK} play code words`, 'two', 'yes'],
  'cw-clue': [TEAMS],
  'cw-guess': CLUED,
  'cw-confirm': [...CLUED, '{card}'],
  'cw-again': [...CLUED, 'we guess {ours}'],
  'cv-who': [`${ASK} play convergence`],
  'cv-first': [`${ASK} play convergence with you`],
  'cv-link': [`${ASK} play convergence with you`, 'my word is pizza'],
  'cv-ready': [ALOUD],
  'cv-report': [ALOUD, 'ready'],
  'sa-party': [`${ASK} play secret agents`, 'no'],
};

/** `$1` and `$2` are the meaning's first two words, and `$*` is all of them. */
const PLAINLY: Record<string, string> = {
  yes: 'yes',
  no: 'no',
  repeat: 'repeat',
  help: 'help',
  wait: 'let me think',
  stop: 'stop',
  slower: 'talk slower',
  faster: 'talk faster',
  shorter: 'talk less',
  'sounds-off': 'no sound effects',
  switch: 'play $*',
  explain: 'what is $*',
  games: 'main menu',
  about: 'tell me about $*',
  'you-guess': 'guess my code',
  daily: 'daily code',
  number: '$1',
  easy: 'make it easy',
  kids: 'we have kids',
  hard: 'make it hard',
  harder: 'make it harder',
  'you-pick': 'you pick',
  voice: 'voice',
  buttons: 'buttons',
  guess: '$*',
  history: 'what have I guessed',
  turn: 'read turn $1',
  colors: 'what are the colors',
  hint: 'give me a hint',
  'give-up': 'I give up',
  'codes-left': 'how many codes are left',
  'best-score': 'my best score',
  'start-over': 'start over',
  solved: 'you got it',
  again: 'play again',
  'new-settings': 'new settings',
  clue: 'the clue is $1 for $2',
  score: "what's the score",
  'whose-turn': 'whose turn is it',
  'room-code': 'room code',
  'read-board': 'read the board',
  card: 'we guess {card}',
  card2: 'we guess {card2}',
  'last-clue': 'what was the clue',
  'whats-left': "what's left",
  'on-board': 'is {card} still on the board',
  spell: 'spell that',
  pass: 'we pass',
  'with-alexa': 'with you',
  here: 'with someone here',
  'far-away': 'with a friend far away',
  stranger: 'with a stranger',
  word: 'my word is $*',
  correct: 'no I said $*',
  chain: 'read the chain',
  pair: 'we said $1 and $2',
  matched: 'we matched',
  'count-again': 'count down',
  news: 'any news',
  headcount: "who's playing",
  points: 'what are the points',
  'end-party': 'end the party',
};

/** Sentences with the same result as a right reading. A meaning with none is table talk. */
export function plainly(moment: string, meaning: string): string[] {
  const [name, ...words] = meaning.split(' ');
  if (name === 'talk') return [];
  if (name === 'help') return ['help', 'the rules', 'teach me'];
  const template = moment === 'cc-score' && name === 'score' ? '$1 right $2 misplaced' : PLAINLY[name!];
  if (!template) throw new Error(`"${meaning}" is not a meaning.`);
  return [template.replace('$*', words.join(' ')).replace('$1', words[0]!).replace('$2', words[1]!)];
}
