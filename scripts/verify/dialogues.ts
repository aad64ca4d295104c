import { speechOf } from '../../simulator/speech';
import type { SkillApi } from './skill-api';

type Dialogue = [say: string, expected: RegExp][];

const GIVE_UP: Dialogue = [
  ['I give up', /give up/i],
  ['yes', /play again/i],
];
const ending = (sentence: string): Dialogue => [
  [sentence, /shall I end/i],
  ['yes', /play again/i],
];

/** Each ends its game without a win, so that the owner's best scores stay as they are and no room is left in play. */
export const DIALOGUES: Record<string, Dialogue> = {
  'Color Code': [
    ['start a game with four slots and six colors by voice', /hidden|first guess/i],
    // Half a guess, since a whole one could win.
    ['red green', /red, green/i],
    ...GIVE_UP,
  ],
  'Code Words': [
    ['play code words with two teams', /board/i],
    ['the clue is vacation for two', /clue is vacation for two/i],
    ...ending('end the game'),
  ],
  Convergence: [
    ['play convergence with you', /first word/i],
    ['my word is saxophone', /you said saxophone/i],
    ...GIVE_UP,
  ],
  'Secret Agents': [
    ['play secret agents', /room code/i],
    ["who's playing", /no agents/i],
    ...ending('end the party'),
  ],
};

/** Opens the skill first, since Alexa+ may ignore a one-shot request to a skill that is not published. */
export async function playDialogue(api: SkillApi, invocationName: string, dialogue: Dialogue): Promise<void> {
  async function say(sentence: string, newSession = false): Promise<string> {
    const responses = await api.simulate(sentence, newSession);
    if (responses.length === 0) throw new Error(`Alexa didn't pass "${sentence}" to the skill.`);
    return responses
      .map(({ response }) => speechOf(response?.outputSpeech).text)
      .join(' ')
      .trim();
  }

  await say(`open ${invocationName}`, true);
  for (const [sentence, expected] of dialogue) {
    let speech = await say(sentence);
    // A run that failed halfway has left its game behind.
    if (speech.endsWith('anyway?')) speech = await say('yes');
    if (!expected.test(speech))
      throw new Error(`After "${sentence}", expected ${expected}, but Alexa said: ${speech || '(nothing)'}`);
  }
}
