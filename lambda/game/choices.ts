import { heardNumber, readNumber } from '../core/numbers';
import { affirmed, contentWords, isQuestion, isSmallWord, type Answer } from './sentence';

// Finds the number or the choice that an answer holds.

/** The first choice whose words the player said, and did not deny or only ask about. */
export function choiceIn<Choice>(answer: Answer, choices: [RegExp, Choice][]): Choice | undefined {
  const said = affirmed(answer.sentence.replace(/\btoo \S+/, ''));
  // An opening "no" may answer the question, as in "no, buttons", so it denies the next word only if that leaves a choice.
  const readings = [said.replace(/\bno \S+/g, ''), said.replace(/(?<!^)\bno \S+|^no \S+$/g, '')];
  const [chosen] = readings.flatMap((reading) => choices.filter(([words]) => words.test(reading)));
  return isQuestion(answer) ? undefined : chosen?.[1];
}

/** The whole numbers in a text, in order. The "one" of "that one" is no number. */
export function numbersIn(text: string): number[] {
  const words = text
    .replace(/\bone (moment|sec|second|minute|more time)\b/, '')
    .replace(/\ba couple$/, '2')
    .replace(/\b(half an? )?dozen\b/, (_, half) => (half ? '6' : '12'))
    .split(/[ -]/);
  const numbers: number[] = [];
  for (let at = 0; at < words.length; at++) {
    const spoken = readNumber(words, at);
    const isPronoun =
      words[at] === 'one' &&
      /\b((the|this|(?<!make )that|which|an?)( (?!is\b|for\b)\w+)?|no|easy|hard|good|big|small|\w+est)$/.test(
        words.slice(0, at).join(' '),
      );
    if (/^\d{1,9}$/.test(words[at] ?? '')) numbers.push(Number(words[at]));
    else if (spoken && !spoken.ordinal && !isPronoun) numbers.push(spoken.value);
    if (spoken) at = spoken.end - 1;
  }
  return numbers;
}

/**
 * The one number that answers a question about `counted` things. Talk that merely holds a number gives none,
 * so the number must open the sentence, follow a carrier, or come with few other words.
 */
export function numberIn(answer: Answer, counted?: RegExp): number | undefined {
  const alone = heardNumber(answer.text);
  if (alone !== undefined || isQuestion(answer)) return alone;
  // "Nine is way too many" turns nine down.
  const said = affirmed(answer.sentence).replace(/^.* make (it|that) |\S+ (is|would be) (\w+ )?too \w+/, '');
  const [number, ...others] = new Set(numbersIn(said));
  // In "five, well, the baby doesn't count, four", the speaker counts again.
  const [, before = '', recount = ''] = /^(\S+) (?:\S+ ){2,}(\S+)$/.exec(answer.sentence) ?? [];
  if (others.length === 1 && numbersIn(`${before} ${recount}`).length === 2) return heardNumber(recount);
  const rest = contentWords(said, counted).filter(
    (word) => heardNumber(word) === undefined && !/^(half|dozen|couple)$/.test(word) && !APPROVING.test(word),
  );
  const [first = '', second = ''] = answer.text.split(' ');
  const isMeant =
    rest.length === 0 ||
    (rest.length <= 2 &&
      /(?<!\b(at|in|by|past|is|till|until)) \S+$/.test(answer.text) &&
      heardNumber(answer.text.split(' ').at(-1)) !== undefined) ||
    said.split(' ').some((word) => counted?.test(word)) ||
    !answer.bare ||
    numbersIn(/^we are (\S+)/.exec(said)?.[1] ?? '').length > 0 ||
    (numbersIn(first).length > 0 &&
      ((answer.retracted !== '' && rest.length < 2) || isSmallWord(second) || APPROVING.test(second)) &&
      !/^(of|in|at|more)$/.test(second));
  return others.length === 0 && isMeant ? number : undefined;
}

/** Words that go with choosing something, and say nothing else. */
export const APPROVING =
  /^(good|fine|great|nice|plenty|enough|lovely|perfect|sounds|seems|start|begin|use|play|only|today|tonight|works?|better|best|right|first|keep|stick|number|total|altogether|including|counting)$/;

/** The same, where the words are common enough that a longer sentence is likely about something else. */
export function shortChoice<Choice>(answer: Answer, choices: [RegExp, Choice][]): Choice | undefined {
  const others = contentWords(answer.sentence, APPROVING).filter(
    (word) => !choices.some(([words]) => words.test(word)),
  );
  return others.filter(
    (word) => !/^(settings?|ones|game|round|before|last|thing|fun|more|way|once|continue|leave)$/.test(word),
  ).length === 0
    ? choiceIn(answer, choices)
    : undefined;
}

export const SAME_AGAIN = /\b(same|again|another|rematch|one more|keep the settings|as before|identical)\b/;
