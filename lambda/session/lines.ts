import { counted, listOf, numberWord } from '../game';
import type { Examples, Game, QuestionLines, Speech } from '../game';
import { spelledRoomCode } from '../rooms/code';
import { spokenAddress } from './address';

// All that Alexa says outside a game's own lines.

export const SKILL_NAME = 'Color Code';

type Listed = Pick<Game, 'title' | 'pitch'>;

const titlesOf = (games: Listed[]): string[] => games.map(({ title }) => title);

/** A sentence is read with its contractions spelled out, which sounds stiff when it is said back. */
const contracted = (phrase: string): string =>
  phrase
    .replace(/\blet us\b(?! think)/g, "let's")
    .replace(/\b(i|we|you) wi(?=ll )|\b(i|we|you) a(?=m |re )/g, "$1$2'")
    .replace(/\b(do|did|does|was|were) not\b/g, "$1n't")
    .replace(/\bi\b/g, 'I');

export const LINES = {
  welcome: (returning: boolean): Speech =>
    returning ? ['Welcome back.'] : [{ sound: 'intro' }, `Welcome to ${SKILL_NAME}!`],
  backTo: (title: string) => `Back to ${title}.`,
  settingUp: (title: string) => `We're setting up ${title}.`,
  choosing: "We're choosing a game.",
  okay: 'Okay.',
  patience: ['Take your time.', 'No rush.', "I'll wait."],
  moreTime: 'Still thinking? Would you like more time?',
  saved: `Your game is saved. To come back, say: Alexa, open ${SKILL_NAME}.`,
  holding: "I'll wait. Say my name when you're ready.",
  thanks: 'Thanks for playing.',
  goodbye: ['Goodbye!', 'See you next time!', 'Bye for now!'],
  wouldEnd: (title: string) => `That would end your game of ${title}.`,
  startAnyway: (warning: string) => `${warning} Start a new one anyway?`,

  notUnderstood: ["Sorry, I didn't catch that.", "Sorry, I didn't get that.", 'I missed that.'],
  tableTalk: [
    "If that was for me, I didn't catch it.",
    'If that was for me, say it again.',
    "I didn't follow that one.",
  ],
  whichLevel: 'You can say easy, normal or hard.',
  shallWePlay: (title: string) => `Shall we play ${title}?`,
  didYouMean: (phrase: string) => `Did you mean: ${contracted(phrase)}?`,
  wantToPlay: (title: string) => `Do you want to play ${title}?`,
  wantToPlayAgain: (title: string) => `Do you want to play ${title} again?`,
  wantToStop: 'Do you want to stop for now?',
  switchTo: (title: string) => `Do you want to switch to ${title}?`,
  andSoOn: ', and so on',
  skipped: "I'll skip some, since it's long.",
  tooLong: 'That was too long for me.',
  example: (sentence: string) => `You could say: ${sentence.replace(/\?$/, '')}.`,
  yesOrNo: ['yes', 'no'] as Examples,
  notYesOrNo: 'I need a little more than yes or no.',
  answerFirst: 'I need an answer first, or you can just play on.',
  whichGame: (games: Listed[]) => `Which game would you like: ${listOf(titlesOf(games), 'or')}?`,
  sayItsName: "Just say the game's name.",
  yourChoice: 'This one is yours to choose. For help, ask for a hint.',
  unknownGame: "I don't know that game.",
  noGame: "There's no game going just now.",
  finishSetup: "Let's finish setting up first.",
  notPartOf: (title: string) => `That isn't part of ${title}.`,
  isFor: (title: string) => `That's for ${title}, and there's no game of it going.`,

  pace: {
    slower: "Okay, I'll talk more slowly.",
    faster: "Okay, I'll talk faster.",
    usual: "Okay, I'll talk at my usual speed.",
  },
  paceLimit: (slowest: boolean) => `That's as ${slowest ? 'slow' : 'fast'} as I go.`,
  whichPace: 'To change my speed, say slower, faster, or normal speed.',
  brief: "Okay, I'll keep it short.",
  full: "Okay, I'll tell you more again.",
  soundsOff: 'Sound effects are off.',
  soundsOn: 'Sound effects are on.',
  nothingToSpell: 'Say spell, and the word.',
  about: ({ title, pitch }: Listed) => `In ${title}, ${pitch}`,
  noDefinitions: "I'm sorry, I can only explain the terms of the game.",
  unknownTerm: "I don't know that one. Say help to hear how this works.",

  buttonFound: (count: number) => `Button ${numberWord(count)}.`,
  allSet: 'All set.',
  byVoice: "We'll play by voice.",
  noButtonsHere: 'This game is played without buttons.',

  eraseAll:
    'That erases every game, score, setting and deck on this account, for good. Shall I delete it all?',
  kept: "Okay, I've kept everything.",
  erased: "I've deleted your games, scores, settings and decks. Goodbye!",
  newerFormat: "Sorry, your games were saved by a newer version of this skill. I've left them untouched.",
  damagedAccount:
    "Sorry, your saved games, scores and settings are damaged, so we're playing without them. I've left them untouched. To remove them, say: delete my data.",
  damagedGame: (title: string) => `Sorry, your saved game of ${title} is damaged, so I've set it aside.`,
  damagedDeck: "Sorry, that deck is damaged. I've left it untouched. You can delete it on a linked phone.",
  damagedRecord: "Sorry, something that I saved for that is damaged. I've left it untouched.",
  somethingElse: 'What would you like instead?',
  // A write that timed out may have succeeded, so this claims neither way.
  unconfirmed: "Sorry, I couldn't confirm that move.",
  sayItAgain: 'Could you say it again, or ask: where were we?',
} as const;

export const LABELS = { yesOrNo: [{ label: 'Yes' }, { label: 'No' }], menu: 'Menu' };

export const QUESTIONS = {
  menu: (first: Listed, games: Listed[], namesAll: boolean) => ({
    lead: games.length > 1 && namesAll ? [`I also host ${listOf(titlesOf(games.slice(1)))}.`] : [],
    ask: `Shall we start a game of ${first.title}?`,
    help: `${games.map(LINES.about).join(' ')} Say play, and a game's name.`,
    examples: [`play ${first.title}`, ...titlesOf(games.slice(1)).map((title) => `play ${title}`), 'help'],
  }),

  buttonsOrVoice: {
    ask: 'Will you play with Echo Buttons, or by voice?',
    help: 'Echo Buttons are light-up buttons that pair with your Echo. Without them, say voice.',
    choices: [
      { label: 'Echo Buttons', answer: 'buttons' },
      { label: 'Voice or touch', answer: 'voice' },
    ],
    examples: ['voice', 'buttons'],
  },
  pressButtons: (wanted: number, begun: boolean) => ({
    ask:
      wanted === 1
        ? 'Press your button.'
        : `Press ${begun ? 'the next button' : `${counted(wanted, 'button')}, left to right`}. If you run out, say: Alexa, that's all.`,
    help: 'I need to meet your buttons. To play without them, say: Alexa, use voice.',
    choices: [
      { label: "That's all", answer: 'done' },
      { label: 'No buttons', answer: 'voice' },
    ],
    examples: ["Alexa, that's all", 'Alexa, use voice'],
  }),
  noButtons: {
    lead: ["I didn't hear any buttons."],
    ask: 'Shall we try again, or use voice?',
    help: 'Echo Buttons must be paired with this Echo first. The whole game works by voice, too.',
    choices: [
      { label: 'Try again', answer: 'yes' },
      { label: 'Use voice', answer: 'no' },
    ],
    examples: ['use voice', 'try again'],
  },
  playAgain: {
    ask: 'Play again with the same settings, or new ones?',
    help: 'That game is over. Say same settings, new settings, main menu, or stop.',
    choices: [
      { label: 'Play again', answer: 'yes' },
      { label: 'New settings', answer: 'new' },
    ],
    examples: ['same settings', 'new settings', 'main menu'],
  },
} satisfies QuestionLines;

/** The session's own terms and common questions, in the form of a game's guide. */
export const GUIDE = {
  terms: {
    'echo buttons|echo button|buttons|button':
      'Echo Buttons are light-up buttons that pair with your Echo. You press one to change its color. Every game works without them.',
    'room|room code':
      'A room is one game shared by phones and Echoes. Its code of five letters and digits lets others join.',
    host: 'The host is whoever opened the room. The host can remove players, lock the room and end the game.',
    'best score|record': 'Your best score is the fewest turns in which you have won, with no hints.',
  },
  questions: {
    '(will|does|do) (you|it) (save|remember) [my|our|the] (game|place|progress)':
      'Every move is saved. Open the skill again, and we carry on from there.',
    'can (we all|all of us|everyone) play':
      'Yes. To take turns and keep score by name, say: start a game night.',
    'do (i|we) need (a screen|an app|phones for (that|this)|anything to play|to install anything)':
      'No game needs a screen or an app. Only Secret Agents needs a phone for everyone.',
  },
};

export const ROOM_LINES = {
  code: (code: string) => `The room code is ${spelledRoomCode(code)}.`,
  whereToJoin(siteUrl: string, screen: boolean, asked: boolean): string {
    const { text, short } = spokenAddress(siteUrl);
    const link = screen
      ? 'Phones join by scanning my screen.'
      : 'The link for phones is in your Alexa app, under Activity.';
    if (short) return `Phones join at ${text}.`;
    return asked ? `The address is ${text}. ${link}` : link;
  },
  card: (title: string, code: string, url: string) => ({
    title: `Join ${title}`,
    text: `Room code: ${code}\n${url}`,
  }),
  pin: (pin: string) =>
    `On the room's page, choose Link this phone, and enter ${[...pin].map(Number).map(numberWord).join(', ')}. It works once, for two minutes.`,
  joined: (title: string) => `You're in, for ${title}.`,
  joinAnyway: (warning: string) => `${warning} Join anyway?`,
  notACode:
    'A room code has five letters and digits. Say join room, then spell it with words, like K for kitten.',
  notFound: (code: string) =>
    `I found no room ${spelledRoomCode(code)}. Rooms close after a day without play.`,
  noRoom: "This game has no room. Start one that's played with phones first.",
  private: 'This room is private.',
  closed: 'That room has closed.',
  expired: (title: string) => `After a day without play, I closed your ${title} room.`,
  damaged: (title: string) =>
    `Sorry, your ${title} room is damaged, so I can't open it. We can start a new one.`,
  cannotJoin: "That room is damaged, so I can't open it. Its host can start a new one.",
  seatFreed: (title: string) => `The host freed your seat in your ${title} room.`,
  locked: 'The room is locked. Nobody new can join.',
  unlocked: 'The room is open again.',
  endForAll: (title: string) => `Shall I end ${title} for everyone?`,
  onlyHostEnds: 'Only the host can end the game.',
  remove: (name: string) => `Remove ${name} from the room?`,
  removeGuests: (atNight: boolean) =>
    `Remove every phone and texter from the room${atNight ? ', except players with points' : ''}?`,
  guestsRemoved: 'Done. Once your guests are back, you can say: lock the room.',
  removeWho: (names: string[]) => `Say remove, and who: for example ${listOf(names, 'or')}.`,
  noSeats: 'Nobody has taken a seat yet.',
  onlyHostFrees: 'Only the host can free a seat.',
};
