import { miss, say } from '../../game';
import { gameOf } from '../../games/registry';
import { LINES } from '../lines';
import { phaseQuestion } from '../phases';
import { forGame, type Step } from '../steps';
import type { Turn } from '../turn';
import type { Command } from '.';

const always = (step: Step) => (): Step[] => [step];

export function yesOrNo(turn: Turn, answer: 'yes' | 'no'): Step[] {
  const { offered } = turn;
  if (offered)
    return [{ type: 'close-offer' }, ...forGame(gameOf(offered), offered[answer] ?? [say(LINES.okay)])];
  const question = phaseQuestion(turn);
  // "Ask Color Code to keep going" arrives as a yes.
  const resumes = answer === 'yes' && turn.request.newSession;
  return question[answer] ?? question.otherwise ?? [resumes ? { type: 'recap' } : miss(LINES.notYesOrNo)];
}

/** What any conversation needs: yes, no, help, repeat, time to think and goodbye. */
export const CONVERSATION_COMMANDS = {
  'AMAZON.YesIntent': {
    samples: [
      '(go on|go ahead|keep going)',
      'tell me more',
      "(let's do it|that's right)",
      "[i|we|i'll|we'll] allow it",
    ],
    run: (_, turn) => yesOrNo(turn, 'yes'),
  },
  'AMAZON.NoIntent': {
    samples: ['not now', 'not yet', "that's enough", "that's wrong", "[i|we] don't allow it"],
    run: (_, turn) => yesOrNo(turn, 'no'),
  },
  'AMAZON.CancelIntent': {
    samples: [],
    run: (_, turn) => (turn.offered ? [say(LINES.okay)] : (phaseQuestion(turn).cancel ?? [{ type: 'stop' }])),
  },
  'AMAZON.HelpIntent': {
    samples: [
      'how (do i|do we|do you|to) play',
      'what does that mean',
      'what can (i|we) (say|do)',
      'how does (this|it|the game|this game) work',
      "i'm confused",
      'what (do|should) (i|we) (do|say) [now|next|here]',
      '(what|how) (am i|are we) (supposed|meant) to (do|say|answer)',
      "what's the idea [of this]",
      'how do (i|we) ((score|answer) (it|that)|give a clue)',
      "(i|we) (don't|do not) (understand|get it|get this|know what to do|know how to play|know how this works)",
      "(i'm|we're) (lost|confused)",
      '(i|we) need [some] help',
      '[can you] help (me|us) [out]',
      'how does this one work',
      'what are (my|our) (options|choices)',
      'what (now|next)',
      'what do you (want|need) (me|us) to (do|say)',
      'what [do] (i|we|you) (have|need) to (do|say)',
      'what do (i|we) do (once|when|after|with)',
      "(i|we) don't (know|get|understand) (how to play|how it works|what to do|what i'm meant to do|what we're meant to do)",
      '(explain|tell me) how (this|it) (goes|works)',
      'what (happens|comes) (next|now|after that)',
      "(i|we) don't know what this game is",
      "(i|we) don't know how to (score|answer|give a clue|do this|start)",
      "(i'm|we're) not sure (how this works|how to play|what to do|what i'm supposed to do)",
      'can (i|we) (get|have) some help',
      '(explain|tell me) what to do',
    ],
    run: always({ type: 'help' }),
  },
  'AMAZON.RepeatIntent': {
    samples: [
      'say (that|it) again',
      'what did you say',
      'what was that',
      'one more time',
      'repeat [that|yourself|the question|what you said|the last thing]',
      "(i|we) (didn't|couldn't|did not) [quite] (hear|catch|get) [that|you|it|what you said]",
      '(i|we) missed (that|it|what you said)',
      'what was the (question|last thing you said|last bit|last part)',
      '(come|say) again',
      '(pardon|excuse) me',
      '[i] beg your pardon',
      'go over (that|it) again',
      'run that by me again',
      '(hear|say|tell me) (that|it) (once more|one more time|again|over)',
      'once more',
      'what (were you saying|did she say)',
      "(i|we) (wasn't|weren't) listening",
      'what did you (just say|ask)',
      'what were the (choices|options)',
      'say (the whole thing|that row) again',
      'which (one|card|word) (did you say|was that)',
      'what did you think (i|we) said',
    ],
    run: always({ type: 'repeat' }),
  },
  WhereWereWeIntent: {
    samples: [
      'where (were|are) we',
      'where (was|am) i',
      "what's (going on|happening)",
      'what (turn|round) (is it|is this|are we on|am i on)',
      'how many (guesses|turns|rounds) have (i|we) (had|made|used|taken|played)',
      'how many (turns|rounds|slots are there)',
      'where we were',
      'catch (me|us) up',
      'where did (i|we) (get to|leave off)',
      'where (had|have) (i|we) got to',
    ],
    run: always({ type: 'recap' }),
  },
  'AMAZON.ResumeIntent': {
    samples: ['(continue|resume|carry on with) (my|our|the) game', "(i'm|we're) back"],
    // "Carry on" arrives as this.
    run: (_, turn) =>
      turn.offered?.lasts && !turn.request.newSession ? yesOrNo(turn, 'yes') : [{ type: 'recap' }],
  },
  ThinkIntent: {
    samples: [
      'let (me|us) (think [about it|of one|of a good one]|ponder)',
      'let (me|us) (check|see|look|count|work it out)',
      "(i'm|we're) [still] thinking",
      '(hold|hang) on',
      '(wait|just|give me|give us) a (minute|moment|second)',
      '(i|we) need (more time|a minute|to think)',
      'more time',
      "(i|we) (don't know|have no idea|haven't a clue|can't think of anything)",
      "(i'm|we're) not sure",
      '(give me|give us|i need|we need) (some time|more time|a bit|a little longer)',
      '(give me|i need) (two|five) minutes',
      'one (moment|second|minute)',
      'wait (for me|for us|up|there)',
      'bear with (me|us)',
      "(that's|this is) a (hard|tough|tricky) one",
      "(that's|this is) (hard|tough|tricky)",
      "(we're|we are) (still talking|talking it over|[still] (discussing|deciding|arguing))",
      "(i'm|we're) not ready",
      'let (me|us) (talk|discuss) [it over|about it]',
      'hold your horses',
      "(i've|we've) (nearly|almost) got (one|it)",
      "don't rush (me|us)",
      'be right back',
      'hang about',
      'let (me|us) (get|grab|find|fetch) (a pen|a pencil|some paper|my glasses)',
      'let (me|us) (ask|check with) (my team|the others|everyone)',
      "(i|we) haven't (thought of|got|picked|decided on) (one|a word) yet",
      "my mind's gone blank",
      "(i'm|we're) not (sure|done|finished) yet",
      "(i|we) haven't (made up|thought of|picked) (my|our|a) (code|word|mind) yet",
      "(we're|i'm) having a think",
    ],
    words: ['wait', 'thinking'],
    run: always({ type: 'think' }),
  },
  'AMAZON.StopIntent': {
    words: ['farewell', 'adios', 'ciao', 'tata', 'cheerio', 'goodnight', 'sayonara'],
    samples: [
      'stop playing',
      'save and quit',
      "(can we|let's) pause [the game]",
      'save (the|my|our|this) (game|place|progress)',
      'save it [for later]',
      '(i|we) (have|need|got) to (go|leave|stop|finish)',
      '(i|we) (gotta|must) (go|dash|stop|finish)',
      "(i'm|we're|that's us) (done|finished) (for now|for today|for tonight|for the night|playing)",
      "(we'll|i'll) have to (stop|go)",
      "(we're|i'm) going to stop",
      "that's enough for (now|today|tonight)",
      '(finish|continue|carry on|come back|play|pick this up|do this) (later|tomorrow|another day|another time)',
      'stop (the game|for now|for today|there for today|here)',
      "let's (stop|call it a day|call it a night|take a break)",
      "(that'll do|that's enough|let's leave it) for (now|today|tonight)",
      '(goodbye|good night|take care|peace out|bye bye|goodbye for now)',
      '(see|talk to|catch|speak to|chat with) you (later|soon|tomorrow|next time|around)',
      '(see you|see ya|until next time|later gator|signing off|have a good day|have a nice day|have a good night)',
      "(it was|it's been) (nice|good|great|fun|lovely|a pleasure) (talking|chatting|speaking|to talk|to chat|to speak|playing|to see you|seeing you)",
      '(nice|good|great|glad|enjoyed) (talking|chatting|to talk|to chat|our talk|our chat|the chat)',
      'thanks for (chatting|the chat|our talk)',
      "(i'm|we're) (leaving|out of here|going to bed|heading out)",
      "(i|we) (don't|do not) want to play [anymore|any more]",
      'turn (it|yourself) off',
      "(we'll|i'll) leave it for (now|today|tonight)",
      "(we'd|i'd) better (stop|go|call it a night|call it a day)",
      'cancel (the|this) game',
      "let's end it here",
      "(we've|i've) had enough",
      '(forget it|never mind) stop',
      'be quiet [for now]',
    ],
    // At a game night, some of the others ask for the finale.
    unmistakable: ['stop (playing|the game|for now)', 'save and quit', 'save (the|my|our) game'],
    run: always({ type: 'stop' }),
  },
} satisfies Record<string, Command>;
