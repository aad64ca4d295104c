import { explain } from '../../../lambda/games/secret-agents/voice/lines/refusals';
import type { Move } from '../../../lambda/games/secret-agents/rules/types';
import { agentWords } from '../../../lambda/words/decks';
import { HOST, partyOf } from './party';

function undercover(guests = 6, messages = false) {
  const party = partyOf(guests, { mode: 'undercover', messages });
  const number = (seat: number) => party.view(seat).number;
  return {
    ...party,
    number,
    wordOf: (seat: number): Move => ({ type: 'intercept', word: party.view(seat).words[0]! }),
    naming: (seat: number, as = seat): Move => ({ type: 'unmask', agent: number(seat), name: `guest ${as}` }),
    to: (seat: number, text: string): Move => ({ type: 'message', agent: number(seat), text }),
  };
}

test('each guest gets a secret number, one of two even sides, a word and the rules', () => {
  const party = undercover(14);
  const views = party.seats.map(party.view);
  expect(new Set(views.map(({ number }) => number)).size).toBe(14);
  expect(new Set(views.flatMap(({ words }) => words)).size).toBe(14);
  expect(views.filter(({ team }) => team === views[0]!.team)).toHaveLength(7);
  expect(party.latest(1)).toMatch(/secret agent \d\d.*Your word: \w+.*Intercept.*Unmask.*15 minute/);
});

test('a name must be given', () => {
  const party = undercover();
  expect(party.play(9, { type: 'join', number: 9 })?.reason).toBe('needs-name');
});

test('a party takes sixty guests', () => {
  expect(undercover(60).join(61)).toEqual({ reason: 'full', most: 60 });
});

test("an interception gives the owner the reporter's number and side, and the reporter neither", () => {
  const party = undercover();
  const [ally, enemy] = [party.allyOf(1), party.enemyOf(1)];
  party.play(ally, party.wordOf(1));
  expect(party.latest(1)).toContain(`friendly agent ${party.number(ally)}`);
  party.play(enemy, party.wordOf(1));
  expect(party.latest(1)).toContain(`enemy agent ${party.number(enemy)}`);
  expect(party.view(enemy).inbox.at(-1)).toEqual({ n: 2, kind: 'intercept', word: party.view(1).words[0] });
  expect(party.reply(enemy, party.wordOf(1))).toMatch(/already been reported/);
  expect(party.reply(1, party.wordOf(1))).toMatch(/your own word/);
});

test('guessing at words is slowed down', () => {
  const party = undercover();
  const replies = Array.from({ length: 6 }, () => party.reply(1, { type: 'intercept', word: 'table' }));
  expect(replies.slice(4)).toEqual(["That is nobody's code word right now.", 'slow-down']);
});

test('new words retire the old, and are never reused until the list runs out, which is said', () => {
  const party = undercover(20);
  const old = party.wordOf(2);
  const dealt: string[] = [];
  let refusal;
  while (!refusal) {
    dealt.push(...party.seats.flatMap((seat) => party.view(seat).words));
    refusal = party.play(HOST, { type: 'new-words' });
  }
  expect(new Set(dealt).size).toBe(dealt.length);
  expect(dealt.length).toBeGreaterThan(agentWords().length - 20);
  expect(explain(refusal)).toMatch(/used up its code words/);
  expect(party.reply(1, old)).toMatch(/nobody's code word/);
  party.rematch();
  expect(party.view(1).words).toHaveLength(1);
});

test('everyone who unmasks an enemy earns the prize, and play goes on', () => {
  const party = undercover();
  const enemy = party.enemyOf(1);
  expect(party.reply(1, party.naming(enemy))).toMatch(/earned the prize/);
  expect(party.reply(1, party.naming(enemy))).toMatch(/already been reported/);
  expect(party.reply(enemy, party.naming(1))).toMatch(/earned the prize/);
  party.play(HOST, { type: 'end' });
  const winners = party.publicView().result!.winners.map(({ name }) => name);
  expect(winners.sort()).toEqual(['Guest 1', `Guest ${enemy}`]);
});

test('a wrong try blocks another for fifteen minutes, but a misspelt name is free', () => {
  const party = undercover();
  const enemy = party.enemyOf(1);
  expect(party.reply(1, party.naming(enemy, 99))).toMatch(/that try was free/);
  expect(party.reply(1, party.naming(party.allyOf(1)))).toMatch(/not an enemy's number and name/);
  party.wait(15 * 60 - 1);
  expect(party.play(1, party.naming(enemy))).toEqual({ reason: 'lying-low', minutes: 1 });
  party.wait(1);
  expect(party.reply(1, party.naming(enemy))).toMatch(/earned the prize/);
});

test('messages are off until the host allows them', () => {
  const party = undercover();
  expect(party.reply(1, party.to(2, 'Hello'))).toBe('messages-off');
  party.play(HOST, { type: 'configure', changes: { messages: true } });
  party.play(1, party.to(2, 'Meet me by the <b>fridge</b>'));
  expect(party.latest(2)).toBe(`Agent ${party.number(1)}: Meet me by the <b>fridge</b>`);
});

test('messages are filtered, and can be blocked without the sender knowing', () => {
  const party = undercover(6, true);
  expect(party.reply(1, party.to(2, 'you asshole'))).toBe('filtered');
  expect(party.reply(1, party.to(2, 'see www.example.com'))).toBe('filtered');
  party.play(2, { type: 'block', agent: party.number(1) });
  expect(party.reply(1, party.to(2, 'Psst'))).toMatch(/^Message sent/);
  expect(party.latest(2)).toMatch(/no messages from/);
  party.play(2, { type: 'unblock', agent: party.number(1) });
  party.play(1, party.to(2, 'Psst'));
  expect(party.latest(2)).toMatch(/Psst$/);
});

test('nothing public changes with play, or shows a name, until the end', () => {
  const party = undercover(6, true);
  const shown = () => JSON.stringify([party.publicView(), party.events]);
  const before = shown();
  party.play(1, party.wordOf(2));
  party.play(1, party.naming(party.enemyOf(1)));
  party.play(2, party.to(1, 'Hello'));
  expect(shown()).toBe(before);
  expect(before).not.toMatch(/"agents"|"feed"|"number"|"score"|Guest/);
  party.play(HOST, { type: 'end' });
  expect(party.publicView().agents![0]).toEqual({ number: party.number(1), score: 11 });
});

test('notices keep to the GSM-7 alphabet, and all but a briefing to one text', () => {
  const party = undercover(6, true);
  const moves = [
    party.wordOf(2),
    party.naming(party.enemyOf(1)),
    party.naming(party.allyOf(1)),
    party.to(2, 'Hi'),
  ];
  const texts = moves.flatMap((move) => [party.reply(1, move), party.latest(2)]);
  for (const text of texts) expect(text).toMatch(/^[\w .,:!?'"+-]{1,160}$/);
  for (const briefing of [party.latest(6), partyOf(4).latest(1)])
    expect(briefing).toMatch(/^[\w .,:!?'"+-]+$/);
});

test("a leaver's number gets the same replies as a player's, and the leaver hears nothing", () => {
  const party = undercover(8, true);
  party.play(2, { type: 'leave' });
  const repliesTo = (asker: number, seat: number) =>
    [
      party.to(seat, 'hello'),
      { type: 'block', agent: party.number(seat) } as const,
      party.naming(seat, 2),
      party.naming(seat, 4),
    ].map((move) => party.reply(asker, move).replace(String(party.number(seat)), 'N'));
  expect(repliesTo(1, 2)).toEqual(repliesTo(5, 3));
  expect(party.view(2).inbox.at(-1)?.kind).toBe('left');
});

test("trying every number doesn't find a newcomer's", () => {
  const party = undercover(2, true);
  const replies = [1, 2, 3, 4, party.number(2)].map((agent) =>
    party.reply(1, { type: 'message', agent, text: 'hello' }),
  );
  expect(replies[2]).toMatch(/There is no agent 3/);
  expect(replies.slice(3)).toEqual(['Message sent to agent 4.', `Message sent to agent ${party.number(2)}.`]);
});
