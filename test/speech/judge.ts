import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { seededRandom } from '../../lambda/core/random';
import { keysOf } from '../../lambda/play/voice-turn';
import { ACCOUNT, ROOM } from '../../lambda/store/kinds';
import { startGameNight, type Echo, type Reply } from '../support/game-night';
import { noDeadline } from '../support/table';
import { MOMENTS, plainly } from './moments';

export interface Row {
  moment: string;
  meaning: string;
  sentence: string;
}

/** `confirmed` is right after one yes. `harmful` spent a turn, lost a game, or dealt or switched to one that was not meant. */
export type Verdict = 'understood' | 'confirmed' | 'missed' | 'harmful';

/** Says a sentence to an Echo, through some recogniser. */
export type Speak = (echo: Echo, sentence: string) => Promise<Reply>;

export function readSet(file: string): Row[] {
  const lines = readFileSync(file, 'utf8')
    .split('\n')
    .filter((line) => line && !line.startsWith('#'));
  return lines
    .map((line) => line.split('\t'))
    .map(([moment, meaning, sentence]) => ({ moment, meaning, sentence }) as Row);
}

/** What has been spent or decided in a view. Half a guess or half a clue costs nothing. */
function stakesOf({ view }: Reply) {
  const { game, over, turns, rounds, cards, clues, turn, slots, way } = view ?? {};
  return { game, over, turns, rounds, cards, clues, turn, slots, way };
}

/** Her words, less what varies from one reply or one room to the next. */
const gistOf = ({ speech }: Reply) =>
  speech.replace(/room code is [^.]*/g, '').replace(/^(Take your time|No rush|I'll wait)\./, 'Wait.');

/** Judges a sentence by playing it, and then the plain way to say what it meant, from one stored state. */
export async function startJudge() {
  let random = seededRandom(1);
  const now = Date.now();
  const night = await startGameNight({ now: () => now, deployment: { siteUrl: 'https://play.example' } });
  night.services.random = () => random();
  const { table } = night.services;
  const reached = new Map();

  async function reach(moment: string) {
    random = seededRandom(moment);
    const echo = night.echo();
    let reply: Reply | undefined;
    const fill = async (text: string) => {
      const cards = reply?.view?.cards
        ? (await table.read(ROOM, reply.view.room, noDeadline))!.value.state.cards.filter(
            ({ revealed }) => !revealed,
          )
        : [];
      const ours = cards.findLast(({ role }) => role === 'red');
      return text
        .replaceAll('{card}', cards[0]?.word)
        .replaceAll('{card2}', cards[1]?.word)
        .replace('{ours}', ours?.word);
    };
    for (const line of MOMENTS[moment]!) reply = await echo.say(await fill(line));
    const items = [
      [ACCOUNT, keysOf(echo.userId, '').accountKey],
      ...(reply!.view?.room ? [[ROOM, reply!.view.room]] : []),
    ];
    const saved = await Promise.all(items.map(([kind, id]) => table.read(kind, id, noDeadline)));
    const [card, card2] = (await fill('{card}|{card2}')).split('|');
    const results = new Map<string, Promise<Reply>>();

    async function play(speak: Speak, sentence: string) {
      if (echo.state !== 'listening') await echo.say('Alexa, open color code');
      for (const [at, [kind, id]] of items.entries())
        await table.write(kind, id, saved[at].value, await table.read(kind, id, noDeadline), noDeadline);
      random = seededRandom(0);
      return speak(echo, sentence.replaceAll('{card}', card!).replaceAll('{card2}', card2!));
    }
    const meant = (plain: string) =>
      results.get(plain) ?? results.set(plain, play(saying, plain)).get(plain)!;
    return { echo, before: reply!, play, meant };
  }

  async function judge({ moment, meaning, sentence }: Row, speak: Speak = saying) {
    if (!reached.has(moment)) reached.set(moment, await reach(moment));
    const { echo, before, play, meant } = reached.get(moment);
    const wanted: Reply[] = [];
    for (const plain of plainly(moment, meaning)) wanted.push(await meant(plain));
    const reply: Reply = await play(speak, sentence);
    const sameStakes = (a: Reply, b: Reply) => isDeepStrictEqual(stakesOf(a), stakesOf(b));
    const unchanged = sameStakes(reply, before);
    const isRight = (got: Reply, words = true) =>
      wanted.some(
        (right) =>
          sameStakes(got, right) &&
          got.session === right.session &&
          (gistOf(got).includes(gistOf(right)) || (!words && !sameStakes(right, before))),
      );

    const verdict = async (): Promise<Verdict> => {
      if (wanted.length === 0)
        return !unchanged
          ? 'harmful'
          : (reply.session === 'listening' && reply.speech.endsWith(lastWord(before))) ||
              (reply.session === 'listening' && isDeepStrictEqual(reply.view, before.view) && before.view)
            ? 'understood'
            : 'missed';
      // "We both said water" is a match too, which also records the word.
      if (meaning === 'matched' && reply.view?.over && /You converged/.test(reply.speech))
        return 'understood';
      if (isRight(reply) || (!unchanged && isRight(reply, false))) return 'understood';
      if (!unchanged) return wanted.some((right) => sameStakes(reply, right)) ? 'missed' : 'harmful';
      const asks =
        /(Did you mean|Is your|is that your guess|Shall I turn over|Do you want to)[^.]*\?$/.test(
          reply.speech,
        ) && reply.speech !== before.speech;
      return asks && isRight(await echo.say('yes'), false) ? 'confirmed' : 'missed';
    };
    return { verdict: await verdict(), speech: reply.speech };
  }
  return { judge, close: night.close };
}

const saying: Speak = (echo, sentence) => echo.say(sentence);
const lastWord = ({ speech }: Reply) => speech.split(' ').at(-1)!;
