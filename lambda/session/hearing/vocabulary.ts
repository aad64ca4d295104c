import { stem } from 'porter2';
import { lazy } from '../../core/lazy';
import { FILLERS, isSmallWord } from '../../game';

/** Words that ask for the same thing. Each row's first stands for the rest. */
const THESAURUS = `
  i me we us|my mine our ours|you alexa|your yours|it this that these those they them|is am are was were be been being
  do does did|have has had|can could would will shall should may might|want need like wanna wish prefer rather
  tell say read list show give remind recite ask|what which|not no never|in on at|everyone everybody|someone somebody
  talk speak speech|fast quick rapid speedy hurry|faster quicker|slow slowly slower|start begin launch|stop quit exit
  end finish|guess try attempt|turn round|minute moment second sec mo tick while|wait hang|hint tip nudge|explain describe define
  mean meaning definition|rules instructions directions|easy simple|easier simpler|hard difficult tough tricky challenging
  harder tougher trickier|normal usual regular standard ordinary default medium|game games|switch change swap|different other else
  previous earlier past before|best high highest|left remain remaining|winning leading ahead|sound noise jingle beep ding
  goodbye bye farewell adios cheerio ciao sayonara goodnight|people player folk person guest|phone mobile cellphone smartphone iphone
  possible possibility combination option|answer solution|repeat restate reiterate|short brief|shorter briefer|puzzle challenge
  kid child children|hear catch heard caught|choose pick decide|erase delete wipe|board grid|team side lot|score point
  forget forgot forgotten|join connect|count countdown|scrap ditch abandon|update news|confused lost|fewest least`;

const SYNONYMS = lazy(() => {
  const rows = THESAURUS.trim()
    .split(/\||\n/)
    .map((row) => row.trim().split(' '));
  return new Map(rows.flatMap((row) => row.map((word) => [stem(word), stem(row[0] ?? word)])));
});

/** One word of a sentence or a sample, as the two are compared. */
export interface Term {
  key: string;
  /** How much it says about what is wanted, from 0 for a filler to 1 for a word with content. */
  weight: number;
}

/** Small words that still tell one request from another. */
const TELLING =
  /^(what|which|who|whose|how|why|when|where|again|many|much|up|out|all|know|think|guess|try|pick|choose|time|mean|got|one|here|too|more|gotta|explain)$/;

/** Exclamations, and things that people call her. */
const ASIDES = /^(oops|wow|ugh|yay|sorry|ai|assistant|device|robot|mate|buddy|pal|love)$/;

export const NEGATION = 'not';

function weightOf(word: string): number {
  if (FILLERS.has(word) || ASIDES.test(word)) return 0;
  if (/^(not|no|never|without)$/.test(word)) return 1;
  return TELLING.test(word) ? 0.6 : isSmallWord(word) || word === 'read' || word === 'remind' ? 0.25 : 1;
}

export function termOf(word: string): Term {
  const root = stem(word.replace(/'s$/, ''));
  return { key: SYNONYMS().get(root) ?? root, weight: weightOf(word) };
}
