import type { Echo, Reply } from '../support/game-night';

const MOST_WORDS = 25;

/**
 * The words of a reply, lists aside. A list's items are players' names, colors, cards or a room code's characters.
 * A sentence that is only a label and its list, or a row of the scoreboard or of the turns so far, is left out. Three or more items
 * within any other sentence count as one word.
 */
function wordsIn({ speech, night, view }: Reply): number {
  const items: string[] = [
    ...(night?.players.map(({ name }) => name) ?? []),
    ...(view?.colors ?? []),
    ...(view?.cards?.map(({ word }) => word) ?? []),
    '\\w+ more',
  ];
  const item = `(?:${items.join('|')})\\b`;
  const list = (least: number) => `${item}(?:(?:,|;| and) ${item}){${least - 1},}`;
  const listing = new RegExp(
    `^(?:(?:On \\w+|Team .+ points?|Still on the board|The cards are): ${list(1)}|(?:The colors are|\\w+ still had) ${list(1)}|${list(1)} ha(?:s|ve) \\w+(?: points?)?|The room code is .+)\\.$`,
    'i',
  );
  return speech
    .replace(/Turn \w+, by [^.]+\. [^.]+\. /g, '')
    .split(/(?<=[.!?]) /)
    .filter((sentence) => !listing.test(sentence))
    .join(' ')
    .replace(new RegExp(`\\b${list(3)}`, 'gi'), 'list')
    .split(' ').length;
}

/** The same Echo, which notes in `tooLong` every reply of more than 25 words. */
export function countingWords(echo: Echo, tooLong: string[]): Echo {
  return Object.assign(Object.create(echo) as Echo, {
    async say(sentence: string) {
      const reply = await echo.say(sentence);
      if (wordsIn(reply) > MOST_WORDS) tooLong.push(`${wordsIn(reply)} words: ${reply.speech}`);
      return reply;
    },
    wait: (seconds: number) => echo.wait(seconds),
  });
}
