import { converse } from '../support/dialogue';
import { countingWords } from './word-count';
import { startGameNight, type Echo, type GameNight, type Reply } from '../support/game-night';

let night: GameNight;
beforeAll(async () => void (night = await startGameNight({ seed: 3 })));
afterEach(() => expect(night.logs.filter(({ level }) => level !== 'info')).toEqual([]));
afterAll(() => night.close());

const START = 'You: Alexa, ask color code to start a game night with Maya, Sam and Grandpa';
const points = ({ night }: Reply) =>
  Object.fromEntries(night!.players.map(({ name, points }) => [name, points]));
const names = (reply: Reply) => Object.keys(points(reply));

/** An ordinary turn, which must end by calling on whoever is up. */
async function turn(echo: Echo, sentence: string): Promise<Reply> {
  const reply = await echo.say(sentence);
  // A guesser who goes on is not called again.
  if (!reply.view!.over && !reply.view!.guesses) expect(reply.speech).toContain(reply.night!.up);
  return reply;
}

test('a family of four, with one screenless Echo and no phones, plays three games to a finale', async () => {
  const tooLong: string[] = [];
  const echo = countingWords(night.echo(undefined, { screen: false }), tooLong);
  let reply = await converse(
    echo,
    `You: Alexa, ask color code to start a game night
     Alexa: It's game night! Who's playing?
     You: Maya, Sam, Mum and Grandpa Joe
     Alexa: Welcome, Maya, Sam, Mum and Grandpa Joe. A win is three points, and second place is one. Shall we start with Color Code?
     You: we have kids
     Alexa: I'll keep the games short and the words easy. Shall we start with Color Code?
     You: play Color Code with one slot and nine colors by voice
     Alexa: I've hidden a code of one slot. … Maya…
     You: skip Maya
     Alexa: Maya sits out a turn. …Sam…
     You: it's Grandpa's turn
     Alexa: Okay. …Grandpa Joe…`,
  );
  const guessers: string[] = [];
  for (const color of reply.view!.colors) {
    guessers.push(reply.night!.up!);
    reply = await turn(echo, color);
    if (reply.view!.over) break;
  }
  const cracker = guessers.at(-1)!;
  expect(guessers).toEqual(guessers.map((_, at) => ['Grandpa Joe', 'Maya', 'Sam', 'Mum'][at % 4]));
  expect(points(reply)).toEqual({ Maya: 0, Sam: 0, Mum: 0, 'Grandpa Joe': 0, [cracker]: 3 });

  reply = await converse(
    echo,
    `You: what have we guessed
     Alexa: Turn one, by Grandpa Joe. Red…
     You: what's the score tonight
     Alexa: ${cracker} has three points. … have none. How about Convergence next?
     You: yes
     Alexa: In pairs, … Sam and Mum, think of any word. Ready?
     You: ready
     You: we said cat and dog
     Alexa: You said cat and dog. Mum and Grandpa Joe, think of a word that links them. Ready?
     Wait: 600
     You: Alexa, open color code
     Alexa: Welcome back. It's round two. Mum and Grandpa Joe, think of a word that links cat and dog. Ready?
     You: we said pet and pet
     Alexa: Mum and Grandpa Joe matched, on pet! Three points to Mum and Grandpa Joe, … with …. How about Code Words next?
     You: yes
     Alexa: Do you have a phone…
     You: no
     You: yes
     Alexa: On Red: … and … On Blue: … and … A clue is one word, … Ready to play?
     You: ready
     Alexa: Shall I dictate the board, for you to write down?
     You: no
     You: call the red team the dragons
     Alexa: Red is now called Dragons. …, for Dragons, …`,
  );
  const before = points(reply);
  expect(reply.view!.settings.deck).toBe('kids');
  while (!reply.view!.over)
    reply = await turn(echo, `we guess ${reply.view!.cards.find(({ revealed }) => !revealed).word}`);
  for (const { team, players } of reply.view!.lineup.teams)
    for (const { name } of players)
      expect(points(reply)[name]).toBe(before[name]! + (team === reply.view!.winner ? 3 : 1));

  const best = Math.max(...Object.values(points(reply)));
  const winners = names(reply).filter((name) => points(reply)[name] === best);
  reply = await converse(
    echo,
    `You: end the game night
     Alexa: End the game night, and hear who won?
     You: yes
     Alexa: The scores are in, and... …${winners.join('…')} … the night, with … Thanks for playing, everyone!`,
  );
  expect(reply).toMatchObject({ session: 'closed', night: { over: true, up: null } });
  await converse(
    echo,
    `You: Alexa, ask color code what's my best score
     Alexa: You have no best …
     You: start a game night
     You: same people as last time
     Alexa: Welcome, Maya, Sam, Mum and Grandpa Joe. Shall we start with Color Code?
     You: delete my data
     You: yes
     You: Alexa, ask color code to start a game night with the same people as last time
     Alexa: I don't have a group from last time. … Who's playing?`,
  );
  expect(tooLong).toEqual([]);
});

test('a name that is unknown, doubled, rude or too long gets a clear sentence, and nobody is lost', async () => {
  const reply = await converse(
    night.echo(),
    `${START}
     You: skip Jack
     Alexa: Nobody here is called Jack. I have Maya, Sam and Grandpa. …
     You: add Sam and Aunt Jo
     Alexa: Welcome, Aunt Jo. I have Sam already. For a second one, add an initial. …
     You: add Sam B
     Alexa: Welcome, Sam B. …
     You: my name is asshole
     Alexa: Please pick a friendlier name. …
     You: my name is ${'la'.repeat(21)}
     Alexa: A name can have at most 40 characters. …
     You: rename Maya to Sam
     Alexa: Sam is already playing. …
     You: rename Maya to Mia
     Alexa: Maya is now Mia. …
     You: remove Grandpa
     Alexa: Take Grandpa off the scoreboard?
     You: yes`,
  );
  expect(names(reply)).toEqual(['Mia', 'Sam', 'Aunt Jo', 'Sam B']);
});

test('a name can be mended while she is still asking who is playing', async () => {
  const reply = await converse(
    night.echo(),
    `You: Alexa, ask color code to start a game night
     You: remove Wei
     Alexa: Nobody here is called Wei. Who's playing?
     You: the names are Li Wei, Raj and Dr Patel
     You: sorry, Li Wei is one person
     Alexa: Li is now Li Wei. …
     You: Raj's name is Roger`,
  );
  expect(names(reply)).toEqual(['Li Wei', 'Roger', 'Dr Patel']);
});

test('"same as last time" is about the people, while she is asking who is playing', async () => {
  const again = 'You: end the game night\nYou: yes\nYou: Alexa, ask color code to start a game night';
  await converse(
    night.echo(),
    `${START}\n${again}
     You: same as last time
     Alexa: Welcome, Maya, Sam and Grandpa. …
     You: Sam wants to start
     Alexa: Sam has no turn to take just now. …
     ${again}
     You: the usual but without Sam
     Alexa: Welcome, Maya and Grandpa. …`,
  );
});

test('a solo game waits out a night, and a tie is a tie', async () => {
  const reply = await converse(
    night.echo(),
    `You: Alexa, ask color code to start a game with four slots and nine colors by voice
     You: red red red blue
     You: start a game night with Maya and Sam
     You: play Color Code with two slots and nine colors by voice
     You: play convergence
     You: we matched
     You: end the game night
     You: yes
     Alexa: … it's a tie! Maya and Sam share the night, with three points each. …
     You: Alexa, ask color code to play color code
     Alexa: Back to Color Code. You're on turn two…`,
  );
  expect(reply.view!.turns).toHaveLength(1);
});

test('without a night she advises, and asks for no name', async () => {
  const reply = await converse(
    night.echo(),
    `You: Alexa, open color code
     You: there are eight of us, what should we play
     Alexa: For eight, I suggest Code Words. With a phone each, there's Secret Agents too. Shall we play Code Words?
     You: there are four of us
     You: which one is good for little kids
     Alexa: For children, I suggest Color Code: …
     You: yes
     You: voice
     Alexa: I've hidden a code of three slots. … What's your first guess?
     You: it's Jack's turn
     Alexa: At a game night, I keep track of names, turns and points. Shall I start one?`,
  );
  expect(reply.night).toBeNull();
});

test('what she is told of the company outlasts a suggestion that is declined, but not the session', async () => {
  await converse(
    night.echo(),
    `You: Alexa, open color code
     You: there are eight of us, what should we play
     You: no
     You: code words
     Alexa: Do you have a phone, to show the secret key?
     You: main menu
     You: we all have phones
     Alexa: For eight, I suggest Code Words: …
     You: there are five of us
     Alexa: For five, …
     You: stop
     You: Alexa, ask color code to play code words
     Alexa: How many are playing Code Words?`,
  );
});

test('with buttons, each guess is the next player’s', async () => {
  const reply = await converse(
    night.echo(),
    `${START}
     You: start a game with two slots and nine colors with buttons
     Press: 1 2
     Alexa: … Maya is up. …
     Press: 1 2 2
     You: Alexa, try this code
     Alexa: … Sam, when ready, say: Alexa, try this code.`,
  );
  expect(reply.view!.turns).toMatchObject([{ by: 'Maya' }]);
});

test('a few words beside a name are enough, unless they are denied or part of a move', async () => {
  const reply = await converse(
    night.echo(),
    `You: Alexa, ask color code to host a game night for my family
     You: me, my wife Karen and Lily
     Alexa: Welcome, Karen and Lily. … And what's your name?
     You: I'm Dave
     Alexa: Welcome, Dave. …
     You: Lily is only six so nothing too hard
     Alexa: I'll keep the games short …
     You: how does Priya get in
     Alexa: The room code is … With no phone, say: add Priya. …
     You: play Color Code by voice
     You: can Lily go first
     Alexa: Okay. …Lily…
     You: don't skip Lily
     You: Dave put the chips in the kitchen
     Alexa: … You could say: …Lily…
     You: Dave's gone to get a drink
     Alexa: Shall I skip Dave?
     You: yes
     Alexa: Dave sits out a turn. …Lily…
     You: it's not Lily's turn, it's Karen's
     Alexa: Okay. …Karen…
     You: Karen goes first with red red blue
     Alexa: Red, red, blue: …
     You: Nana just came and she wants to play
     Alexa: Shall I add Nana to the players?
     You: we're done for tonight
     Alexa: End Color Code and the game night, and hear who won?
     You: no
     Alexa: Your game is saved. …`,
  );
  expect(reply.night).toMatchObject({ over: false, up: 'Lily' });
});

test('what people say about each other is understood, in their own words', async () => {
  const reply = await converse(
    night.echo(),
    `You: Alexa, ask color code to start a game night
     You: there's five of us
     Alexa: I just need your names. Who's playing?
     You: it's me, Priya, my husband Tom, and the twins Ella and Noah
     Alexa: Welcome, Priya, Tom, Ella and Noah. … place is one. Shall we start with Color Code?
     You: no, not Tom, Tim
     Alexa: Tom is now Tim. …
     You: oh and grandma's playing as well
     Alexa: Shall I add Grandma to the players?
     You: yes
     You: play Color Code with two slots and nine colors by voice
     You: Noah wants a go
     Alexa: Okay. …Noah…
     You: Jack wants a go
     Alexa: Nobody here is called Jack. …
     You: Noah's in the bathroom, skip him
     Alexa: Noah sits out a turn. …Grandma…
     You: grandma says pink pink
     Alexa: Pink, pink: …Priya…
     You: next player
     Alexa: Priya sits out a turn. …Tim…
     You: play convergence
     You: yes
     You: Priya said cat and Tim said dog
     Alexa: You said cat and dog. …
     You: we matched
     You: how many points does Ella have
     Alexa: Ella has three points. …
     You: grandma's going home
     Alexa: Take Grandma off the scoreboard?
     You: yes
     You: play code words
     You: no
     You: yes
     You: yes
     Alexa: On Red: Tim and Noah. On Blue: Priya and Ella. …
     You: swap Ella and Noah
     Alexa: Ella and Noah have changed teams. …
     You: put Priya on the red team
     You: what are the teams
     Alexa: On Red: Priya, Tim and Ella. On Blue: Noah. …
     You: let's call it a night
     Alexa: End Code Words and the game night, and hear who won?`,
  );
  expect(names(reply)).toEqual(['Priya', 'Tim', 'Ella', 'Noah']);
});
