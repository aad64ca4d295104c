import { choiceIn, miss, say, type Answer } from '../../../game';
import type { Settings, Way } from '../rules/types';
import type { PairAction, PairQuestion, PairVoiceContext } from '.';
import { LINES, QUESTIONS } from './lines/questions';

/** The first that fits an answer wins. */
const WAY_WORDS: [RegExp, Way][] = [
  [
    /\b(here|beside|next to|same room|in the room|with me now|sitting|sofa|couch|kitchen|in person)\b/,
    'aloud',
  ],
  [
    /\b(far|away|apart|remote|remotely|lives|another (house|town|city|country|echo)|distance|abroad)\b|\b(grand\w+|friend|mate|buddy|cousin|aunt|uncle|sister|brother|son|daughter|mom|mum|dad) (\w+ )?(in|at|from) /,
    'apart',
  ],
  [/stranger|partner|anyone|anybody|someone|somebody|random|online/, 'stranger'],
  [/phone|typ(e|ing)/, 'phones'],
  [
    /together|aloud|loud|each other|\b(two|2|us two|both)\b|\b(me and|with) (my )?(sister|brother|wife|husband|son|daughter|kids?|mom|mum|dad|grand\w+|girlfriend|boyfriend)\b|\bmy \w+ and (i|me)\b/,
    'aloud',
  ],
  [/friend|\broom\b|\bcode\b/, 'apart'],
  [
    /\b(with|against|versus|verse|just|and|play|pick|choose) (you|alexa)\b|^(you|alexa|me|one|1)( please| alexa| of course)?$|\byou and (me|i)\b|\b(just|only) me\b|alone|solo|myself|my own|computer/,
    'alexa',
  ],
];

export function chooseWay(way: Way, { deployment }: PairVoiceContext): PairAction[] {
  if (way === 'stranger' && !deployment.matchmaking) return [miss(LINES.strangersOff)];
  if (way === 'phones' && !deployment.siteUrl) return [miss(LINES.phonesOff)];
  return [{ type: 'configure', draft: { way } }];
}

function hearWay(answer: Answer, context: PairVoiceContext): PairAction[] | undefined {
  const isAlone = /\b(nobody|no one) (else )?(is )?(here|around|home)/.test(answer.sentence);
  const way = isAlone ? 'alexa' : choiceIn(answer, WAY_WORDS);
  return way && chooseWay(way, context);
}

export function setupStep(
  { way, consented, easy }: Partial<Settings>,
  context: PairVoiceContext,
): PairQuestion | { settings: Settings } {
  const hear: PairQuestion['hear'] = (answer) => hearWay(answer, context);
  if (!way) return { ...QUESTIONS.whoPlays(context.deployment), yes: chooseWay('alexa', context), hear };
  if (way !== 'stranger' || consented) return { settings: { way, consented, easy } };
  return {
    ...QUESTIONS.stranger,
    yes: [{ type: 'configure', draft: { consented: true } }],
    no: [say(LINES.noStrangers), { type: 'configure', draft: { way: undefined } }],
    hear,
  };
}
