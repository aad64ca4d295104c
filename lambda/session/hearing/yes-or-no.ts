import { asksSomething, contentWords, type Answer } from '../../game';

const YES =
  /^(yes|yeah|yea|yep|yup|yah|ya|aye|sure|absolutely|definitely|certainly|affirmative|indeed|of course|why not|no (problem|worries|issues?)|you bet|righto|okey dokey|fair enough|very well)\b ?/;
const NO =
  /^(no+(?! need| idea)|nope|nah|naw|nay|negative|negatory|(i|we) (do|have) not(?= (my|our|i|we|but|sorry|though)\b)|((i|we) would )?rather not)\b ?/;
/** These open a sentence of any kind, and so mean yes only when nothing else is said. */
const OKAY =
  /^(okay|ok|alright|all right|right|fine|well|ooh|alexa|actually|sorry|so|why(?= yes)|heavens|goodness|gosh)\b ?/;

const AGREES =
  /^(yes|yeah|yep|sure|okay|ok|alright|absolutely|definitely|certainly|affirmative|affirmed?|indeed|true|truth|truthful|correct|right|accurate|exactly|precisely|fact|factual|agreed?|confirm|confirmed|positive|valid|good|great|fine|perfect|lovely|brilliant|cool|awesome|fun|works?|ready|ahead|set|love|happy|totally|deal|plan|lock|final|please|course|means|case|suits?|idea|excellent|wonderful|nicely|cracking|rolling|started|born|gladly|keen|obviously|surely|duh|betcha|sensible|wise|grand|splendid|smashing|super|fantastic|marvell?ous|terrific)$/;
const DISAGREES =
  /^(no|nope|nah|negative|false|wrong|incorrect|inaccurate|untrue|invalid|erroneous|disagree|lie|mistaken?|bad|afraid|doubt|later|none|nobody|denied|cancel|scrap|scratch|minds)$/;
const NEUTRAL =
  /^(yay|changed|sounds?|appears?|seems?|looks?|believe|answer|statement|thing|way|option|response|very|much|most|quite|completely|entirely|percent|hundred|both|sir|madam|ma'am|question|choice|card|word|start|play|game|today|moment|asked|previous|last|use|mind|sadly|unfortunately|really|sorry|yet|information|thinking|turn|over|flip|called|several|loads|lots|plenty|two|three|few|couple|us|ours|handy|pocket|board|size|ever|begin|lady|bring|fire|away|whenever|whatever)$/;
/** Agreement that has only small words in it. */
const ASSENT =
  /\b(do it|do that|do this|can use|go on|go for it|^(start|begin)$|bring it on|fire away|away you go|whenever you like|give it a (try|go|whirl)|let us (go|start|begin|play|use)|(i|we) (do|have|are|am|will|can)( one| some| it| that| a couple| a few)?$|(it|that) is( it| the one)?$|(i|we) (think|guess|suppose) so|will do|^(i |we )?(have )?got (it|that|one|them)$|that one|go$|(might|may) as well)/;

export interface Polarity {
  answer: 'yes' | 'no';
  /** What follows an opening yes or no, which may ask for something more. */
  rest: string;
  /** It opens with a word for yes or no, where another only agrees or disagrees. */
  isStated?: boolean;
}

/** Whether a sentence is a judgement and nothing else, such as "that is not false", and which way. */
function judgement(sentence: string): Polarity['answer'] | undefined {
  const words = sentence.split(' ');
  // "Two are right" counts something, and agrees with nothing.
  if (/\b(none|nothing|both|all(?! right)|two|three|four)\b.* (right|correct|wrong)\b/.test(sentence))
    return undefined;

  if (
    /\bnot (know|sure|certain|get|understand)\b|\bno idea\b|\bwork it\b|\b(maybe|perhaps)$|^(so |and |but )?(what(?! you)|how|why(?! not)|who|where|which|is|are|does|did|can you)\b/.test(
      sentence,
    )
  )
    return undefined;
  if (
    contentWords(sentence, NEUTRAL).some(
      (word) => !AGREES.test(word) && !DISAGREES.test(word) && !/^(never|without)$/.test(word),
    )
  )
    return undefined;
  const lastVerdict = words.findLastIndex(
    (word) => (AGREES.test(word) && word !== 'please') || DISAGREES.test(word),
  );
  const denied = (before: string[]): boolean => before.some((word) => /^(not|never|without)$/.test(word));
  if (/\bnot mind\b|\bwhy not$/.test(sentence)) return 'yes';
  if (lastVerdict < 0)
    return denied(words) ? 'no' : ASSENT.test(sentence) || sentence.endsWith('please do') ? 'yes' : undefined;
  // In "that is not true, it is false", the denial belongs to the first verdict.
  const clause = words.slice(
    words.findLastIndex((word, at) => at < lastVerdict && /^(true|false|right|wrong|correct)$/.test(word)) +
      1,
  );
  const agrees = AGREES.test(words[lastVerdict] ?? '');
  if (words[lastVerdict] === 'afraid' || words[lastVerdict] === 'no')
    return /afraid so/.test(sentence) ? 'yes' : 'no';
  return agrees === denied(clause) ? 'no' : 'yes';
}

/** The yes or no in a sentence, if it holds one. */
export function polarityOf(said: string): Polarity | undefined {
  // In "I'm not sure, but yes", the doubt only leads up to the answer.
  const sentence = said
    .replace(/^.* not (?:\w+ )?sure but (?=yes\b)/, '')
    .replace(/(?<!\b(?:i|we|would)) (?:love|pet|mate|dear|honey)$/, '');

  for (const [opening, answer] of [
    [YES, 'yes'],
    [NO, 'no'],
  ] as const) {
    const rest = sentence.replace(opening, '');
    if (rest === sentence) continue;
    // In "yeah, nah" the last word stands, and "absolutely not" is no.
    if ((answer === 'yes' ? NO : YES).test(rest)) return polarityOf(rest);
    if (/^not( thanks| thank you| right now| now| really)?$/.test(rest)) return { answer: 'no', rest: '' };
    return {
      answer,
      isStated: true,
      rest:
        judgement(rest) ||
        (answer === 'yes' && AGREES.test(rest.split(' ').at(-1) ?? '') && !/^how |please$/.test(rest))
          ? ''
          : rest,
    };
  }
  const answer = judgement(sentence);
  if (answer) return { answer, rest: '' };
  // "She's nodding, so yes" comes to its answer last.
  const closing = /(?<=\bso )(yes|no)$|(?<!\bnot .*|\b(?:say|says|said|or|\w+ing)) yes$/.exec(sentence)?.[0];
  if (closing && !asksSomething({ sentence })) return { answer: closing === 'no' ? 'no' : 'yes', rest: '' };
  const shorter = sentence.replace(OKAY, '');
  return shorter && shorter !== sentence ? polarityOf(shorter) : undefined;
}

/** In "yes, wait, no", the last word stands. */
export function polarityIn({ sentence, retracted }: Answer, whole: string): Polarity | undefined {
  if (!retracted || /\bno (worries|problem)\b/.test(whole)) return polarityOf(whole);
  const marker = whole.slice(retracted.length, whole.lastIndexOf(sentence));
  // In "ten, no, twenty minutes", the "no" only corrects the ten.
  const isAnswer = /\bno\b/.test(marker) && (polarityOf(retracted) ?? contentWords(retracted).length === 0);
  return polarityOf(sentence) ?? polarityOf(isAnswer ? `no ${sentence}` : whole);
}
