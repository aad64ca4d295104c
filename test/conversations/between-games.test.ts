import { viewOf } from '../support/color-code';
import { converse } from '../support/dialogue';
import { startGameNight, type GameNight } from '../support/game-night';
import { phonesOf } from '../support/phone';

let night: GameNight;
beforeAll(async () => void (night = await startGameNight({ seed: 1 })));
afterAll(() => night.close());

const ASK = 'You: Alexa, ask color code';
const ONE_GUESS = `${ASK} to start a game with four slots and six colors by voice
  You: red red green green`;
const play = (script: string) => converse(night.echo(), script);

it.each(['main menu', 'play convergence with you', 'play code words', 'start a spy party'])(
  'resumes an unfinished daily code after "%s"',
  (away) =>
    play(`${ASK} to play the daily code
      You: red red green green
      You: ${away}
      You: play the daily code
      Alexa: Back to Color Code. …turn two…`),
);

it.each([
  ['how did I do', 'Turn one helped most…'],
  ['what have I guessed', 'Turn one. Red, red, green, green…'],
  ['my last guess', 'Turn one. Red, red, green, green…'],
])('answers "%s" about the game just finished, after a relaunch', (question, answer) =>
  play(`${ASK} to play convergence with you
    ${ONE_GUESS}
    You: I give up
    You: yes
    You: stop
    You: Alexa, open color code
    Alexa: Welcome back. I also host…
    You: ${question}
    Alexa: ${answer}`),
);

it.each([
  ["what's left", 'There are … codes left. …'],
  ['how many left', 'There are … codes left. …'],
  ['how many are left', 'There are … codes left. …'],
  ['what did I say first', 'Turn one. Red, red, green, green…'],
  ['what are the colors again', 'The colors are red, …'],
  ['how many guesses have I made', "You're on turn two…"],
  ['tell me the code', 'Give up, and hear the code?'],
  ['I quit', 'Give up, and hear the code?'],
  ['put blue in slot three', 'Your code is now red, red, blue, green. …'],
  ['swap the first one to blue', 'Your code is now blue, red, green, green. …'],
  ['no, red blue blue blue', '…ed, blue, blue, blue…'],
  ['no red', '…that. What…?'],
])('understands "%s" in Color Code', (sentence, answer) =>
  play(`${ONE_GUESS}
    You: ${sentence}
    Alexa: ${answer}`),
);

it.each([
  ['what my streak is', "You haven't won…To start a streak, say: play the daily code. Shall we start…"],
  ['what my best score is', 'You have no best score yet. Shall we start a game of Color Code?'],
  ['what games there are', 'Which game would you like…'],
  ['for the rules', 'In Color Code, you crack…'],
  ["who's winning", "There's no game going just now. Shall we start a game of Color Code?"],
  ['to read the chain', "There's no game going just now. …"],
])('answers the one-shot "%s" with no game going', (sentence, answer) =>
  play(`${ASK} ${sentence}
    Alexa: ${answer}`),
);

it('leaves a party for Color Code on a real guess, and not on chatter', () =>
  play(`${ONE_GUESS}
    You: start a spy party
    You: no
    You: more crisps anyone
    Alexa: If that was for me, … Any questions, agents?
    You: what's the code
    Alexa: The room code is…
    You: blue blue red red
    Alexa: Back to Color Code. …`));

it('ends a party on "the party is over", after asking', () =>
  play(`${ASK} to start a spy party
    You: party's over
    Alexa: Shall I end Secret Agents for everyone?`));

it('says that the game is over when a move comes too late', () =>
  play(`${ASK} to play convergence with you
    You: I give up
    You: yes
    You: my word is house
    Alexa: That game is over. Play again?`));

it.each(['red and blue', 'bag and bin'])('spends no Convergence round on "%s" without asking', (pair) =>
  play(`${ASK} to play convergence with you
    You: ${pair}
    Alexa: Is your word ${pair.replace(' and', '')}?
    You: no
    Alexa: Pick just one word. What's your first word?`),
);

it('asks before a room replaces an unfinished game of the same kind', async () => {
  const { code } = await phonesOf(night).open('convergence');
  const echo = night.echo();
  const kept = await converse(
    echo,
    `${ASK} to play convergence with you
     You: thimble
     You: main menu
     You: join room ${code}
     Alexa: That would end your game of Convergence. Join anyway?
     You: no
     You: read the chain
     Alexa: Back to Convergence. Thimble and …`,
  );
  expect(viewOf(kept)).not.toHaveProperty('room', code);
  const joined = await converse(
    echo,
    `You: join room ${code}
     You: yes
     Alexa: You're in, for Convergence. …`,
  );
  expect(viewOf(joined)).toHaveProperty('room', code);
});

it('asks before a room replaces another room that was set aside', async () => {
  const { code } = await phonesOf(night).open('code-words');
  await play(`${ASK} to play code words with two teams
    You: the clue is zeppelin for two
    You: main menu
    You: join room ${code}
    Alexa: That would end your game of Code Words. Join anyway?
    You: no
    You: what was the clue
    Alexa: The clue is zeppelin for two. …`);
});

describe.each([
  ['Color Code', ONE_GUESS],
  ['Code Words', `${ASK} to play code words with two teams`],
  ['Convergence', `${ASK} to play convergence with you\nYou: thimble`],
])('in %s', (_, start) => {
  it.each(['um', 'hmm', 'uh', 'dunno', "I don't know"])('"%s" is no move', async (noise) => {
    const echo = night.echo();
    const before = await converse(echo, start);
    const reply = await echo.say(noise);
    expect(reply.speech).toMatch(/^(Take your time|No rush|I'll wait)\./);
    expect(reply.view).toEqual(before.view);
  });

  it.each(['what', 'huh', 'sorry'])('"%s" asks Alexa to say it again', async (word) => {
    const echo = night.echo();
    const before = await converse(echo, start);
    const reply = await echo.say(word);
    expect(reply.speech.split('.')[0]).toBe(before.speech.split('.')[0]);
    expect(reply.view).toEqual(before.view);
  });
});

it('keeps a question open through a hesitation', () =>
  play(`${ONE_GUESS}
    You: I give up
    You: um
    Alexa: …Give up, and hear the code?
    You: yes
    Alexa: …code was…`));

it.each([
  ["that's not what I said", 'If I misheard you, say: no, I said, …'],
  ['oops', 'If I misheard you, say: no, I said, …'],
  ["I'm stuck", 'No word is wrong here. …'],
  ['how does this work', 'Say a new word that goes with thimble…'],
  ['I want to play something else', 'Which game would you like…'],
])('understands "%s" in Convergence', (sentence, answer) =>
  play(`${ASK} to play convergence with you
    You: thimble
    You: ${sentence}
    Alexa: ${answer}`),
);

it('takes "play code words with you" as the game with Alexa', async () => {
  const reply = await night
    .echo(undefined, { screen: true })
    .say('Alexa, ask color code to play code words with you');
  expect(reply.view).toMatchObject({ settings: { alexaClues: 'both' } });
});

it.each(['um', 'what', 'let me think', 'help'])(
  'a correction after "%s" refers to the word before it',
  async (aside) => {
    const reply = await play(`${ASK} to play convergence with you
    You: monkey
    You: ${aside}
    You: no I said donkey
    Alexa: Corrected. You said donkey…
    You: zzyzxq
    You: ${aside}
    You: no I said zipper`);
    expect(reply.view).toMatchObject({
      rounds: [
        ['donkey', expect.any(String)],
        ['zipper', expect.any(String)],
      ],
    });
  },
);
