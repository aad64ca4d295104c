import type { Actor, Rules } from '../../../game';
import { DECK_NAMES } from '../../../words/deck-names';
import { withAlexasMoves } from './alexa-player';
import { deal } from './deal';
import { withUse } from './deck';
import { guardingKey, sharePhone } from './key-holders';
import { appeal, clue, clueWord, differentClue, guess, judgeAppeal, pass } from './moves';
import { DEFAULTS, preferencesOf } from './options';
import { moveKeyToCard, sit, vacate } from './seats';
import { arrange, changeSeat, dealtTo, hasLineup, passJobOn, withTurnsTaken } from './teams';
import { setTimer, timed, timeUp } from './timer';
import { adjust, finish } from './turns';
import { withHerTwoWayMoves } from './two-way-player';
import type { Event, Move, Profile, Result, State, Types } from './types';
import { stampOf, view } from './view';

export const rules: Rules<Types> = {
  newProfile: () => ({ used: [], bests: {}, explained: [], music: true }),
  needs: ({ deck, pasted }) =>
    pasted || DECK_NAMES.some((name) => name === deck) ? undefined : { kind: 'word-list', name: deck },
  setup(settings, context) {
    const dealt = deal(settings, context);
    const { group, previous } = context;
    return thenAlexa(
      group && 'state' in dealt ? { ...dealt, state: dealtTo(dealt.state, group, previous) } : dealt,
    );
  },
  play: (state, actor, move, { now }) =>
    timed(state, move, thenAlexa(guardingKey(state, actor, move, () => play(state, actor, move, now))), now),
  view,
  record,
};

function thenAlexa(result: Result): Result {
  if ('refused' in result) return result;
  return withTurnsTaken(
    result.state.options.mode === 'two-way' ? withHerTwoWayMoves(result) : withAlexasMoves(result),
  );
}

function play(state: State, actor: Actor, move: Move, now: number): Result {
  if (move.type === 'sit') {
    const seat = { seat: actor.seat, name: actor.name, team: move.team, role: move.role };
    return hasLineup(state) ? changeSeat(state, seat) : sit(state, seat);
  }
  if (move.type === 'assign' || move.type === 'name-team' || move.type === 'offer-job')
    return arrange(state, actor, move);
  if (move.type === 'pass-job') return passJobOn(state, actor);
  if (move.type === 'share-phone') return sharePhone(state, actor, move.on);
  if (move.type === 'leave') return vacate(state, actor.seat);
  if (move.type === 'vacate') return vacate(state, move.seat);
  if (state.ending) return { refused: { reason: 'over' } };
  if (move.stamp !== undefined && move.stamp !== stampOf(state)) return { refused: { reason: 'stale' } };
  switch (move.type) {
    case 'clue':
      return clue(state, actor, move);
    case 'clue-word':
      return clueWord(state, actor, move.word);
    case 'appeal':
      return appeal(state, actor, move);
    case 'allow':
    case 'deny':
      return judgeAppeal(state, actor, move.type === 'allow');
    case 'guess':
      return guess(state, actor, move.word);
    case 'pass':
      return pass(state, actor);
    case 'different-clue':
      return differentClue(state, actor);
    case 'key-to-card':
      return moveKeyToCard(state, actor);
    case 'adjust':
      if (move.adjustment.houseRules && state.options.mode === 'two-way')
        return { refused: { reason: 'no-house-rules' } };
      return adjust(state, move.adjustment);
    case 'timer':
      return setTimer(state, actor, move.seconds);
    case 'time-up':
      return timeUp(state, now);
    case 'end':
      return finish(state, 'ended', null);
  }
}

function record(profile: Profile, event: Event): Profile {
  if (event.type === 'over' && event.score) {
    const { board, turns } = event.score;
    return {
      ...profile,
      bests: { ...profile.bests, [board]: Math.min(turns, profile.bests[board] ?? turns) },
    };
  }
  if (event.type === 'adjusted')
    return {
      ...profile,
      preferences: { ...(profile.preferences ?? preferencesOf(DEFAULTS)), ...event.adjustment },
    };
  if (event.type !== 'dealt') return profile;
  const { options, use } = event;
  const deck = options.pasted ? (profile.preferences ?? DEFAULTS).deck : options.deck;
  return {
    ...profile,
    preferences: options.kids ? profile.preferences : { ...preferencesOf(options), deck },
    used: withUse(profile.used, use),
    explained: [...new Set([...profile.explained, options.mode])],
  };
}
