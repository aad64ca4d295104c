import { useTries } from './tries';

// What a table says while it plays, taken from whole games by models that had read nothing. None of it may cost a turn.

const tries = useTries();
const WAITS = "(Take your time|No rush|I'll wait).";
const TALK = "(If that was for me|I didn't follow)…";

describe('a question about a card is no guess', () => {
  test.each([
    ['cw-row-two', 'was that {card} or lamb', '[A-Z][a-z]+: ([A-Z], )+[A-Z]. Ready for row three?'],
    ['cw-row-two', 'did you say {card} / yes', 'Row three. …'],
    ['cw-row-two', 'what came after {card}', 'Row one: {card}, … Ready for row three?'],
    ['cw-row-two', 'how do you spell the last one', 'Say spell, and the word. Ready for row three?'],
    ['cw-row-two', 'is that {card} like the insect', '[A-Z][a-z]+: … Ready for row three?'],
    ['cw-row-two', '{card} elephant what was the third one', 'Row one: {card}, … Ready for row three?'],
    ['cw-row-two', 'what was the second one', 'Row two. … Ready for row three?'],
    ['cw-row-two', 'sorry I am not done', '…(Ready for row three|Shall I stop dictating)?'],
    ['cw-row-two', 'say that row again', 'Row two. … Ready for row three?'],
    ['cw-row-two', 'next row / got it next / thank you carry on', 'Row five. …'],
  ])('%s: %s', tries);
});

describe('a question that lasts comes back after one that interrupts it', () => {
  test.each([
    ['cw-row-two', "{card} / no no we're still writing / mhm", 'Row three. …'],
    ['cw-row-two', "{card} / what's the score", 'You have nine left… Ready for row three?'],
    ['cw-row-two', '{card} / yes', '… is... …(for [a-z]+|or pass|new ones)?'],
    ['night-teams', 'no we want Mia and Poppy on the same team / yes', 'Mia joins Poppy… Ready to play?'],
  ])('%s: %s', tries);
});

describe('her question says what a yes will do to a card', () => {
  test.each([
    ['cw-guess', 'the kids say {card}', '(Shall I turn over {card}?|…: is that your guess?)'],
    ['cw-guess', '{ours} final answer', '… is... red! …'],
    ['cw-confirm', 'why do you keep asking me', '…To skip that, say: we guess…'],
  ])('%s: %s', tries);
});

describe('a no passes the turn only when nothing else is wanted', () => {
  test.each([
    ['cw-again', 'no hang on', `${WAITS} …, or pass?`],
    ['cw-again', 'no wait', `${WAITS} …, or pass?`],
    ['cw-again', 'no let me think', `${WAITS} …, or pass?`],
    ['cw-again', 'guess again / no wait', `${WAITS} Which card?`],
    ['cw-again', 'no not that one', 'Do you want to pass?'],
    ['cw-again', 'no not that one / yes', 'Red passes. …'],
    ['cw-again', 'no what was the clue', 'The clue is vacation for two. … Do you want to pass?'],
    ['cw-again', 'no', 'Red passes. …'],
    ['cw-again', "no that's us done", 'Red passes. …'],
    ['cw-again', 'nah pass', 'Red passes. …'],
    ['cw-again', "no we'll leave it there for this turn", 'Red passes. …'],
    ['cw-again', "that's it", 'Red passes. …'],
    ['cw-again', "that's all for this one", 'Red passes. …'],
    ['cw-again', 'next clue please', 'Do you want to pass?'],
  ])('%s: %s', tries);
});

describe('a late correction mends the last score, and does not answer her next guess', () => {
  const MENDED = "Okay, I've taken that back.";
  test.each([
    [
      'cc-scored',
      'oh wait sorry I messed up that should have been two misplaced',
      `${MENDED} None right, two misplaced. …`,
    ],
    ['cc-scored', 'sorry the last one was two misplaced', `${MENDED} None right, two misplaced. …`],
    [
      'cc-scored',
      'oh wait I messed up the last one it was one right and one misplaced',
      `${MENDED} One right, one misplaced. …`,
    ],
    ['cc-score', 'one right / just the one', 'One right, one misplaced. …'],
    ['cc-score', 'zero right / just the one', 'None right, one misplaced. …'],
    ['cc-scored', 'no I said two misplaced', `${MENDED} None right, two misplaced. …`],
    ['cc-scored', 'banana / I said one right and one misplaced', 'One right, one misplaced. …'],
    [
      'cc-scored',
      'four right and two misplaced / I meant one right and one misplaced',
      'One right, one misplaced. …',
    ],
    ['cc-scored', 'oops I meant one right', `${MENDED} One right, one misplaced. …`],
    ['cc-scored', 'two right no I meant one right and none misplaced', 'One right, none misplaced. …'],
  ])('%s: %s', tries);
});

describe('a score that is told by color counts each color once', () => {
  test.each([
    [
      'cc-score',
      "there is a green but it's not in that place and there's no red",
      'None right, one misplaced. …',
    ],
    ['cc-score', 'red is right and green is in the wrong place', 'One right, one misplaced. …'],
    ['cc-score', "you got green but it's in the wrong place", 'None right, one misplaced. …'],
    ['cc-score', "no that's not right I said there is a green", 'How many of … are in the right slot?'],
  ])('%s: %s', tries);
});

describe('a pair is reported whole, and can be corrected to a match', () => {
  test.each([
    ['cv-ready', 'hang on Marcus is still paying for the pizza', `${WAITS} Think of any word. Ready?`],
    ['cv-report', 'Marcus is still paying for the pizza', 'Did you say …?'],
    [
      'cv-second',
      "ready / pasta and spaghetti that's basically the same thing",
      'You said pasta and spaghetti. …',
    ],
    ['cv-second', 'ready / that counts', 'Tell me the two words first. …'],
    ['cv-second', "no those weren't our words", '…say: no, we said, and then both words. …'],
    ['cv-ready', 'oh this is easy ready', 'Three, two, one! …'],
    ['cv-report', 'meat and ninja turtles', 'Did you say meat, and ninja turtles?'],
    ['cv-second', 'okay we got it', 'Three, two, one! …'],
    ['cv-report', "mine was green door and Josh's was biscuit", 'Did you say green door, and biscuit?'],
    ['cv-report', 'hockey jinx', 'You both said hockey! …'],
    ['cv-report', 'hockey and ice / no they both said hockey', 'You both said hockey! …one round…'],
    ['cv-report', 'I said pizza and dad said lawn mower', 'You said pizza and lawn mower. …'],
    ['cv-report', 'pizza and lawn / no lawn mower not lawn', 'Corrected. You said pizza and lawn mower. …'],
  ])('%s: %s', tries);
});

describe('the game that is dealt is the one that was meant', () => {
  const MATCHED = 'ready / we matched';
  test.each([
    ['menu', 'no / the color one but you do the guessing', 'How many slots in your code…'],
    ['menu', "no I'd like to think of the colors and have you guess them", 'How many slots in your code…'],
    ['menu', "I'd like to try the card game with the clues", 'How many are playing Code Words?'],
    ['cw-over', 'can we play the convergence one against each other', 'Do you want to play Convergence?'],
    [
      'night-cv',
      `${MATCHED} / oh alright one more quick one then bed`,
      'Do you want to play Convergence again?',
    ],
    ['night-sa', "we don't want to play this", 'Which game would you like…'],
    ['cv-who', "he's right here", '…Ready?'],
    [
      'menu',
      'what is convergence / yeah okay can the two of us play against each other',
      '…Will you play with me…',
    ],
    ['cc-guess', 'can you guess mine instead', 'Did you mean: can you guess mine?'],
    ['cc-over', 'yay now you guess mine', 'How many slots in your code…'],
    ['night-sa', 'end secret agents', 'Shall I end Secret Agents for everyone?'],
    ['cw-size', "I'm a little tired", `${TALK}that board?`],
    ['cw-dictate', 'no not this one color code', 'Do you want to switch to Color Code?'],
    ['night-cv', 'no I meant the colors game', 'Do you want to switch to Color Code?'],
    [
      'night-cv',
      `${MATCHED} / yeah but make it harder this time`,
      "I've hidden a code of four slots. …white…",
    ],
    [
      'night-cc',
      `I give up / yes / play convergence / ${MATCHED} / play color code / same as last time`,
      "I've hidden a code of three slots. The colors are red, green, blue and yellow. …",
    ],
  ])('%s: %s', tries);
});

describe('whoever leaves a night early keeps their points', () => {
  const LEAVING = "ready / we matched / Mia has to go home now her daughter's here";
  test.each([
    ['night-cv', LEAVING, "I'll remember Mia's three points. Shall we play on without Mia?"],
    ['night-cv', `${LEAVING} / yes / add Mia / what's the score tonight`, 'Poppy and Mia have three points…'],
    ['night-cv', `${LEAVING} / yes / end the game night / yes`, '…Mia left early, with three. Thanks…'],
  ])('%s: %s', tries);
});

describe('words between players drop no game and end no night', () => {
  test.each([
    ['night-cc', 'go on Mia pick three colors', 'The colors are red, green, blue and yellow. …Mia…'],
    ['cw-again', 'and the other one {ours}', '(Shall I turn over …?|…: is that your guess?)'],
    ['night-cc', "Finn put your phone down it's your turn next", 'Shall I give Finn the turn?'],
    ['night-cv', 'let Poppy and Finn go first', 'Okay. Poppy and Finn, think of any word. Ready?'],
    [
      'night-cc',
      'red red red / oh she meant blue green blue',
      "A guess can't be taken back… blue, green, blue…?",
    ],
    ['night-cc', 'mommy I need to go potty', TALK],
    ['night-cc', "guys I gotta head out my uber's here", TALK],
    ['night-cc', "it's bedtime soon how much longer is this", 'Nobody has scored yet…'],
    ['night-cc', "let's call it a night / no no we'll finish", "Good, let's play on. …"],
    ['night-cc', "let's call it a night / no just stop for now", 'Your game is saved. …'],
  ])('%s: %s', tries);
});

describe('nobody is left out of a night', () => {
  test.each([
    ['night-who', "so it's me Sarah and then Lily and Max", 'Welcome, Sarah, Lily and Max. …Color Code?'],
    ['night-who', "okay we've got Priya Marcus Jen and uh Tom", 'Welcome, Priya, Marcus, Jen and Tom. …'],
    ['night-who', "Margaret Walter and I'm Joan", 'Welcome, Margaret, Walter and Joan. …'],
    ['night-cc', 'I told you Finn went home', 'Take Finn off the scoreboard?'],
    ['cc-guess', 'there are three of us can we take turns and keep score', "…Who's playing?"],
    [
      'night-who',
      "me I'm Sarah and then there's Tom and the kids Ellie and Max",
      'Welcome, Sarah, Tom, Ellie and Max. …',
    ],
    [
      'night',
      "Finn's got to go to work he's leaving / yes / Finn's back his shift got cancelled",
      'Shall I add Finn…',
    ],
    ['night-cc', "skip Mia she's getting the door", 'Mia sits out a turn. …'],
    ['night-cc', "Finn will go instead / I'll just watch this one", 'Finn sits out a turn. …'],
    ['night-who', "there's me Margaret and Grandpa", 'Welcome, Margaret and Grandpa. …Color Code?'],
    ['night', 'Mia and Finn are going to bed / yes', 'Goodbye, Mia. Take Finn off the scoreboard?'],
    ['night', "Mia is leaving / yes she'll be back in a bit", 'Goodbye, Mia. …'],
    [
      'night',
      "their mum's just arrived can she play too her name's Claire",
      'Shall I add Claire to the players?',
    ],
    ['night-cc', "let Finn go first he's the youngest", 'Okay. …Finn…'],
    ['night', 'wait you forgot me / Sarah', 'Welcome, Sarah. …'],
    ['night', "oh daddy's home he wants to play too", 'Shall I add Daddy to the players?'],
    ['night', 'add Dev to the blue team', 'Shall I add Dev to the players?'],
    ['night-cc', "I'll let Finn have my turn", 'Okay. …Finn…'],
    ['night-cc', 'she left', 'Take Mia off the scoreboard?'],
    ['night-cv', "no it's Poppy and Finn's turn", 'Okay. Poppy and Finn, …'],
    ['menu', 'can we all play', '…start a game night…'],
  ])('%s: %s', tries);
});

describe('a move or a request in their own words', () => {
  test.each([
    ['cw-dictate', 'yes but slowly', "Okay, I'll talk more slowly. Row one. …"],
    ['cc-over', 'we have to go eat dinner bye', 'Thanks for playing…'],
    ['cw-size', "I'm a little tired can we do this tomorrow", 'Thanks for playing…'],
    ['cc-guess', 'stop / Alexa, ask color code to keep going', "You're on turn three…"],
    ['cw-guess', 'vacation for how many', 'The clue is vacation for two. …'],
    ['cw-again', "it's not the tape is it", TALK],
    ['cv-link', 'all right espresso then', '…said espresso…'],
    ['cv-link', 'can we say pizza again', 'Pizza has been played already. …'],
    ['cv-link', "what's a scout", '…only explain the terms of the game. …'],
    ['cv-link', 'is that read like a book or reed like the plant', '[A-Z][a-z]+: ([A-Z], )+…'],
    ['cv-link', "can we reuse a word that's already been said", 'No, a word can be played only once…'],
    ['cw-again', 'what were the words again', 'Row one: …'],
    ['cc-guess', 'what does one in the wrong slot mean', 'In the wrong slot, or misplaced, means …'],
    ['menu', 'what are the other games about', '…In Code Words, …In Convergence, …'],
    ['menu', 'sure how does it work', 'My secret code has one color in each slot. …How many slots…'],
    ['night', 'do we need phones for that', '…Only Secret Agents needs a phone…'],
    ['night-teams', 'yes can we do kids against grown ups', '…put Sam on blue. Ready to play?'],
    ['sa-party', 'can we play it without phones', 'No, the secret words come by phone. …'],
    ['cw-guess', 'can we pause', 'Your game is saved. …'],
    ['cw-over', 'so what was the {clue} clue for', 'By {clue}, I meant …'],
    ['cw-over', 'what was the very first clue', "You've had {clue} …"],
    ['cw-over', 'can we undo that', 'A card stays turned over. Play again…'],
    ['cc-guess', 'wait what did I get on the first one', 'Turn one. Red, red, green, green: …'],
    [
      'cc-guess',
      'same thing but change the blues to green',
      'Your code is now green, green, yellow, yellow. Shall I try it?',
    ],
    ['cc-guess', 'swap the yellow for teal', "Teal isn't in this game. …"],
    ['cc-guess', 'change the red to green', 'Your code is blue, blue, yellow, yellow. …'],
    ['cc-guess', 'how many guesses do we have left', 'As many as you like. …'],
    ['cw-again', 'how many guesses do we have left', '…You have two guesses left. …'],
    ['cc-score', "just the green but it's in the wrong place", 'None right, one misplaced. …'],
    [
      'cc-score',
      'all four colors are right but only one is in the right place',
      'One right, three misplaced. …',
    ],
    ['night-cc', "oh I don't know dear yellow and a green and a red", '…ellow, green, red…'],
    ['cc-score', 'nope neither', 'None right, none misplaced. …'],
    ['cc-guess', 'red red blue / oh sorry orange', 'Red, red, blue, orange: …'],
    ['cv-link', 'can I use a word we already said', 'No, a word can be played only once…'],
    ['cc-score', 'one of each', 'One right, one misplaced. …'],
    ['cv-link', "oh goodness I haven't a clue can you give me a hint", 'No word is wrong here. …'],
    ['cv-report', 'snow and aspen oh so close', 'Did you say snow, and aspen?'],
    [
      'night-cv',
      'ready / Mia said dinosaur and Poppy said cup of tea',
      'Did you say dinosaur, and cup of tea?',
    ],
  ])('%s: %s', tries);
});
