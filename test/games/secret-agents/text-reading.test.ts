import fc from 'fast-check';
import { seededRandom } from '../../../lambda/core/random';
import { rooms } from '../../../lambda/games/secret-agents/rooms';
import { rules } from '../../../lambda/games/secret-agents/rules';
import { DEFAULT_SETTINGS, POINT_NAMES } from '../../../lambda/games/secret-agents/rules/settings';
import { texts } from '../../../lambda/games/secret-agents/texts';
import {
  friendOrEnemy,
  hint,
  joinPrompt,
  noticeParagraphs,
} from '../../../lambda/games/secret-agents/texts/lines';
import type { AgentView, Mode, State } from '../../../lambda/games/secret-agents/rules/types';
import { fitsOneSegment } from '../../../lambda/sms/segments';
import { readText } from '../../../lambda/sms/reading';
import { agentWords } from '../../../lambda/words/decks';

function viewsOf(mode: Mode) {
  const context = { now: 0, random: seededRandom(1) };
  const actor = (seat: number) => ({ seat, host: false, channel: 'sms' as const });
  const settings = { ...DEFAULT_SETTINGS, mode, messages: true };
  let { state } = rules.setup(settings, { ...context, actor: actor(0), profile: {} }) as { state: State };
  ['Ada', 'Sam Lee'].forEach((name, seat) => {
    const join = { type: 'join' as const, name, number: seat + 1 };
    ({ state } = rules.play(state, { ...actor(seat), name }, join, context) as { state: State });
  });
  const view = (seat: number) => ({
    ...rules.view(state, { kind: 'seat', seat, host: false }),
    room: 'K7MPA',
  });
  return { seated: view(0), stranger: view(9) };
}

const open = viewsOf('open');
const undercover = viewsOf('undercover');

describe('the open game', () => {
  it.each([
    '32',
    '#32',
    'Agent 32.',
    'agent32',
    '32 is my friend!',
    '32 is on my team',
    '32 is on our side',
    'No. 32',
    '32 👍',
    '032',
    '３２',
  ])('reads %j as a claim', (text) =>
    expect(texts.read(text, open.seated)).toEqual({ move: { type: 'report', agent: 32 } }),
  );

  it.each([
    'agent 32 velvety',
    'Velvety, #32!',
    '32velvety',
    'I heard 32 say “velvety” 😀',
    'report 32: VELVETY',
    '32 velvety lol',
    'pretty sure 32 said velvety by the fridge',
  ])('reads %j as an accusation', (text) =>
    expect(texts.read(text, open.seated)).toEqual({ move: { type: 'report', agent: 32, word: 'velvety' } }),
  );

  it.each(['', '32 33', 'velvety', 'score 32', '👍'])('risks no points on %j', (text) =>
    expect(texts.read(text, open.seated)).toEqual({ answer: [hint(open.seated)] }),
  );

  it.each(
    `see you at 8|8 is an enemy|I suspect 8|8 is a spy|8 mate|table 8|8 min|8pm|8 👎|8 🤔|$8|8 beers|8 Dave|8 maybe|8, no|8 hahahaha|8 yesss|8 legit|is 8 ours
    is 8 my friend?|8 is a doctor|8 is not on our side|8 didn't say velvety|bringing 8 cakes and some custard`.split(
      /\||\n +/,
    ),
  )('asks what %j meant', (text) =>
    expect(texts.read(text, open.seated)).toEqual({ answer: [friendOrEnemy(8)] }),
  );

  it.each(['pickle', 'velvty', 'xqzzy'])('plays the guess %s, right or wrong', (word) =>
    expect(texts.read(`8 ${word}`, open.seated)).toEqual({ move: { type: 'report', agent: 8, word } }),
  );
});

describe('the undercover game', () => {
  it.each([
    ['Velvety!', { type: 'intercept', word: 'velvety' }],
    ['intercept velvety', { type: 'intercept', word: 'velvety' }],
    ['I heard "velvety"', { type: 'intercept', word: 'velvety' }],
    ['unmask 12 Sam Lee', { type: 'unmask', agent: 12, name: 'Sam Lee' }],
    ['Unmask agent #12 as Nobody.', { type: 'unmask', agent: 12, name: 'Nobody' }],
    ['agent 12 is sam', { type: 'unmask', agent: 12, name: 'sam' }],
    ['Sam is agent 12!', { type: 'unmask', agent: 12, name: 'Sam' }],
    ['message 12 Sam is 14', { type: 'message', agent: 12, text: 'Sam is 14' }],
    ['Tell agent 12: STOP', { type: 'message', agent: 12, text: 'STOP' }],
    ['@12 hi', { type: 'message', agent: 12, text: 'hi' }],
    ['Block #12', { type: 'block', agent: 12 }],
    ['unblock agent 12', { type: 'unblock', agent: 12 }],
  ])('reads %j', (text, move) => expect(texts.read(text, undercover.seated)).toEqual({ move }));

  it.each([
    '12',
    '12 hello there',
    'unmask',
    'unmask 12',
    'unmask 12 ?',
    'message 12',
    'what a party tonight',
    'thanks',
  ])('gives a hint for %j', (text) =>
    expect(texts.read(text, undercover.seated)).toEqual({ answer: [hint(undercover.seated)] }),
  );

  it.each(['Sam', 'as Sam', 'I’m Sam!', 'my name is Sam.', 'Hi, it’s Sam', 'Sam here', 'Sam please'])(
    'takes %j as a name',
    (text) =>
      expect(texts.readJoin(text, undercover.stranger)).toEqual({ move: { type: 'join', name: 'Sam' } }),
  );

  it.each([
    'hi',
    'Hello there!',
    'ok',
    'Good evening',
    'who is this?',
    'thank you',
    '👋',
    '?',
    'heyyy',
    'hey guys',
    'bonjour',
  ])('asks again after %j', (text) =>
    expect(texts.readJoin(text, undercover.stranger)).toEqual({
      answer: [joinPrompt(undercover.stranger)],
    }),
  );
});

it.each([
  'join K7MPA 16',
  'JOIN k7mpa, #16',
  'Join: K7M PA 16',
  ' join room K7MPA\n16',
  'join K7MPA 16\nJo Lee, 555 0100',
])('finds the code in %j', (body) =>
  expect(readText(body)).toEqual({ type: 'join', code: 'K7MPA', rest: '16' }),
);

/** A whole text, as the webhook hands it on. */
function readWhole(body: string) {
  const command = readText(body);
  return command.type === 'other' ? texts.read(command.text, open.seated, command.firstLine) : command;
}

it('reads a report the same under any signature, and no reaction to it at all', () => {
  const report = fc.record({
    agent: fc.integer({ min: 1, max: 999 }),
    word: fc.option(fc.constantFrom(...agentWords()), { nil: undefined }),
  });
  const signature = fc.constantFrom(
    '',
    '\n~Jo',
    ' ~Jo',
    '\n- Jo 💕',
    '\n--\nJo, 555 0100',
    '\r\n\r\nSent from my iPhone',
    ' Sent from my Galaxy',
    '\nJo',
    '\nHave a blessed day',
    '\nMike',
    ' -Grace',
    ' ~mike~',
    '\n<3 Jo',
    '\nEnviado desde mi iPhone',
  );
  const reaction = fc.constantFrom(
    'Loved “_”',
    'Laughed at "_"',
    'Reacted 😂 to “_”',
    'Removed a heart from “_”',
    '\u200a\u200b👍\u200b to “\u200a_\u200a”',
    'Le encantó “_”',
    'Curtiu “_”',
    'Se rió de “_”',
    'Нравится «_»',
    'Liked “_…',
  );
  const property = fc.property(
    report,
    fc.constantFrom(' ', '\n'),
    signature,
    reaction,
    (move, gap, signed, reacted) => {
      // Only a mark or a lone name shows where a report of two lines ends.
      const between = /blessed|<3|Mike/.test(signed) ? ' ' : gap;
      const body = `${move.agent}${move.word ? between + move.word : ''}${signed}`;
      expect(readWhole(body)).toEqual({ move: { type: 'report', ...move } });
      expect(readWhole(reacted.replace('_', body))).toEqual({ type: 'automatic' });
    },
  );
  fc.assert(property, { seed: 18, numRuns: 500 });
});

it.each(['Kwame said “velvety”', 'Kwabena “KB” Osei', 'agent “12”', 'unmask “Siobhán”'])(
  'takes %s for no reaction',
  (body) => expect(readText(body).type).toBe('other'),
);

it('opts out under a signature', () => expect(readText('STOP\nJo Smith')).toEqual({ type: 'opt-out' }));

it('can report every code word, since none is a command or a reserved word', () => {
  for (const word of agentWords()) {
    expect(readText(word).type).toBe('other');
    expect(texts.read(word, undercover.seated)).toEqual({ move: { type: 'intercept', word } });
    expect(texts.read(`${word} 7`, open.seated)).toEqual({ move: { type: 'report', agent: 7, word } });
  }
});

it('reads any text as an answer, or as a move that a phone could have sent', () => {
  const piece = fc.oneof(
    fc.constantFrom(...'join unmask message block agent is @ # K7MPA Sam __proto__ constructor'.split(' ')),
    fc.nat().map(String),
    fc.nat(999).map(String),
    fc.string({ unit: 'binary' }),
    fc.string({ unit: 'grapheme-ascii', maxLength: 150, size: 'max' }),
  );
  const views = fc.constantFrom(open.seated, open.stranger, undercover.seated, undercover.stranger);
  const property = fc.property(fc.array(piece, { maxLength: 4 }), views, (pieces, view) => {
    const command = readText(pieces.join(' '));
    if (command.type !== 'join' && command.type !== 'other') return;
    const reading =
      command.type === 'join' ? texts.readJoin(command.rest, view) : texts.read(command.text, view);
    if ('move' in reading) expect(rooms.parseMove(reading.move)).toEqual({ value: reading.move });
    else expect(reading.answer.map(fitsOneSegment)).toEqual(reading.answer.map(() => true));
  });
  fc.assert(property, { seed: 18, numRuns: 5000 });
});

it('fits each paragraph of a welcome in one segment, with the longest words and highest points', () => {
  const words = [...agentWords()].sort((a, b) => b.length - a.length).slice(0, 4);
  const points = Object.fromEntries(POINT_NAMES.map((name) => [name, 100]));
  for (const { seated } of [open, undercover]) {
    const view = { ...seated, number: 999, words, settings: { ...seated.settings, ...points } };
    const welcome = noticeParagraphs({ kind: 'welcome' }, view as AgentView);
    expect([...welcome, hint(view), joinPrompt(view)].filter((text) => !fitsOneSegment(text))).toEqual([]);
  }
});
