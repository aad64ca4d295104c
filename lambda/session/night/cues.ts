import { offer, say } from '../../game';
import type { Heard } from '../exchange';
import type { Step } from '../steps';
import { inFront, phaseOf, type Turn } from '../turn';
import { withKids } from './choosing';
import { askToEnd, inGame, isBeforeFirstGame, toNight } from './evening';
import { NIGHT_LINES } from './lines';
import { heardName } from './names';
import {
  aboutPlayer,
  arriving,
  askWhoIsSpeaking,
  giveTurn,
  howToJoin,
  remove,
  rename,
  skip,
  tellPlayers,
} from './players';

// What is said at a night and nowhere else. These stay out of the interaction model, where a sample that
// opens with a name would draw sentences from every other intent.

export type Hear = (heard: Heard) => Step[];

interface Found {
  /** The names from the cue on, or else the one before it. */
  players: string[];
  /** What its slots caught. */
  words: string[];
  /** The sentence says nothing else. */
  isAll: boolean;
  usual: Hear;
}

interface Reading {
  /**
   * Written as samples are, and found anywhere in a sentence. "@" is a player's name and "~" follows one at any distance.
   * "^" and "$" are the sentence's ends.
   */
  cues: string[];
  when?(turn: Turn): boolean;
  run(turn: Turn, found: Found): Step[] | undefined;
}

const IS = "('s|is|has|are|have)";
const AGE = '(three|four|five|six|seven|eight|nine|ten|3|4|5|6|7|8|9|10)';
const KIDS = '(kids|children|little ones)';

const about =
  (then: (turn: Turn, name: string) => Step[]): Reading['run'] =>
  (turn, { players: [name = ''] }) =>
    then(turn, name);

const askingIfMoreWasSaid =
  (then: (turn: Turn, name: string) => Step[], ask: (name: string) => string): Reading['run'] =>
  (turn, { players: [name = ''], isAll }) => {
    const steps = then(turn, name);
    return isAll ? steps : aboutPlayer(turn, name, (one) => [offer(ask(one.name), steps)]);
  };

const renaming: Reading['run'] = (turn, { players: [old = ''], words: [name = ''] }) =>
  heardName(name) ? rename(turn, old, name) : undefined;

const explainPoints = (): Step[] => [say(NIGHT_LINES.scale, NIGHT_LINES.secondPlace)];

/** The first cue that is found, and not denied, wins. */
export const READINGS: Reading[] = [
  {
    // Alexa hears no commas, so she may have taken a name in two parts for two players.
    cues: ['^@ @ is [just|all] (one|the same|a single) (person|name|player)$'],
    when: isBeforeFirstGame,
    run: (turn, { players: [first = '', second = ''] }) =>
      aboutPlayer(turn, second, ({ seat }) => [
        toNight({ type: 'remove', seat }),
        ...rename(turn, first, `${first} ${second}`),
      ]),
  },
  {
    cues: [
      "^@ ('s name is|is (actually|really) [called]|is called|(likes|prefers|wants) to be called) {name}$",
      "^((change|correct|rename) @ ['s name] to|call @) {name}$",
      'name is {name} not @$',
    ],
    run: renaming,
  },
  {
    cues: ['^[it is] not @ [it is|but|i said|i meant] {name}$', '^[i said|i meant|it is] {name} not @$'],
    when: isBeforeFirstGame,
    run: renaming,
  },
  {
    cues: [
      '^(@|i) said {word} [and|but] (@|i) said {word}$',
      '^@ (says|said|guesses|picks|reckons|thinks it is|wants to (try|guess)) {answer}$',
    ],
    when: inGame,
    run: (_, { words, usual }) => usual({ type: 'answer', text: words.join(' and '), bare: false }),
  },
  {
    cues: ['^what did @ (guess|say|try|get)'],
    when: (turn) => inFront(turn)?.game.voice.commands.history !== undefined,
    run: () => [{ type: 'command', name: 'history' }],
  },
  {
    cues: ['^(give @|take|add|deduct) [a|one|two|three|an extra] (point|points)'],
    run: () => [say(NIGHT_LINES.onlyGamesScore)],
  },
  {
    cues: [
      '^(why|how|how come) [did|does|has] @ [only] (get|gets|got|have|has) [a|one|three|no] (point|points)',
    ],
    run: explainPoints,
  },
  {
    cues: ['^how (does [the] scoring work|do [the] points work|do (i|we|you) (get|earn|score) points)'],
    when: (turn) => !inGame(turn),
    run: explainPoints,
  },
  {
    cues: ["(spelled|spelt|said|got|saying) @ ['s name] wrong"],
    run: about((turn, name) => aboutPlayer(turn, name, (one) => [say(NIGHT_LINES.howToRename(one.name))])),
  },
  {
    cues: [
      '^how many [points] (does|has) @',
      "^(how is|what is|is|has|does) @ ['s] (have|got|doing|on$|winning|beating|score|points|total)",
    ],
    run: about((turn, name) =>
      aboutPlayer(turn, name, (one) => [say(NIGHT_LINES.pointsOf(one.name, one.points, inGame(turn)))]),
    ),
  },
  {
    cues: ["^(is it|when is) @ 's (turn|go)", '^is @ (up|next)'],
    run: (_, { usual }) => usual({ type: 'standard-command', name: 'whoseTurn', slots: {} }),
  },
  {
    cues: [`@ ${IS} back ($|his|her|from)`],
    run: about((turn, name) => aboutPlayer(turn, name, (one) => [say(NIGHT_LINES.back(one.name))])),
  },
  {
    cues: [
      `@ ('s|is|are) [only|just] (${AGE} ($|and|so|years)|a kid|a child|${KIDS}|too young|little$)`,
      `(it|something|game|one) (easy|easier|simple) for the ${KIDS}`,
      `^(the|our|my) ${KIDS} are [only] (young|little|small|${AGE})`,
      `(have|got|is) (a|an) ${AGE} year old`,
    ],
    run: (turn) => withKids(turn, true),
  },
  {
    cues: [
      "(skip|[go on|carry on|play] without|leave out) @ ['s (turn|go)]|miss @ 's (turn|go)",
      '~(skip|leave out|without|come back to) (him|her|them)',
      '~(passes|will pass|(sit|sits|sitting) [it|this one|this round] out|not want (to go$|a go|a turn))',
      '~(not (here|back)|out of the room|(gone|went|popped out) (to get|for))',
      `@ ${IS} [gone] (in|to|on) the (bathroom|toilet|loo|kitchen|phone)`,
    ],
    when: inGame,
    run: askingIfMoreWasSaid(skip, NIGHT_LINES.skipThem),
  },
  {
    cues: ['@ and @ (are|have) (leaving|left|to go$|(going|gone|off) (home|to bed))'],
    run: (turn, { players: [first = '', second = ''] }) => remove(turn, first, remove(turn, second)),
  },
  {
    cues: [
      `@ [${IS}] [just] (left ($|early|already)|leaving|gone$|quit|dropped out|had enough|asleep|not playing)`,
      `@ [${IS}] [just] (going|gone|went|off|heading) (home|to bed)|@ ${IS} in bed`,
      `@ [${IS}] ((does|do) not want to play|(needs|has|had|got) to (go$|go home|go now|leave))`,
      '~(he|she) is leaving$|take @ (out|off)|~take (him|her) (out|off)|(drop|delete|bye|goodbye) [to] @',
    ],
    run: about(remove),
  },
  {
    cues: [
      `it is @ 's$|[@ and] @ 's (turn|go)|let @ go (first|next)|@ [can] (have|take) my (turn|go)|@ ${IS} (up|next)$`,
      '[@ and] @ [wants to|gets to|has to|can|should|will] [go|goes|be|is|start|play] (first|next)$',
      '(let|can) [@ and] @ (go|try|guess|start)$|@ (will|can) go$|@ wants (to go|to start|a go|a turn)$',
    ],
    run: about(giveTurn),
  },
  {
    cues: ['~(a|the next|his|her|your) (go|turn)'],
    run: askingIfMoreWasSaid(giveTurn, NIGHT_LINES.theirTurn),
  },
  {
    cues: [
      '^(how|where) (does|can|will) (@|{name}) (join|get in|get on|connect|sign in|sign up)',
      '^(@|{name}) needs the (room code|code|link)',
    ],
    run: (turn, { words: [name = ''] }) => howToJoin(turn, name),
  },
  {
    cues: [
      '((join|joining) (on|with|from)|^use) [a|my|our|his|her|their] (phone|phones)$',
      '(all have|all got|(everyone|everybody) (has|is) [got] a) (phone|phones)$',
    ],
    when: (turn) => phaseOf(turn) !== 'setup',
    run: () => [{ type: 'invite' }],
  },
  {
    cues: ['on the (tv|telly|television|big screen|projector)$'],
    run: () => [{ type: 'invite' }, say(NIGHT_LINES.bigScreen)],
  },
  {
    cues: [
      `^{names} [${IS}] [just] (here|arrived|came|turned up|joining|playing) [us|in] ($|and)`,
      '^((can|could|let) {names}|{names} (want|wants|would like) to) (play|join) [us|in]$',
      '^{names} (he|she|they) (want|wants|would like) to (play|join)',
      `^{names} ${IS} back ($|his|her|from)`,
      "(his|her) name ('s|is) {name}$",
      'you (forgot|missed) me (i am|my name is|it is) {name}$',
      '(new player [called|named]|there is also|do not forget|(you|i|we) (forgot|missed|left out)) {names}$',
      '^i am called {name}$',
    ],
    run: (turn, { words: [text = ''] }) => arriving(turn, text),
  },
  { cues: ['you (forgot|missed) me$'], run: (turn) => [askWhoIsSpeaking(turn)] },
  {
    cues: ['^call me {name}$'],
    run: (_, { words: [text = ''] }) => [say(NIGHT_LINES.whoIsSpeaking(heardName(text) ?? text))],
  },
  {
    cues: [
      '^who (is|have (we|you) got|do (we|you) have) [here|in|so far]$',
      '^how many (of us|people|players) (are (there|playing|in)|have joined)',
    ],
    run: ({ night }) => night && tellPlayers(night),
  },
  {
    cues: [
      '(it is|time for) (bedtime|bed time) ($|for|now|so|and)|time for bed|no more games|let us (finish|wrap) [it] up$',
      '(tell us|announce|time for) (who won|the winner)|who won the whole',
      '^(cancel|forget|stop|quit|leave) [the|this|our] (game|games) night',
    ],
    run: (turn) => askToEnd(turn),
  },
];
