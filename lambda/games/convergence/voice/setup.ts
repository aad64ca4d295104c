import { miss, say } from '../../../game/actions';
import { listOf } from '../../../game/speech';
import type { PairAction, PairHome, PairQuestion, Settings, Way } from '../rules/types';

/** The first that fits an answer wins. */
const WAY_WORDS: [Way, RegExp][] = [
  ['stranger', /stranger|partner|anyone|anybody|someone|random|online/],
  ['phones', /phone|typ(e|ing)/],
  ['aloud', /here|together|aloud|loud|\b(two|2|us|both)\b/],
  ['apart', /apart|friend|room|code|away|remote/],
  ['alexa', /alexa|\b(you|me|one|1)\b|alone|solo|myself|computer/],
];

export function chooseWay(way: Way, { deployment }: PairHome): PairAction[] {
  if (way === 'stranger' && !deployment.matchmaking)
    return [miss('Playing with strangers is turned off here. You can play with me, or with a friend.')];
  if (way === 'phones' && !deployment.siteUrl)
    return [miss("Phones aren't set up here, but you can play aloud.")];
  return [{ type: 'configure', draft: { way } }];
}

function hearWay(text: string, home: PairHome): PairAction[] | undefined {
  const found = WAY_WORDS.find(([, words]) => words.test(text));
  return found && chooseWay(found[0], home);
}

export function setupStep(
  { way, consented }: Partial<Settings>,
  home: PairHome,
): PairQuestion | { settings: Settings } {
  if (!way) return whoPlays(home);
  if (way !== 'stranger' || consented) return { settings: { way, consented } };
  return {
    lead: ["Your partner will be a stranger. You'll swap single words, and nothing else."],
    ask: 'Shall I look for one?',
    help: 'A stranger gets only your words, never your name or your voice. Say yes to look for one, or no.',
    examples: ['yes', 'no'],
    yes: [{ type: 'configure', draft: { consented: true } }],
    no: [say('Okay, no strangers.'), { type: 'configure', draft: { way: undefined } }],
    hear: ({ text }) => hearWay(text, home),
  };
}

function whoPlays(home: PairHome): PairQuestion {
  const { matchmaking, siteUrl } = home.deployment;
  const ways = [
    'with me',
    'with someone here',
    'with a friend far away',
    ...(matchmaking ? ['with a stranger'] : []),
  ];
  return {
    ask: `Will you play ${listOf(ways, 'or')}?`,
    help: [
      'Two players each pick a word, then look for a word that links the two, until both pick the same.',
      'Say: with you, two of us here, or with a friend.',
      ...(siteUrl ? ['To type your words in secret, say: on our phones.'] : []),
    ].join(' '),
    examples: ['with you', 'two of us here', 'with a friend', ...(matchmaking ? ['find me a partner'] : [])],
    yes: chooseWay('alexa', home),
    hear: ({ text }) => hearWay(text, home),
  };
}
