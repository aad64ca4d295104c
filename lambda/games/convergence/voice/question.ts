import { move, say } from '../../../game/actions';
import { counted } from '../../../core/numbers';
import { check, COUNT_DOWN, hasMovedOn, hearWord, isWaiting } from './hearing';
import { HOW_TO_CORRECT, isSearching, playersOf, RULES, spokenPair } from './lines/phrases';
import { chooseWay } from './setup';
import { FRESH_START_ROUNDS, type PairAction, type PairQuestion, type PairScene } from '../rules/types';

const ALSO = 'You can also say: read the chain, let me think, or give up.';

export function question(scene: PairScene): PairQuestion {
  const open =
    nearMiss(scene) ?? (isWaiting(scene) ? waiting(scene) : withFreshStart(nextWords(scene), scene));
  const asked: PairQuestion = { ...open, hear: (answer) => hearWord(answer, scene) };
  // A "yes" to "Shall I check?" must not count a pair that the partner has only just proposed.
  const justProposed = !scene.view.close && scene.news.some(({ type }) => type === 'voted');
  return hasMovedOn(scene) || justProposed ? { ...asked, yes: [], no: [], otherwise: [] } : asked;
}

function nextWords(scene: PairScene): PairQuestion {
  const { view, vary } = scene;
  if (view.way === 'aloud') return aloud(scene);
  const last = view.rounds.at(-1);
  const { partner } = playersOf(scene);
  const isNews = scene.news.some(({ type }) => type === 'locked');
  const lead = partner?.ready && isNews ? ["Your partner's word is in."] : [];
  const commands = 'For a word like stop or help, say: my word is stop.';
  if (!last) {
    return {
      lead,
      ask: "What's your first word?",
      help: `${RULES} Start with any word at all. ${commands}`,
      examples: ['my word is pizza', 'let me think'],
      yes: [say('Say any word at all.')],
    };
  }
  const pair = spokenPair(last);
  return {
    lead,
    ask: vary(`What links ${pair}?`, `What connects ${pair}?`, `What's your word for ${pair}?`),
    help: `Say a new word that goes with ${pair}. ${commands} If I misheard, say: no, I said, and the word. ${ALSO}`,
    examples: ['my word is garden', 'read the chain', 'let me think', 'I give up'],
    no: [say(HOW_TO_CORRECT)],
  };
}

function aloud({ view, news }: PairScene): PairQuestion {
  const report = 'Tell me both words, like this: we said bag and bin. Or say: we matched.';
  if (view.half !== null) {
    return {
      lead: [`I have ${view.half}.`],
      ask: 'What was the other word?',
      help: report,
      examples: ['we said bag and bin', 'we matched'],
    };
  }
  if (view.counted) {
    return {
      ask: 'What did you two say?',
      help: `${report} For another countdown, say ready.`,
      examples: ['we said bag and bin', 'we matched', 'ready'],
    };
  }
  const last = view.rounds.at(-1);
  const pair = last && (news.some(({ type }) => type === 'revealed') ? 'them' : spokenPair(last));
  return {
    ask: `Think of ${pair ? `a word that links ${pair}` : 'any word'}. Ready?`,
    help: `Say ready, and I'll count down. Then both say your words at once. ${report} ${ALSO}`,
    examples: ['ready', 'we said bag and bin', 'read the chain'],
    yes: COUNT_DOWN,
    no: [{ type: 'think' }],
  };
}

/** The offer takes no turn: a word still answers. */
function withFreshStart(open: PairQuestion, { view }: PairScene): PairQuestion {
  const played = view.rounds.length;
  if (played === 0 || played % FRESH_START_ROUNDS !== 0 || view.counted || view.half !== null) return open;
  return {
    yes: [say("Let's keep going.")],
    ...open,
    lead: [`That's ${counted(played, 'round')}. If you'd like new words, say: fresh start.`],
    examples: ['fresh start', ...open.examples],
  };
}

function nearMiss(scene: PairScene): PairQuestion | undefined {
  const { view } = scene;
  const { own, partner } = playersOf(scene);
  const last = view.rounds.at(-1);
  if (!last || own?.vote !== null || view.counted) return undefined;
  if (!(partner?.vote ?? (view.close && !own.ready))) return undefined;
  return {
    lead: view.close ? ['So close!'] : [],
    ask: `Shall we count ${scene.news.some(({ type }) => type === 'revealed') ? 'that' : spokenPair(last)} as a match?`,
    help: 'If both players agree, a near miss wins the game. Say yes to count it, or no to play on.',
    examples: ['yes', 'no'],
    yes: [move({ type: 'vote', counts: true })],
    no: [move({ type: 'vote', counts: false })],
  };
}

function waiting(scene: PairScene): PairQuestion {
  const { view } = scene;
  const checked = check(scene);
  const searching = isSearching(view);
  const away =
    view.way === 'stranger'
      ? 'To stop waiting, say: play with you instead.'
      : 'You can also say stop, and come back later.';
  const alone = !searching && view.players.includes(null);
  return {
    lead: [{ sound: 'waiting' }],
    ask: 'Shall I check?',
    help: `I can't speak up by myself, so say anything, and I'll check. ${alone ? 'To hear the code again, say: room code. ' : ''}${away}`,
    examples: ['check', searching ? 'play with you instead' : 'read the chain', 'stop'],
    yes: checked,
    no: checked,
    otherwise: checked,
  };
}

export function afterGame(scene: PairScene): PairQuestion {
  const { view } = scene;
  const again: PairAction[] = [view.way === 'stranger' ? { type: 'again' } : move({ type: 'fresh-start' })];
  const alone = scene.room !== undefined && view.way === 'apart' && view.players.includes(null);
  const open: PairQuestion = {
    ask:
      view.way === 'stranger'
        ? 'Shall I look for a new partner?'
        : alone
          ? 'Would you like to play with me?'
          : 'Play again?',
    help: 'That game is over. Say play again, read the chain, new game to play another way, or main menu.',
    examples: ['yes', 'read the chain', 'new game', 'main menu'],
    yes: alone ? chooseWay('alexa', scene) : again,
    no: [{ type: 'stop' }],
    hear: ({ text }) => (/^(again|same)$/.test(text) ? again : undefined),
  };
  return hasMovedOn(scene) ? { ...open, yes: [], no: [], otherwise: [], hear: () => [] } : open;
}
