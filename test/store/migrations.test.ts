import { decodeItem } from '../../lambda/store/item';
import { ACCOUNT, ROOM } from '../../lambda/store/kinds';

/** These values hold only what a migration reads, so they are not checked for being whole. */
const fromFormat1 = ({ prefix, migrations }, value) =>
  decodeItem({ prefix, migrations }, { pk: '', format: 1, version: 1, data: JSON.stringify(value) }).value;

test("an open offer of a hint runs the standard command, and a game's own intent stays one", () => {
  const offering = (...yes) => ({
    devices: { den: { offer: { game: 'color-code', ask: 'Sure?', yes } } },
    wordLists: ['safari'],
  });
  const own = { type: 'intent', name: 'TryCodeIntent' };
  expect(fromFormat1(ACCOUNT, offering({ type: 'intent', name: 'HintIntent' }, own))).toMatchObject(
    offering({ type: 'command', name: 'hint' }, own),
  );
});

test('a change of settings that Alexa has yet to tell is kept', () => {
  const events = [{ type: 'adjusted', manner: { houseRules: true } }];
  expect(fromFormat1(ROOM, { members: [], news: { count: 1, events } }).news.events).toEqual([
    { type: 'adjusted', adjustment: { houseRules: true } },
  ]);
});

test.each([
  { seats: [{ seat: 1, name: 'Maya' }, { seat: 2 }] },
  {
    players: [
      { seat: 1, name: 'Maya' },
      { seat: 2, name: null },
    ],
  },
  { players: [null, { seat: 1, name: 'Maya' }] },
  { agents: [{ seat: 1, cover: { name: 'Maya' } }, { cover: { name: 'Gone' } }, { seat: 2 }] },
])('the room takes over the names that its game kept in %j', (state) => {
  const room = fromFormat1(ROOM, { members: [{ seat: 0 }, { seat: 1 }, { seat: 2 }], state });
  expect(room.members).toEqual([{ seat: 0 }, { seat: 1, name: 'Maya' }, { seat: 2 }]);
  expect(room.state).toEqual(state);
});
