import { isCommandWord } from '../../lambda/words/command-words';
import { everydayWords } from '../../lambda/words/meaning/model';
import { matcherFor } from '../../simulator/simulator';
import { alexasWord, ssmlOf, start, viewOf } from '../support/convergence';
import { converse } from '../support/dialogue';
import { startGameNight, type GameNight } from '../support/game-night';

let night: GameNight;
beforeAll(async () => void (night = await startGameNight({ seed: 1 })));
afterAll(() => night.close());

async function begun(way: string, screen = false) {
  const echo = night.echo(undefined, { screen });
  return { echo, reply: await start(echo, way) };
}

describe('with Alexa', () => {
  it('leads a newcomer from the menu to a win and a best score', async () => {
    const echo = night.echo();
    const reply = await converse(
      echo,
      `You: Alexa, open color code
       You: play convergence
       Alexa: Will you play with me, with someone here, with a friend far away or with a stranger?
       You: with you
       Alexa: We each pick any word. … What's your first word?
       You: plastic
       Alexa: You said plastic, and I said … plastic and …?`,
    );
    const hers = await alexasWord(night, reply);
    await converse(
      echo,
      `You: ${hers}
       Alexa: We both said ${hers}! We converged in two rounds: plastic and …; then ${hers}. That's your first best score. Play again?
       You: what's my best score
       Alexa: Your best for Convergence is two rounds. Play again?`,
    );
    const again = await echo.say('yes');
    expect(again.speech).not.toContain('We each pick');
    await converse(
      echo,
      `You: my word is ${await alexasWord(night, again)}
       Alexa: … We converged in one round. That's a new best! It was two. Play again?`,
    );
  });

  it('has her word in the table, and in no reply, before she hears yours', async () => {
    const { echo } = await begun('with you', true);
    const asked = await echo.say('plastic');
    const hers = await alexasWord(night, asked);
    expect(JSON.stringify([asked.speech, asked.view])).not.toMatch(new RegExp(`\\b${hers}\\b`));
    expect(viewOf(await echo.say('accordion')).rounds[1]).toEqual(['accordion', hers]);
  });

  it.each([
    ['teal', 'teal'],
    ['I guess purple', 'purple'],
    ['seventeen', 'seventeen'],
    ['wait', 'wait'],
    ['ready', 'ready'],
    ['history', 'history'],
    ['menu', 'menu'],
    ['pass', 'pass'],
    ['my word is stop', 'stop'],
    ['my word is help', 'help'],
    ['my word is yes', 'yes'],
    ['my word is sorry', 'sorry'],
    ['a bag', 'bag'],
    ['ice cream', 'ice cream'],
    ['snow man', 'snow man'],
    ['trash can', 'trash can'],
  ])('takes "%s" as a word', async (sentence, word) => {
    const { echo } = await begun('with you');
    expect(viewOf(await echo.say(sentence)).rounds[0]?.[0]).toBe(word);
  });

  it('charges nothing for a played, unknown, rude or double word', async () => {
    const { echo } = await begun('with you');
    const hers = await alexasWord(night, await echo.say('mouse'));
    const reply = await converse(
      echo,
      `You: mice
       Alexa: Mouse has been played already. …?
       You: frumple
       Alexa: I don't know the word frumple. Try another. …?
       You: my word is shit
       Alexa: Let's keep it friendly. …?
       You: bag and bin
       Alexa: Is your word bag bin?
       You: no
       Alexa: Pick just one word. …?
       You: frumple
       You: no I said accordion`,
    );
    expect(viewOf(reply).rounds).toEqual([
      ['mouse', expect.any(String)],
      ['accordion', hers],
    ]);
  });

  it('corrects a mishearing after her reveal, and then sets no record', async () => {
    const { echo } = await begun('with you');
    const hers = viewOf(await echo.say('river')).rounds[0]![1];
    const reply = await converse(
      echo,
      `You: no, I said frumple
       Alexa: I don't know the word frumple. … I've left your last word as it was. …
       You: no, I said liver
       Alexa: Corrected. You said liver, and I said ${hers}. …`,
    );
    const won = await converse(
      echo,
      `You: ${await alexasWord(night, reply)}
       Alexa: … We converged in two rounds: liver and ${hers}; … A corrected game sets no record. Play again?`,
    );
    expect(viewOf(won)).toMatchObject({ won: true, best: null });
  });

  it('recounts, resumes after silence, and tells her word to a player who gives up', async () => {
    const { echo } = await begun('with you');
    const reply = await converse(
      echo,
      `You: plastic
       You: that's close enough
       Alexa: Those two aren't close enough for me. …
       Wait: 60
       You: Alexa, ask color code my word is accordion
       Wait: 60
       You: Alexa, open color code
       Alexa: Welcome back. It's round three. … accordion and …?
       You: what were the words
       Alexa: You said accordion, and I said …
       You: read the chain
       Alexa: Plastic and …; then accordion and …`,
    );
    await converse(
      echo,
      `You: I give up
       You: yes
       Alexa: My word was ${await alexasWord(night, reply)}. Play again?`,
    );
  });

  it('hears her own everyday words, said bare, as words', () => {
    const matcher = matcherFor('en-US');
    const lost = everydayWords().filter(
      (word) => !isCommandWord(word) && !JSON.stringify(matcher.understand(word, {})).includes('WordIntent'),
    );
    // Alexa's own intents take these two, so they need "my word is".
    expect(lost).toEqual(['pardon', 'correct']);
  });
});

describe('two people at one Echo', () => {
  it('counts down, keeps the chain, and sets no record', async () => {
    const { echo, reply } = await begun('together');
    expect(reply.speech).toMatch(/Think of any word\. Ready\?$/);
    const counted = await converse(
      echo,
      `You: ready
       Alexa: Three, two, one! What did you two say?`,
    );
    expect(ssmlOf(counted)).toMatch(/one! <break time="2500ms"\/>/);
    const won = await converse(
      echo,
      `You: we said plastic and container
       Alexa: You said plastic and container. Think of a word that links them. Ready?
       You: yes
       Alexa: Three, two, one! What did you two say?
       You: bag and tin
       You: no, we said bag and bin
       Alexa: Corrected. You said bag and bin. …
       You: we're ready
       You: we both said garbage
       Alexa: You both said garbage! You converged in three rounds: plastic and container; then bag and bin; then garbage. Only games with secret words set records. Play again?`,
    );
    expect(viewOf(won)).toMatchObject({ won: true, over: true, best: null });
    expect(viewOf(won).room).toBeUndefined();
  });

  it('takes colors, numbers, one word at a time, and "we matched"', async () => {
    const { echo } = await begun('together');
    await converse(
      echo,
      `You: wait
       Alexa: … Think of any word. Ready?
       You: red and blue
       You: we said seven and wait
       You: we said reds and tree
       Alexa: Red has been played already. …
       You: ice cream
       Alexa: I have ice cream. What was the other word?
       You: tree
       You: we matched
       Alexa: It's a match! You converged in four rounds: red and blue; then seven and wait; then ice cream and tree. …`,
    );
  });

  it('offers to count close synonyms, and takes no for an answer', async () => {
    const { echo } = await begun('together');
    await converse(
      echo,
      `You: we said garbage and trash
       You: no
       Alexa: On we go. Think of a word that links …
       You: we said sofa and couch
       Alexa: You said sofa and couch. So close! Shall we count that as a match?
       You: yes
       Alexa: Sofa and couch: that counts! You converged in two rounds…`,
    );
  });

  it('offers a fresh start every ten rounds, and asks first at other times', async () => {
    const { echo } = await begun('together');
    const words = 'apple river guitar candle tiger window doctor cloud hammer pillow train honey'.split(' ');
    const offers = [];
    for (const [index, word] of words.entries()) {
      const { speech } = await echo.say(`we said ${word} and ${index + 30}`);
      if (speech.includes('fresh start')) offers.push(index + 1);
    }
    expect(offers).toEqual([10]);
    const reply = await converse(
      echo,
      `You: fresh start
       Alexa: Drop this chain, and start with new words?
       You: yes`,
    );
    expect(viewOf(reply).rounds).toEqual([]);
  });
});
