import { miss, say } from '../../../game';
import type { Settings, Way } from '../rules/types';
import type { PairAction, PairQuestion, PairVoiceContext } from '.';
import { LINES, QUESTIONS } from './lines/questions';

/** The first that fits an answer wins. */
const WAY_WORDS: [Way, RegExp][] = [
  ['stranger', /stranger|partner|anyone|anybody|someone|random|online/],
  ['phones', /phone|typ(e|ing)/],
  ['aloud', /here|together|aloud|loud|\b(two|2|us|both)\b/],
  ['apart', /apart|friend|room|code|away|remote/],
  ['alexa', /alexa|\b(you|me|one|1)\b|alone|solo|myself|computer/],
];

export function chooseWay(way: Way, { deployment }: PairVoiceContext): PairAction[] {
  if (way === 'stranger' && !deployment.matchmaking) return [miss(LINES.strangersOff)];
  if (way === 'phones' && !deployment.siteUrl) return [miss(LINES.phonesOff)];
  return [{ type: 'configure', draft: { way } }];
}

function hearWay(text: string, context: PairVoiceContext): PairAction[] | undefined {
  const found = WAY_WORDS.find(([, words]) => words.test(text));
  return found && chooseWay(found[0], context);
}

export function setupStep(
  { way, consented }: Partial<Settings>,
  context: PairVoiceContext,
): PairQuestion | { settings: Settings } {
  const hear: PairQuestion['hear'] = ({ text }) => hearWay(text, context);
  if (!way) return { ...QUESTIONS.whoPlays(context.deployment), yes: chooseWay('alexa', context), hear };
  if (way !== 'stranger' || consented) return { settings: { way, consented } };
  return {
    ...QUESTIONS.stranger,
    yes: [{ type: 'configure', draft: { consented: true } }],
    no: [say(LINES.noStrangers), { type: 'configure', draft: { way: undefined } }],
    hear,
  };
}
