import { screenDirective } from '../../../lambda/alexa/screens';
import { HOST, partyOf } from './party';

function drawn(party: ReturnType<typeof partyOf>) {
  const room = { code: 'K7MPA', url: 'https://spy.example/r/K7MPA' };
  const display = { token: 'party', question: 'Anything else?', menu: [], room, view: party.publicView() };
  return JSON.stringify(screenDirective(display, 'en-US'));
}

test('the screen shows the code, the leaders and the reports of a large party, and its teams only at the end', () => {
  const party = partyOf(300);
  const enemy = party.enemyOf(250);
  const { words, team } = party.view(enemy);
  party.play(250, { type: 'report', agent: enemy, word: words[0] });
  const live = drawn(party);
  for (const shown of ['K7MPA', '["Agent 250",3,', 'and 280 more', 'Agent 250 caught an enemy.'])
    expect(live).toContain(shown);
  for (const secret of [...words, team]) expect(live).not.toContain(secret);
  party.play(HOST, { type: 'end' });
  expect(drawn(party)).toContain(team);
  expect(Math.max(live.length, drawn(party).length)).toBeLessThan(12_000);
});

test("an undercover player's name appears only at the end, and as text", () => {
  const party = partyOf(3, { mode: 'undercover' });
  party.play(9, { type: 'join', name: '<b>${Zed}' });
  expect(drawn(party)).not.toContain('Zed');
  party.play(HOST, { type: 'end' });
  expect(drawn(party)).toContain('&#60;b&#62;&#36;&#123;Zed&#125;');
});
