import { say, type Speech, type Voice } from '../../../game';
import type { Event, PartyView, Types } from '../rules/types';
import type { PairContext } from '.';
import { PARTY_LINES, PARTY_QUESTIONS } from './lines/party';

/** On phones she only watches, so the latest event is all that she tells. */
function fromPhones(events: Event[], party: PartyView, { view }: PairContext): Speech | undefined {
  const last = events.at(-1);
  if (last?.type === 'started') return [PARTY_LINES.onPhones];
  if (last?.type === 'revealed') return [PARTY_LINES.noMatch(last.words)];
  return last?.type === 'won' ? [{ sound: 'win' }, PARTY_LINES.matched(party, view)] : undefined;
}

/** In a group she calls each pair by name, or keeps the phones company. */
export function withParty(voice: Voice<Types>): Voice<Types> {
  return {
    ...voice,
    question(context) {
      const { party, way, counted, half, close } = context.view;
      if (party && way !== 'aloud') {
        const checked = context.news.length > 0 ? [] : [say(PARTY_LINES.waitingFor(party))];
        return { ...PARTY_QUESTIONS.check(party), yes: checked, no: checked, otherwise: checked };
      }
      const asked = voice.question(context);
      const isNearMiss = close && context.view.players[0]?.vote === null;
      const names = party?.players.map(({ name }) => name) ?? [];
      return names.length < 2 || counted || half !== null || isNearMiss
        ? asked
        : { ...asked, ask: PARTY_LINES.calling(names, asked.ask) };
    },
    narrate(events, context) {
      const { party, way } = context.view;
      if (party && way !== 'aloud')
        return fromPhones(events, party, context) ?? voice.narrate(events.slice(-1), context);
      const last = events.at(-1)?.type;
      if (party && last === 'won') return [{ sound: 'win' }, PARTY_LINES.matched(party, context.view)];
      if (party && last === 'started') return [context.room ? '' : PARTY_LINES.countOff, PARTY_LINES.aloud];
      return voice.narrate(events, context);
    },
    afterDeal: (context) =>
      context.view.party && context.room?.phones ? [] : (voice.afterDeal?.(context) ?? []),
    hasProgress: (view) =>
      view.party?.players.some(({ ready }) => ready) || (voice.hasProgress?.(view) ?? true),
  };
}
