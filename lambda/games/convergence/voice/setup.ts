import { choiceIn, miss, numberIn, say, type Answer } from '../../../game';
import { MOST_PLAYERS, type Settings, type Way } from '../rules/types';
import type { PairAction, PairQuestion, PairVoiceContext } from '.';
import { LINES, QUESTIONS } from './lines/questions';

/** The first that fits an answer wins. */
const WAY_WORDS: [RegExp, Way][] = [
  [
    /\b(here|beside|next to|same room|in the room|with me now|sitting|sofa|couch|kitchen|in person)\b/,
    'aloud',
  ],
  [
    /\b(far|away|apart|remote|remotely|lives|another (house|town|city|country|echo)|distance|abroad|(her|his|their) (own )?(house|home|place))\b|\b(grand\w+|friend|mate|buddy|cousin|aunt|uncle|sister|brother|son|daughter|mom|mum|dad) (\w+ |s?he is )?(in|at|from) /,
    'apart',
  ],
  [/\byou\b.* partner|partner you|\byourself\b|take you on|\byou and (me|i)\b|^(you )+you$/, 'alexa'],
  [/stranger|partner|anyone|anybody|someone|somebody|random|online/, 'stranger'],
  [/phone|typ(e|ing)/, 'phones'],
  [
    /together(?! with you)|aloud|loud|each other|(?<!you )\b(two|2|us two|both)\b|\b(me and|with) (my )?(sister|brother|wife|husband|son|daughter|kids?|mom|mum|dad|grand\w+|girlfriend|boyfriend)\b|\bmy \w+ and (i|me)\b/,
    'aloud',
  ],
  [/friend|\broom\b|\bcode\b/, 'apart'],
  [
    /\b(with|against|versus|verse|just|and|play|pick|choose) (you|alexa)\b|^(you|alexa|me|one|1)( please| alexa| of course)?$|\b(just|only) me\b|alone|solo|myself|my own|computer/,
    'alexa',
  ],
];

const GROUP_WAYS: [RegExp, Way][] = [
  [/phone|typ(e|ing)|at once/, 'phones'],
  [/aloud|loud|pairs|voice|\b(say|talk|speak)/, 'aloud'],
];

export function chooseWay(way: Way, { deployment }: PairVoiceContext): PairAction[] {
  if (way === 'stranger' && !deployment.matchmaking) return [miss(LINES.strangersOff)];
  if (way === 'phones' && !deployment.siteUrl) return [miss(LINES.phonesOff)];
  return [{ type: 'configure', draft: { way } }];
}

/** `way` is how a group would play, if they have said. */
export function chooseSize(players: number | undefined, context: PairVoiceContext, way?: Way): PairAction[] {
  if (players === undefined || players < 1 || players > MOST_PLAYERS) return [miss(LINES.groupSize)];
  if (players <= 2) return chooseWay(way ?? (players === 1 ? 'alexa' : 'aloud'), context);
  const canType = context.deployment.siteUrl !== undefined;
  return [{ type: 'configure', draft: { players, way: canType ? way : 'aloud' } }];
}

function hearWay(answer: Answer, context: PairVoiceContext): PairAction[] | undefined {
  const size = numberIn(answer, /^(players|people|us)$/) ?? 0;
  if (size > 2) return chooseSize(size, context, choiceIn(answer, GROUP_WAYS));
  const isAlone = /\b(nobody|no one) (else )?(is )?(here|around|home)/.test(answer.sentence);
  const way = isAlone || answer.text === 'you' ? 'alexa' : choiceIn(answer, WAY_WORDS);
  return way && chooseWay(way, context);
}

export function setupStep(
  { way, consented, easy, players = 2 }: Partial<Settings>,
  context: PairVoiceContext,
): PairQuestion | { settings: Settings } {
  const hear: PairQuestion['hear'] = (answer) => hearWay(answer, context);
  if (players > 2 && (way === 'aloud' || way === 'phones')) return { settings: { way, players, easy } };
  if (players > 2 && !way)
    return {
      ...QUESTIONS.groupWay,
      hear(answer) {
        const hasNone = /\b(no|not|without)\b.*\bphones?\b/.test(answer.sentence);
        const chosen = hasNone ? 'aloud' : choiceIn(answer, GROUP_WAYS);
        return chosen ? chooseWay(chosen, context) : hear(answer);
      },
    };
  if (!way) return { ...QUESTIONS.whoPlays(context.deployment), yes: chooseWay('alexa', context), hear };
  if (way !== 'stranger' || consented) return { settings: { way, consented, easy } };
  return {
    ...QUESTIONS.stranger,
    yes: [{ type: 'configure', draft: { consented: true } }],
    no: [say(LINES.noStrangers), { type: 'configure', draft: { way: undefined } }],
    hear,
  };
}
