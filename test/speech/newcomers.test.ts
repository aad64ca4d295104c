import { useTries } from './tries';

// Sentences from whole games, played by a model that had read nothing, and what must follow each.

const tries = useTries();

describe("words that only sound like a goodbye don't close the session", () => {
  test.each([
    ['cc-guess', 'now where had I got to', "You're on turn three…"],
    ['cc-guess', 'this is taking so long', '…?'],
    ['night', 'just talking', '…Shall we start with Color Code?'],
    ['cw-players', "we don't want code words we want to play convergence", '…Will you play with me…'],
    ['sa-timed', 'how long is left now', 'You have 30 minutes left…'],
    ['sa-timed', 'how much time have we got', 'You have 30 minutes left…'],
  ])('%s: %s', tries);
});

describe('people who are finished can leave', () => {
  test.each([
    ['cc-over', "I'm done", 'Thanks for playing…'],
    ['cv-over', "I think we're done thanks", 'Thanks for playing…'],
    ['cc-slots', 'oh forget it stop', 'Thanks for playing…'],
    ['sa-party', "be quiet for now we'll call you", 'Your game is saved…'],
  ])('%s: %s', tries);
});

describe('the game that is named is the game that is played', () => {
  test.each([
    ['cv-link', 'we want to play against each other', 'Do you want to switch to Code Words?'],
    ['cc-over', 'shall we have a go at that word one convergence', '…(Convergence?|Will you play with me…)'],
    [
      'menu',
      "my granddaughter says there's a word game called convergence",
      '…(Convergence?|Will you play with me…)',
    ],
    ['menu', 'the colors one sounds nice', '(Do you want to play Color Code?|How many slots…)'],
    ['cc-slots', 'convergence', '…Will you play with me…'],
    ['cw-players', 'convergence', '…Will you play with me…'],
    ['cw-players', 'no not that one convergence', '…Will you play with me…'],
    ['cc-her-slots', 'no I want to guess your code', 'How many slots, from one to four?'],
    ['cc-score', "no no no you're supposed to pick the code and I guess", '…by voice?'],
  ])('%s: %s', tries);
});

describe('the words after a yes or a no never overturn it', () => {
  test.each([
    ['cw-new-clue', 'no keep it', 'Okay…'],
    ['cc-give-up', 'yes tell me', '…The code was…'],
    ['cc-hint', "yeah we're not bothered about that", "Here's a hint…"],
  ])('%s: %s', tries);
});

describe('the reading of a board goes on after other talk', () => {
  test.each([
    ['cw-row-two', 'slow down say that again', "Okay, I'll talk more slowly. Row two…Ready for row three?"],
    ['cw-row-two', "what's the score", '…Ready for row three?'],
    ['cw-row-two', 'got it', 'Row three…'],
    ['cw-row-two', 'skip the rest', '…guess for…'],
    ['cw-guess', "you haven't told us the words", '…Row one…'],
  ])('%s: %s', tries);
});

describe("a party's length is taken in any words", () => {
  test.each([
    ['sa-clock', 'no make it an hour and a half', 'You have 90 minutes…'],
    ['sa-party', 'can you end it in an hour and twenty minutes', 'You have 80 minutes…'],
    ['sa-party', 'two hours', 'You have 120 minutes…'],
    ['sa-timed', 'give us another fifteen minutes', 'You have 45 minutes…'],
    ['sa-timed', 'no I wanted fifteen more minutes on top / yes', 'You have 45 minutes…'],
    ['sa-timed', 'add an hour to the party', 'You have 90 minutes…'],
    ['sa-timed', 'change it to nine hundred hours', 'A party can last from…'],
    ['sa-timed', "the pizza comes in twenty minutes / what's the time left", '…30 minutes left…'],
  ])('%s: %s', tries);
});

describe('a word is played only when it was meant for this round', () => {
  test.each([
    ['cv-link', 'oops I meant antenna / read the chain', 'Antenna and \\w+. What…'],
    ['cv-link', 'oh goodness', "(Take your time|No rush|I'll wait)…"],
    ['cv-link', 'um like a harbor or something', 'You said harbor…'],
    ['cv-link', "bro that's easy venice", 'You said venice…'],
    ['cv-link', 'ugh fine oven', 'You said oven…'],
    ['cv-second', 'no sorry he said sitar not guitar / read the chain', 'Dog and sitar. …'],
    ['cv-second', 'it was dog and sitar / read the chain', 'Dog and sitar. …'],
    ['cv-second', 'oh never mind we will keep guitar / ready', 'Three…'],
    ['cv-second', 'got one', 'Three…'],
    ['cv-report', 'mine was dog / cat', 'You said dog and cat…'],
  ])('%s: %s', tries);
});

describe('guesses, scores and settings come in ordinary words', () => {
  test.each([
    ['cc-slots', 'four slots six colors no buttons', "I've hidden a code of four slots…"],
    ['cc-colors', 'we could have seven colors', 'Will you play with Echo Buttons…'],
    ['cc-colors', "what's the usual", 'Four slots and six colors…'],
    ['cc-guess', 'what did I say last time', 'Turn two. Blue, blue, yellow, yellow…'],
    ['cc-guess', 'can you have the same colour twice', 'Yes, a color can be…'],
    ['cc-guess', 'same but flip the middle two', '…blue, yellow, blue, yellow…'],
    ['cc-score', "well the green is right but the red isn't / none", 'One right, none misplaced…'],
    ['cc-score', "there is a blue but it's in the other place", 'None right, one misplaced…'],
    ['cc-score', "no the other one's just wrong", 'How many…'],
    ['cw-players', 'six of us three on each side', 'Do you have a phone…'],
    ['cw-her-clues', "can't we all be on the same team the kids are little", '…four by four…'],
  ])('%s: %s', tries);
});

describe('agreement is taken for a yes only to what was asked', () => {
  test.each([
    ['cc-give-up', "let's go again", 'That would end your game…'],
    ['cv-link', 'purple elephant / lock it in', 'You said purple elephant…'],
    ['cc-give-up', "don't just answer yes", "Good, let's keep going…"],
    ['cc-give-up', 'no idea', '…Give up, and hear the code?'],
    ['cc-guess', 'swap the middle two / honestly no idea we give up', 'Give up, and hear the code?'],
    ['cc-give-up', 'he keeps shouting yes', '…Give up, and hear the code?'],
    ['cc-give-up', "she's nodding so yes", 'The code was…'],
    ['menu', "okay let's try it", 'How many slots…'],
    ['menu', "we're ready", 'How many slots…'],
    ['cc-buttons', 'ready', "…What's your first guess?"],
  ])('%s: %s', tries);
});

describe("a few words in common with another game's phrase lead nowhere", () => {
  test.each([
    ['cc-score', 'one red one red', "Don't tell me your colors!…"],
    ['cc-slots', 'how does the scoring work', 'Your score is the number of guesses…'],
    ['sa-party', 'how does the scoring work', 'Finding a friend earns…'],
    ['night', 'how does the scoring work', 'A win is three points…'],
    ['night', 'you spelled Finn wrong', 'Sorry about that. Say: rename Finn…'],
    ['night', "you forgot me I'm Sarah", 'Shall I add Sarah to the players?'],
    ['menu', 'we have some friends over', 'I suggest…'],
    ['menu', 'start an undercover game of secret agents', "You're going undercover!…"],
    ['sa-party', 'give us a quarter of an hour', 'You have fifteen minutes…'],
    ['cv-report', 'snack and snacks does that count', "…It's a match!…"],
  ])('%s: %s', tries);
});

test('a repeat of the welcome names the other games again', () =>
  tries(
    'menu',
    'say that again',
    'Welcome to Color Code! I also host Code Words, Convergence and Secret Agents. …',
  ));

describe('a groan or a shrug beside a request does not hide it', () => {
  test.each([
    ['cc-guess', 'I need a hint this is hard', '…Would you still like one?'],
    ['cc-guess', 'this is impossible I give up what was it', 'Give up, and hear the code?'],
    ['cc-slots', "oh I don't know you choose for me", '…four slots…'],
    ['cv-first', "wait I haven't picked yet", "(No rush|Take your time|I'll wait). What's your first word?"],
  ])('%s: %s', tries);
});

describe('a question gets the answer of the game that it is about', () => {
  test.each([
    ['menu', 'what sort of game is code words', 'In Code Words, …'],
    ['sa-party', 'how many are playing right now', 'No agents…'],
    ['sa-party', 'help', 'Everyone needs a phone…Any questions, agents?'],
    ['sa-party', 'how do we win', '…Most points wins…'],
    ['cc-score', 'red red what', 'Think of a code…My first guess is red, red, …'],
    ['cc-score', 'what was the guess again', 'My first guess is red, red, …'],
  ])('%s: %s', tries);
});

describe('a hyphen parts words only where the whole makes no sense', () => {
  test.each([
    ['cc-guess', 'bye-bye', 'Your game is saved…'],
    ['cc-guess', 'red-red-blue-green', 'Red, red, blue, green: …'],
    ['cv-first', 'yo-yo', 'You said yo-yo, …'],
    ['cw-guess', 'T-shirt', "T-shirt isn't on the board…"],
  ])('%s: %s', tries);
});

describe('table talk outlasts her hunch, but not a question that the game needs answered', () => {
  const HUNCH = "hold on we're still sorting out teams";
  const TALK = 'has anyone seen my glasses';
  test.each([
    ['cw-players', `${HUNCH} / ${TALK}`, '…Did you mean: teams?'],
    ['cw-players', `${HUNCH} / ${TALK} / ${TALK}`, '…How many are playing Code Words?'],
    ['cc-give-up', `${TALK} / ${TALK} / ${TALK}`, '…Give up, and hear the code?'],
  ])('%s: %s', tries);
});
