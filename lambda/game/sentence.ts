// Politeness, self-correction and negation are read here, once, for every game.

/** What a player said to the open question, whichever intent brought it. All its text is in lower case. */
export interface Answer {
  /** The heart of the sentence: "cheese", from "um, I'll go with cheese, please, because it's on pizza". */
  text: string;
  /** False after a carrier such as "we guess", which shows that the words were meant for Alexa. */
  bare: boolean;
  /** The sentence after its last correction, without hesitations or a closing reason, and with contractions spelled out. */
  sentence: string;
  /** What a correction took back, which may hold a part that was not said again. */
  retracted: string;
}

const wordSet = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

const HESITATION = /^(h+m+|mm+|u+m+|u+h+m?|e+rm?|e+h+m+|a+h+|o+h+)$/;

/** Words that say nothing about what is wanted. */
export const FILLERS =
  wordSet(`a an the please okay ok alright well so just really very then now maybe perhaps probably
  actually definitely obviously honestly basically quite bit little hey hi thanks thank dear darling kindly
  and or but also anyway though even some kinda ooh ugh surely cheers duh eh gosh literally`);

/** Words that hold a sentence together, and alone are never what it is about. */
const SMALL_WORDS =
  wordSet(`i me my mine we us our ours you your yours he him his she her hers they them their it its this that
  these those there here am is are was were be been being do does did have has had got get will would can could shall should may
  might must let to of for in on at with by from as about if up out go going want like need think reckon guess say said try pick choose
  tell give make take put see know mean not never no yes yeah yep all any one again alexa what which who how why when where time gotta bet suppose feel fancy believe`);

const CONTRACTIONS: [RegExp, string][] = [
  [/\b(can'?t|cannot)\b/g, 'can not'],
  [/\bwon't\b/g, 'will not'],
  [/\b(do|does|did|is|are|was|were|have|has|had|would|could|should)n'?t\b/g, '$1 not'],
  [/\blet'?s\b/g, 'let us'],
  [
    /\b(what|that|it|who|where|there|here|how|he|she|one|mine|word|clue|guess|nothing|everything|everyone|everybody|party)'s\b/g,
    '$1 is',
  ],
  [/\b(what|that)s\b/g, '$1 is'],
  [/'re\b/g, ' are'],
  [/'m\b/g, ' am'],
  [/'ve\b/g, ' have'],
  [/'ll\b/g, ' will'],
  [/'d\b/g, ' would'],
  [/\b(uh huh|mm hmm|mhm)\b/g, 'yes'],
  [/\brather than\b/g, 'not'],
  [/\bgonna\b/g, 'going to'],
  [/\bwanna\b/g, 'want to'],
  [/\bgimme\b/g, 'give me'],
  [/\blemme\b/g, 'let me'],
  [/\bcolour/g, 'color'],
];

/** One pattern finds them all, so that a text with none compiles and runs no others. */
const ANY_CONTRACTION = new RegExp(CONTRACTIONS.map(([{ source }]) => source).join('|'), 'g');

export function spelledOut(text: string): string {
  return text.replace(ANY_CONTRACTION, (found) =>
    CONTRACTIONS.reduce((all, [short, long]) => all.replace(short, long), found),
  );
}

/** Lower case, with no punctuation between words, and contractions spelled out. */
export function plainWords(text: string): string[] {
  const plain = text
    .toLowerCase()
    .replaceAll('’', "'")
    .replace(/[.,!?;:](?![\p{L}\p{N}])/gu, ' ');
  return spelledOut(plain).split(/\s+/).filter(Boolean);
}

export const isHesitation = (word: string): boolean => HESITATION.test(word);
export const isSmallWord = (word: string): boolean => FILLERS.has(word) || SMALL_WORDS.has(word);

export const withoutFillers = (text: string): string =>
  text
    .split(' ')
    .filter((word) => !FILLERS.has(word))
    .join(' ');

/** The words that a text is about, but for those that `expected` matches. */
export function contentWords(text: string, expected?: RegExp): string[] {
  return text.split(' ').filter((word) => word !== '' && !isSmallWord(word) && !expected?.test(word));
}

const PAUSE =
  '(?:no|wait|sorry|actually|oops|hang on|hold on|or rather|i mean|i meant(?: to say)?|(?:scratch|scrap|forget) that|(?:better |(?:but )?let us )?make (?:that|it)|change (?:that|it) to)';
/** A lone "no" or "wait" also has its ordinary uses, as in "we have no phones" and "can you wait". */
const CORRECTION = new RegExp(
  `^(.+?) (?<!\\b(?:have|got|with|is|are|and|but|say|said|you|to|us|please|am|just|we|i|can|so|would) )(?!make it |no (?:need|idea|problem|worries|issues?|particular)\\b)(?:${PAUSE} )+(?!${PAUSE}$)(.+)$`,
);
const REASON =
  / (?:(?:because|cause|cos|coz|since|seeing as|assuming|believe it or)\b.*|if (?:you (?:do|would) not mind|you (?:can|could)|that is (?:okay|ok|all right|alright)(?: with you)?))$/;

const CHOOSING =
  '(?:say|go(?:ing)? (?:with|for)|pick(?:ing)?|choose|choosing|try|guess(?:ing)?|select|flip(?: over)?|turn over|reveal|(?:start|begin|open|stick|kick)(?: us)?(?: off)? with|saying|thinking(?: of)?)';
const CARRIER = new RegExp(
  '^(?:.* )?(?:' +
    `(?:i|we|let us|let me)(?: (?:will|would|am|are|was|were|want|like|to|going|just|really|all|should|have|both|definitely)){0,4} ${CHOOSING}` +
    '|(?:i|we) will (?:take|have|do|risk|chance)|(?:i|we) (?:think|reckon|bet) it is|(?:how|what) about' +
    '|(?:think of|thought of|to mind|my head) is|(?:links|connects) (?:them|those|both|those two|the two) (?:is|would be)|(?:i|we) will .* and (?:say|guess|go with|pick|try)' +
    '|(?:(?:my|our|the)(?: first| next| final| last| new| common)?|^first) (?:word|guess|answer|pick|choice|link|connection)(?: this time| i have \\w+| i \\w+)? (?:is going to be|(?:it )?is|(?:will|would|must|should) be|has to be)' +
    '|(?:it|that) is (?:easy|obvious|simple)|(?:it|that) (?:has|have|is) (?:got )?to be|(?:it|that) (?:must|should) be|(?:got|have) (?:one|it|mine|a word) it is' +
    ') (.+)$',
);
const OPENING_CARRIER = new RegExp(
  `^(?:${CHOOSING}|is it|it is|mine is|mine was|(?:i|we) (?:want|would like)) (.+)$`,
);
const OPENING =
  /^(?:right|all right|sorry|fine|ooh|like|yeah|yes|i know|i think|i reckon|we think|we reckon|i guess|(?:the )?word is|the word|the card|alexa)(?: |$)/;
const CLOSING =
  / (?:please|then|maybe|perhaps|probably|obviously|i guess|i think|i suppose|i reckon|of course|for sure|for me|for us|this time|instead|next|first|thanks|thank you|cheers|or something|alexa|dear|love|pet|mate|it is|is not it|i should think|(?:is )?(?:my |our |that is our |that is my )?final answer|(?:that )?is (?:my|our) (?:word|guess|answer))$/;

/** Drops what opens and closes a sentence, but never its last word. */
function trimmed(text: string): string {
  const [first = '', ...rest] = text.split(' ');
  const closed = text.replace(CLOSING, '');
  if (closed !== text) return trimmed(closed);
  const shorter = OPENING.test(text) || !FILLERS.has(first) ? text.replace(OPENING, '') : rest.join(' ');
  return shorter === text || shorter === '' ? text : trimmed(shorter);
}

function corrected(words: string): Pick<Answer, 'sentence' | 'retracted'> {
  const [, before, after] = CORRECTION.exec(words) ?? [];
  // "Sorry, no phones" takes nothing back, and "oops, I meant" takes back an earlier sentence.
  const takesNothing =
    /^(no|nope|nah|sorry|sadly|unfortunately|i am afraid) no \S+$|^((wh)?oops |sorry )+i meant /.test(words);
  if (before === undefined || after === undefined || takesNothing) return { sentence: words, retracted: '' };
  const later = corrected(after);
  return { sentence: later.sentence, retracted: later.retracted || before };
}

function afterCarrier(whole: string, heart: string): string | undefined {
  // The long pattern takes milliseconds to compile, which a cold start on a plain guess needn't pay.
  const inside = whole.split(' ').some(isSmallWord) ? CARRIER.exec(whole) : null;
  return (inside ?? OPENING_CARRIER.exec(heart))?.[1];
}

/** `bare` is false when the recogniser has already taken a carrier off the words. */
export function answerOf(heard: string, bare = true): Answer {
  const words =
    plainWords(heard)
      .filter((word) => !isHesitation(word))
      .join(' ') || heard;
  const { sentence, retracted } = corrected(words.replace(REASON, ''));
  const said = trimmed(affirmed(sentence.replace(/^(\S+ )?i do not know (?=.)/, '')) || sentence);
  const carried = bare && !isQuestion({ sentence }) ? afterCarrier(affirmed(sentence), said) : undefined;
  const carriedBefore = retracted !== '' && afterCarrier(retracted, trimmed(retracted)) !== undefined;
  return {
    text: trimmed(carried ?? said),
    bare: bare && carried === undefined && !carriedBefore && !sentence.endsWith(' final answer'),
    sentence,
    retracted,
  };
}

/** A sentence less what it denies: "pita", from "pita, not pizza". A denial reaches to the first word that has content. */
export function affirmed(sentence: string): string {
  let denying = false;
  const kept = sentence.split(' ').filter((word) => {
    if (/^(not|without|never)$/.test(word)) denying = true;
    else if (/^(but|so|just|know)$/.test(word)) denying = false;
    else if (denying && (word === 'one' || !(isSmallWord(word) || /^(play|playing|use|using)$/.test(word))))
      return (denying = false);
    return !denying;
  });
  return kept.join(' ');
}

const JOINING =
  '(?:(?<!\\b(?:are|was|were|am) )so(?! far| much| many| long| fast| slow| close)|but|and then|i know|i think|i reckon) ';
/** A subject, a question or an order. */
const OPENS_CLAUSE =
  '(?:i|we|let|(?:that|it|there|this|he|she) (?:is|was)|(?:can|could|shall) (?:you|i|we)|what|how|who|(?<!and )(?:give|tell) (?:me|us))\\b';
/** After these, the same words go on with the clause. */
const LEADS_ON =
  '\\b(?:i|we|you|to|(?:did|do|can|is) not(?= we)|can|could|shall|should|will|would|do|did|does|are|am|have|what|how|if|as|that|think|reckon|know|explain|get|sure|(?:tell|remind|show) (?:me|us)|while|when|once|after|where|just|so|but|and then)';
const CLAUSE_START = new RegExp(` (?=${JOINING})|(?<!${LEADS_ON}) (?=${OPENS_CLAUSE})`);
const CLAUSE_OPENER = new RegExp(`^${JOINING}`);

/** Speech has no commas, so a clause is known by the word that opens it. */
export function splitClauses(sentence: string): string[] {
  return sentence.split(CLAUSE_START);
}

/** The same, less the words that only join them. */
export function clausesOf(sentence: string): string[] {
  return splitClauses(sentence).map((clause) => clause.replace(CLAUSE_OPENER, ''));
}

const RELATIVE =
  '(?:m[ou]m(?:my)?|dad(?:dy)?|nana?|gran(?:ny)?|grand?(?:ma|pa|dad)|honey|sweetie|sweetheart|babe|kids|guys|lads|everyone|everybody)';
const CALLS_SOMEONE = new RegExp(
  `^(?:(?:hey|okay|no|come on) )?${RELATIVE} (?:am|are|can|could|do|did|will|would|have (?:you|we)|come|look|stop|leave|put|what|where|who|how|is it|you|your|it is your|i (?:need|have|got|gotta))\\b|` +
    // Any name can open a question to its owner.
    '^(?!(?:so|and|but|well|now|wait|sorry|hey|okay|alexa|what|how|why|when|which|who|no|yes) )\\S+ (?:did (?:we|you) ever|where (?:did|would|have) you|have you seen)\\b|' +
    `^(?:do|did|are|is|can|will|have|where|who|you|come|stop|leave|put|get)\\b.*(?<!\\b(?:my|our|the|have|got|some|any|two|three|with|for|to|and|is|has|not|little|young)) ${RELATIVE}$`,
);

/** What might have been, or what invites agreement: "we should have brought it", "that was good, wasn't it?". */
const REMARK =
  /^(?:well )?(?:i|we|you) (?:would|should|could) (?:never |not )?have (?:\w{3,}ed|\w+ought|been|gone|got|known|said|done|had|won|made) |\b(?:was|were|did) not (?:it|they|we)$/;

/** Whether the sentence asks or tells something to someone else in the room. */
export const isForSomeoneElse = ({ sentence }: Answer): boolean =>
  CALLS_SOMEONE.test(sentence) || REMARK.test(sentence);

/** Whether the player wants to know something. "How about" and "can we" propose instead. */
export function isQuestion({ sentence }: Pick<Answer, 'sentence'>): boolean {
  return /^(?:(?:so|and|but|well|now|wait|sorry|hey|okay|alexa) )*(?:(?:how|what)(?! about| if we| if i)|which|who|whose|why(?! not)|when|where|do you|did|does|are|was (?:that|it)|is(?! it)|am i|can (?:my|our|the|an?|it)|have you|(?:has|have|can) (?:any|some)(?:body|one))\b|(?<!you know) (?:what|how many)$/.test(
    sentence,
  );
}

/** The same, or it ends in one, as "Echo Buttons, what are those" does. */
export function asksSomething({ sentence }: Pick<Answer, 'sentence'>): boolean {
  const last = clausesOf(sentence).at(-1) ?? '';
  // "My cousin who lives in Canada" asks nothing.
  return isQuestion({ sentence }) || (isQuestion({ sentence: last }) && !/^who (?!else)/.test(last));
}
