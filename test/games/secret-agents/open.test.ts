import fc from 'fast-check';
import { rooms } from '../../../lambda/games/secret-agents/rooms';
import { TEAM_NAMES } from '../../../lambda/games/secret-agents/rules/settings';
import { wordMeant } from '../../../lambda/games/secret-agents/rules/passwords';
import type { Move } from '../../../lambda/games/secret-agents/rules/types';
import { feedText } from '../../../lambda/games/secret-agents/voice/lines/notices';
import { agentWords } from '../../../lambda/words/decks';
import { HOST, partyOf } from './party';

const report = (agent: number, word?: string): Move => ({ type: 'report', agent, word });

function teamSizes(party: ReturnType<typeof partyOf>) {
  const teams = party.seats.map((seat) => party.view(seat).team);
  return [...new Set(teams)].map((team) => teams.filter((other) => other === team).length).sort();
}

describe('teams', () => {
  test.each([
    [4, [2, 2]],
    [6, [3, 3]],
    [7, [1, 3, 3]],
    [8, [2, 3, 3]],
    [10, [1, 3, 3, 3]],
    [30, Array(10).fill(3)],
    [50, Array(10).fill(5)],
  ])('grow with the party: %i guests make teams of %j', (guests, sizes) => {
    expect(teamSizes(partyOf(guests))).toEqual(sizes);
  });

  test('have four words each, and share none', () => {
    fc.assert(
      fc.property(fc.integer(), (seed) => {
        const party = partyOf(30, {}, seed);
        expect(party.view(1).words).toHaveLength(4);
        expect(new Set(party.seats.flatMap((seat) => party.view(seat).words)).size).toBe(40);
      }),
      { numRuns: 15 },
    );
  });

  test('are filled at random', () => {
    expect(new Set([1, 2, 3, 4, 5, 6, 7, 8].map((seed) => partyOf(4, {}, seed).allyOf(1)))).toEqual(
      new Set([3, 4]),
    );
  });

  test('give the next guest to an agent whose allies have left', () => {
    const party = partyOf(4);
    party.play(party.allyOf(1), { type: 'leave' });
    party.join(5);
    expect(party.view(5).words).toEqual(party.view(1).words);
  });

  test('have names that are no code words', () => {
    expect(TEAM_NAMES.filter((name) => agentWords().includes(name.toLowerCase()))).toEqual([]);
  });
});

describe('a report', () => {
  test('of a friend earns both ten points, once per pair', () => {
    const party = partyOf(4);
    const ally = party.allyOf(1);
    expect(party.reply(1, report(ally))).toBe(`Agent ${ally} is your friend! +10 each.`);
    expect(party.latest(ally)).toBe('Agent 1 is your friend! +10 each.');
    expect(party.reply(1, report(ally))).toMatch(/already been reported/);
    expect(party.reply(ally, report(1))).toMatch(/already been reported/);
    expect([party.view(1).score, party.view(ally).score]).toEqual([10, 10]);
  });

  test('of an enemy earns three and costs them two, once per reporter, enemy and word', () => {
    const party = partyOf(4);
    const enemy = party.enemyOf(1);
    const [first, second] = party.view(enemy).words;
    expect(party.reply(1, report(enemy, first))).toBe(`You caught enemy agent ${enemy}! +3.`);
    expect(party.reply(1, report(enemy, `${first!.toUpperCase()}!`))).toMatch(/already been reported/);
    party.play(1, report(enemy, second));
    party.play(1, report(party.allyOf(enemy), first));
    party.play(party.allyOf(1), report(enemy, first));
    expect([party.view(1).score, party.view(enemy).score]).toEqual([9, -6]);
  });

  test('costs two for a wrong word and ten for a wrong friend, and nothing when sent again', () => {
    const party = partyOf(4);
    const enemy = party.enemyOf(1);
    expect(party.reply(1, report(enemy, 'table'))).toBe(`That is not one of agent ${enemy}'s words. -2.`);
    expect(party.reply(1, report(enemy))).toBe(`Agent ${enemy} is not your friend. -10.`);
    party.play(1, report(enemy, ' Table'));
    party.play(1, report(enemy));
    expect([party.view(1).score, party.view(enemy).score]).toEqual([-12, 0]);
  });

  test("that pins an enemy's word on a friend is wrong", () => {
    const party = partyOf(4);
    party.play(1, report(party.allyOf(1), party.view(party.enemyOf(1)).words[0]));
    expect(party.view(1).score).toBe(-2);
  });

  test('of yourself, a stranger, someone who left or your own word scores nothing, and says why', () => {
    const party = partyOf(4);
    party.play(4, { type: 'leave' });
    expect(party.reply(1, report(1))).toMatch(/your own number/);
    expect(party.reply(1, report(77))).toMatch(/no agent 77/);
    expect(party.reply(1, report(4))).toMatch(/Agent 4 has left/);
    expect(party.reply(1, report(2, party.view(1).words[2]))).toMatch(/your own words, so no penalty/);
    expect(party.publicView()).toMatchObject({
      feed: [],
      agents: [{ score: 0 }, { score: 0 }, { score: 0 }],
    });
  });

  test.each([
    [' Velvety! ', 'velvety'],
    ['velvetty', 'velvety'],
    ['meat loaf', 'meatloaf'],
    ['Meatloafs', 'meatloaf'],
    ['Meatloaves', 'meatloaf'],
    ['trim', undefined],
    ['🕵️', undefined],
  ])('matches %j as %j', (typed, meant) => {
    expect(wordMeant(typed, ['velvety', 'meatloaf', 'prim'])).toBe(meant);
  });

  test("follows the host's points", () => {
    const party = partyOf(4, { wrongClaimCost: 0 });
    expect(party.reply(1, { type: 'configure', changes: { friendPoints: 99 } })).toBe('not-host');
    party.play(HOST, { type: 'configure', changes: { friendPoints: 25 } });
    expect(party.latest(2)).toMatch(/^New points.*\+25 each/);
    party.play(1, report(party.allyOf(1)));
    party.play(1, report(party.enemyOf(1)));
    expect(party.view(1).score).toBe(25);
  });
});

describe('fast guessing', () => {
  test('is slowed to one try a minute after five wrong reports, whose text is never shown', () => {
    const party = partyOf(4);
    const sentence = 'our host has truly awful taste in curtains and music'.split(' ');
    const replies = sentence.map((word) => party.reply(1, report(2, word)));
    expect(replies.slice(5)).toEqual(Array(5).fill('slow-down'));
    expect(party.view(1).score).toBe(-10);
    expect(JSON.stringify(party.publicView())).not.toMatch(/awful|truly/);
    party.wait(60);
    expect(party.reply(1, report(2, 'curtains'))).toMatch(/-2/);
    expect(party.play(1, report(2, 'music'))).toEqual({ reason: 'slow-down', seconds: 60 });
  });

  test('is not a burst of right reports, even with slips among them', () => {
    const party = partyOf(12);
    const enemies = party.seats.filter((seat) => party.view(seat).team !== party.view(1).team);
    for (const enemy of enemies)
      for (const word of ['table', ...party.view(enemy).words]) party.play(1, report(enemy, word));
    expect(party.view(1).score).toBe(9 * (4 * 3 - 2));
  });

  test('is not a bad evening', () => {
    const party = partyOf(4);
    for (let tries = 0; tries < 10; tries++) {
      expect(party.play(1, report(2, `guess${tries}`))).toBeUndefined();
      party.wait(tries % 2 ? 300 : 5);
    }
  });
});

describe('coming and going', () => {
  test('restores the number, team and score, whatever number is asked for', () => {
    const party = partyOf(4);
    party.play(1, report(party.allyOf(1)));
    const { words } = party.view(1);
    party.play(1, { type: 'leave' });
    expect(party.publicView().agents).toHaveLength(3);
    expect(party.reply(1, report(2))).toBe('has-left');
    expect(party.play(9, { type: 'join', number: 1 })).toEqual({ reason: 'number-taken', number: 1 });
    expect(party.reply(1, { type: 'join', number: 500 })).toMatch(/^Welcome back. You are agent 1\./);
    expect(party.view(1)).toMatchObject({ words, score: 10 });
  });

  test('lets a new phone take over an agent whose seat the host has freed', () => {
    const party = partyOf(4);
    party.play(1, report(party.allyOf(1)));
    const { words } = party.view(1);
    party.play(HOST, { type: 'vacate', seat: 1 });
    party.play(9, { type: 'join', number: 1 });
    expect(party.view(9)).toMatchObject({ number: 1, words, score: 10 });
    expect(party.view(1).words).toBeUndefined();
  });

  test('keeps words from a guest until the host approves, even if they leave and return', () => {
    const party = partyOf(3, { approval: true });
    party.play(1, { type: 'leave' });
    party.join(1);
    expect(party.view(1)).toMatchObject({ status: 'waiting', words: [], agents: [], waiting: 3 });
    expect(party.reply(1, report(2))).toBe('not-approved');
    party.play(HOST, { type: 'approve', agent: 1 });
    expect(party.view(1).words).toHaveLength(4);
    expect(party.reply(1, report(2))).toMatch(/no agent 2/);
    party.play(HOST, { type: 'vacate', seat: 2 });
    party.play(HOST, { type: 'configure', changes: { approval: false } });
    expect(party.publicView().agents!.map(({ number }) => number)).toEqual([1, 3]);
  });

  test("keeps the guests and the host's changes through a rematch, with new words and no scores", () => {
    const party = partyOf(6);
    party.play(HOST, { type: 'configure', changes: { catchPoints: 7 } });
    party.play(1, report(party.allyOf(1)));
    const before = party.view(1);
    party.rematch();
    const after = party.view(1);
    expect(after).toMatchObject({ number: 1, score: 0, feed: [], settings: { catchPoints: 7 } });
    expect(after.inbox).toEqual([{ kind: 'welcome', n: before.inbox.at(-1)!.n + 1 }]);
    expect(after.words.filter((word) => before.words.includes(word))).toEqual([]);
    expect(teamSizes(party)).toEqual([3, 3]);
  });
});

describe('the public', () => {
  test('never sees a word or a team, and the feed names neither ally', () => {
    const moves = fc.array(
      fc.tuple(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 9 }), fc.nat(5)),
    );
    fc.assert(
      fc.property(moves, (reports) => {
        const party = partyOf(9);
        for (const [seat, agent, word] of reports)
          party.play(seat, report(agent, party.view(agent).words[word]));
        const shown = JSON.stringify([party.publicView(), party.events]);
        for (const seat of party.seats)
          for (const secret of [...party.view(seat).words, party.view(seat).team])
            expect(shown).not.toContain(secret);
        for (const item of party.publicView().feed!)
          expect(feedText(item).match(/\d+/g) ?? []).toHaveLength(item.kind === 'friend' ? 0 : 1);
      }),
      { numRuns: 25 },
    );
  });

  test('cannot tell the order of arrival, which hints at teams', () => {
    const [first, second] = [partyOf(0), partyOf(0)];
    [1, 2, 3, 4].forEach(first.join);
    [3, 1, 4, 2].forEach(second.join);
    expect(JSON.stringify(first.publicView())).toBe(JSON.stringify(second.publicView()));
  });

  test('learns the winners and the teams at the end', () => {
    const party = partyOf(4);
    const ally = party.allyOf(1);
    party.play(1, report(ally));
    party.play(HOST, { type: 'end' });
    expect(party.publicView().result!.teams[0]).toMatchObject({ score: 20, words: party.view(1).words });
    expect(party.latest(1)).toBe(
      `The party is over. Agent 1 and agent ${ally} share the win, with 10 points. You scored 10.`,
    );
    expect(party.reply(1, report(2))).toBe('over');
  });
});

test('an inbox keeps its newest notices, numbered without a gap', () => {
  const party = partyOf(4);
  for (let count = 0; count < 30; count++) party.play(1, report(1));
  expect(party.view(1).inbox.map(({ n }) => n)).toEqual(Array.from({ length: 12 }, (_, index) => 20 + index));
});

test.each([
  [rooms.parseSeat({ number: 1000 }), '"number" must be a whole number from 1 to 999.'],
  [rooms.parseMove({ type: 'report' }), '"agent" must be a whole number'],
  [rooms.parseMove({ type: 'report', agent: 2, word: 'x'.repeat(41) }), 'at most 40 characters'],
  [rooms.parseMove({ type: 'configure' }), 'Send a setting to change'],
  [rooms.parseSettings({ mode: 'secret' }), '"mode" must be one of: open, undercover.'],
  [rooms.parseSettings({ friendPoints: -1 }), 'from 0 to 100'],
])('bad input is named: %j', (parsed, problem) => {
  expect(parsed).toEqual({ problem: expect.stringContaining(problem) });
});

test('a leaver is warned that they cannot win, and the finale marks and explains them', () => {
  const party = partyOf(4);
  party.play(1, { type: 'report', agent: party.allyOf(1) });
  party.play(1, { type: 'report', agent: party.enemyOf(1), word: party.view(party.enemyOf(1)).words[0] });
  expect(party.reply(1, { type: 'leave' })).toMatch(/you can't win/);
  party.play(HOST, { type: 'end' });
  expect(party.latest(2)).toMatch(/wins, with 10 points\. Agent 1 had 13 but left, and leavers can't win\./);
  const agents = party.publicView().result?.teams.flatMap((team) => team.agents);
  expect(agents?.filter(({ left }) => left)).toEqual([{ number: 1, score: 13, left: true }]);
});

test('a waiting guest corrects their number, and keeps the old one if the new is taken', () => {
  const party = partyOf(2, { approval: true });
  expect(party.play(1, { type: 'join', number: 2 })?.reason).toBe('number-taken');
  expect(party.view(1).number).toBe(1);
  party.play(1, { type: 'join', number: 11 });
  expect(party.view(1)).toMatchObject({ number: 11, status: 'waiting', waiting: 2 });
  expect(party.play(3, { type: 'join', number: 1 })).toBeUndefined();
});
