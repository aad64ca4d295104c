import type { Texts } from '../../../game';
import type { AgentView, State, Types, View } from '../rules/types';
import { farewell, joinPrompt, noticeParagraphs, statusParagraphs } from './lines';
import { read, readJoin } from './reading';

const noticeCounts = ({ agents }: State): Map<number | undefined, number> =>
  new Map(agents.map(({ seat, notices }) => [seat, notices]));

export const texts: Texts<Types> = {
  readJoin,
  read,
  leave: { type: 'leave' },
  touched(before, after) {
    const [was, is] = [noticeCounts(before), noticeCounts(after)];
    const seats = new Set([...was.keys(), ...is.keys()]);
    return [...seats].flatMap((seat) => (seat !== undefined && was.get(seat) !== is.get(seat) ? seat : []));
  },
  news(before, after) {
    if (after.inbox) return freshNotices(before, after as AgentView);
    const isNewGame =
      before.status !== undefined && before.status !== 'left' && before.settings.mode !== after.settings.mode;
    return isNewGame ? [`A new game has begun. ${joinPrompt(after)}`] : [];
  },
  status: statusParagraphs,
  farewell,
};

function freshNotices(before: View, after: AgentView): string[] {
  const told = before.inbox?.at(-1)?.n ?? 0;
  return after.inbox.filter(({ n }) => n > told).flatMap((notice) => noticeParagraphs(notice, after));
}
