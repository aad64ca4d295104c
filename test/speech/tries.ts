import { ROOM } from '../../lambda/store/kinds';
import { startGameNight, type GameNight, type Reply } from '../support/game-night';
import { noDeadline } from '../support/table';
import { MOMENTS } from './moments';

const ASK = 'Alexa, ask color code to';
const NIGHT = `${ASK} start a game night with Mia, Poppy and Finn`;
const WAYS_IN: Record<string, string[]> = {
  ...MOMENTS,
  'cc-give-up': [...MOMENTS['cc-guess']!, 'I give up'],
  'cc-hint': [...MOMENTS['cc-guess']!, 'give me a hint'],
  'cc-her-slots': [`${ASK} guess my code`],
  'cw-new-clue': [`${ASK} play code words together`, 'no', 'no', 'give us a different clue'],
  'cw-her-clues': [...MOMENTS['cw-phones']!, 'no'],
  'cw-row-two': [`${ASK} play code words together`, 'no', 'yes', 'yes'],
  'cv-second': [...MOMENTS['cv-report']!, 'dog and guitar'],
  'cv-over': [...MOMENTS['cw-guess']!, 'play convergence out loud', 'ready', 'we matched'],
  'cw-dictate': [`${ASK} play code words together`, 'no'],
  'cw-over': [`${ASK} play code words together`, 'no', 'no', 'I give up', 'yes'],
  'cc-scored': [...MOMENTS['cc-score']!, 'none right one misplaced'],
  'night-who': [`${ASK} start a game night`],
  night: [NIGHT],
  'night-cc': [NIGHT, 'yes', 'three', 'four', 'voice'],
  'night-teams': [`${NIGHT} and Sam`, 'play code words', 'no', 'yes', 'yes'],
  'night-sa': [NIGHT, 'play secret agents'],
  'night-cv': [NIGHT, 'play convergence'],
  'sa-clock': [`${ASK} play secret agents`],
  'sa-timed': [`${ASK} play secret agents`, 'yes', 'no', 'Alexa, open color code'],
};

/**
 * Gives a test for rows of a moment, sentences parted by " / ", and her last reply, where "…" stands for any text.
 * `{card}` is the board's first card, `{ours}` a hidden red one, and `{clue}` the first clue.
 */
export function useTries() {
  let night: GameNight;
  beforeAll(async () => void (night = await startGameNight({ seed: 5 })));
  afterAll(() => night.close());

  async function filled(text: string, { view }: Partial<Reply> = {}) {
    const room = text.includes('{ours}') && (await night.services.table.read(ROOM, view.room, noDeadline));
    const ours = room && room.value.state.cards.findLast(({ role, revealed }) => role === 'red' && !revealed);
    return text
      .replace('{ours}', ours?.word)
      .replace('{card}', view?.cards?.[0].word)
      .replace('{clue}', view?.clues?.[0]?.word);
  }

  return async (moment: string, sentence: string, expected: string) => {
    const echo = night.echo();
    let reply: Reply | undefined;
    for (const line of [...WAYS_IN[moment]!, ...sentence.split(' / ')])
      reply = await echo.say(await filled(line, reply));
    const pattern = (await filled(expected, reply)).replace(/[.?]/g, '\\$&').replace(/ ?… ?/g, '.*');
    expect(reply!.speech).toMatch(new RegExp(`^${pattern}$`));
  };
}
