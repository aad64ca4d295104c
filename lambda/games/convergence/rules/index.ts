import type { Random } from '../../../core/random';
import type { Actor, Context, Outcome, Rules, Viewer } from '../../../game';
import { newRota } from '../../../game/group';
import { faultOf, tidied } from './judging';
import { isAtParty, ownParty, partyView, playAtParty, withParty } from './party';
import { chainOf, ended, newGame, reveal, win } from './rounds';
import { firstPlayers, leave, sit, vacate } from './seating';
import { FRESH_START_ROUNDS, isInRoom, MOST_ROUNDS, otherSide, sideOf, withSide } from './types';
import type { Move, Pair, PlayerView, Profile, Refusal, Said, Side, State, Types, View } from './types';

type Result = Outcome<Types>;

export const rules: Rules<Types> = {
  newProfile: () => ({ best: null, knowsRules: false }),
  setup({ way, easy, players = 2 }, { actor, previous, random, group }) {
    const pair = previous && !previous.party ? previous.players : firstPlayers(way, actor);
    const dealt = newGame({ way, easy, players: pair }, random);
    if (group) return withParty(dealt, { rota: newRota(group.players, group.played) });
    return players > 2 ? withParty(dealt, ownParty(way, players, previous)) : dealt;
  },
  play: (state, actor, move, context) =>
    isAtParty(state)
      ? playAtParty(state, actor, move, context.random, (pair) => play(pair, actor, move, context))
      : play(state, actor, move, context),
  view,
  record(profile, event) {
    if (event.type !== 'revealed' && event.type !== 'won') return profile;
    const isRecord = event.type === 'won' && event.setsRecord && event.score < (profile.best ?? Infinity);
    return { best: isRecord ? event.score : profile.best, knowsRules: true };
  },
};

function refuse(reason: Exclude<Refusal, { word: string }>['reason']): Result {
  return { refused: { reason } };
}

function play(state: State, actor: Actor, move: Move, context: Context): Result {
  const { random } = context;
  if (move.type === 'sit') return sit(state, actor);
  if (move.type === 'vacate') return vacate(state, move.seat);
  if (move.type === 'leave') return leave(state, actor);
  const side = sideOf(state.players, actor.seat);
  // An Echo that left and came back is still in the room, so joining again did not seat it.
  if (side === null && move.type === 'word' && state.way === 'apart' && actor.channel === 'echo') {
    const seated = sit(state, actor);
    return 'refused' in seated ? seated : play(seated.state, actor, move, context);
  }
  if (side === null && !actor.host) return refuse('no-seat');
  if (move.type === 'fresh-start') return freshStart(state, actor, random);
  if (state.ending) return refuse('over');
  if (move.type === 'end') {
    const alexasWord = state.way === 'alexa' ? state.hidden[1]?.word : undefined;
    return { state: { ...ended(state, 'ended'), alexasWord }, events: [{ type: 'ended', alexasWord }] };
  }
  if (move.type === 'lapse')
    return { state: ended(state, 'lapsed'), events: [{ type: 'lapsed', paired: state.players[1] !== null }] };
  if (side === null) return refuse('no-seat');
  if ('round' in move && move.round !== undefined && move.round !== state.rounds.length + 1)
    return refuse('stale');

  const said = (word: string): Said => ({ word: tidied(word), spoken: actor.channel === 'echo' });
  if (move.type === 'word') return giveWord(state, side, said(move.word), random);
  if (move.type === 'correct') return correct(state, side, said(move.word), random);
  if (move.type === 'vote') return vote(state, side, move.counts);
  if (state.way !== 'aloud') return refuse('wrong-way');
  if (move.type === 'count-down')
    return { state: { ...state, counted: true, hidden: [null, null] }, events: [] };
  if (move.type === 'matched') return win(state, 'report');
  return report(state, [said(move.words[0]), said(move.words[1])], move.correcting === true, random);
}

/** A guest can't wipe a young game, and strangers part when theirs is over. */
function freshStart(state: State, actor: Actor, random: Random): Result {
  if (state.ending && state.way === 'stranger') return refuse('over');
  // Both players may ask to play again, and the second must not wipe the first's word.
  if (!state.ending && state.rounds.length === 0) return { state, events: [] };
  const allowed = actor.host || state.ending !== null || state.rounds.length >= FRESH_START_ROUNDS;
  return allowed ? newGame(state, random) : refuse('too-soon');
}

function giveWord(state: State, ownSide: Side, said: Said, random: Random): Result {
  // Aloud, one speaker reports both words.
  const side = state.way === 'aloud' && state.hidden[0] ? 1 : ownSide;
  if (state.hidden[side]) return refuse('locked');
  if (state.rounds.length >= MOST_ROUNDS) return refuse('too-many-rounds');
  const refused = faultOf(said, state);
  if (refused) return { refused };
  const hidden = withSide(state.hidden, side, said);
  const [first, second] = hidden;
  if (first && second) return reveal(state, [first, second], false, random);
  return { state: { ...state, hidden }, events: [{ type: 'locked', side }] };
}

function report(state: State, pair: Pair<Said>, correcting: boolean, random: Random): Result {
  const corrected = correcting && state.rounds.length > 0 && !state.hidden[0];
  const rounds = corrected ? state.rounds.slice(0, -1) : state.rounds;
  if (rounds.length >= MOST_ROUNDS) return refuse('too-many-rounds');
  const refused = faultOf(pair[0], { ...state, rounds }) ?? faultOf(pair[1], { ...state, rounds });
  return refused ? { refused } : reveal(state, pair, corrected, random);
}

/** Replaces this side's latest word, revealed or not. */
function correct(state: State, side: Side, said: Said, random: Random): Result {
  if (state.hidden[side]) {
    const refused = faultOf(said, state);
    return refused
      ? { refused }
      : { state: { ...state, hidden: withSide(state.hidden, side, said) }, events: [] };
  }
  const last = state.rounds.at(-1);
  if (!last) return refuse('nothing-to-correct');
  const refused = faultOf(said, { ...state, rounds: state.rounds.slice(0, -1) });
  if (refused) return { refused: { ...refused, correcting: true } };
  if (last[side].word === said.word) return { state, events: [] };
  return reveal(state, withSide(last, side, said), true, random);
}

function vote(state: State, side: Side, counts: boolean): Result {
  if (state.rounds.length === 0) return refuse('nothing-to-count');
  if (counts && state.way === 'alexa' && !state.close) return refuse('not-close');
  if (counts && (!isInRoom(state.way) || state.votes[otherSide(side)])) return win(state, 'agreement');
  if (state.votes[side] === counts) return { state, events: [] };
  return {
    state: { ...state, votes: withSide(state.votes, side, counts) },
    events: [{ type: 'voted', side, counts }],
  };
}

function view(state: State, viewer: Viewer, profile?: Profile): View {
  const { way, players, hidden, votes, close, counted, ending, score } = state;
  const seat = viewer.kind === 'seat' ? viewer.seat : undefined;
  const side = seat === undefined ? null : sideOf(players, seat);
  const own = side === null ? state.party?.words.find((given) => given.seat === seat) : hidden[side];
  const shown = (of: Side): PlayerView | null => {
    const player = players[of];
    return player && { seat: player.seat, name: player.name, ready: hidden[of] !== null, vote: votes[of] };
  };
  return {
    game: 'convergence',
    over: ending !== null,
    won: ending === 'won',
    way,
    easy: state.easy,
    rounds: chainOf(state.rounds),
    players: [shown(0), shown(1)],
    side,
    word: own?.word ?? null,
    party: partyView(state, seat),
    alexasWord: ending === 'ended' ? state.alexasWord : undefined,
    half: way === 'aloud' ? (hidden[0]?.word ?? null) : null,
    close,
    counted,
    ending,
    score,
    best: profile?.best ?? null,
  };
}
