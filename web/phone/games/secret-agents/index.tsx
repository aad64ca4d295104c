import './secret-agents.css';
import type { View } from '../../../../lambda/games/secret-agents/rules/types';
import type { GamePage } from '../../game-page';
import { Screen } from './board';
import { TimeLeft } from './clock';
import { Handout } from './handout';
import { Host, Settings } from './hosting';
import { Join } from './join';
import { Seat } from './seat';

export const secretAgentsPage: GamePage<View> = {
  id: 'secret-agents',
  title: 'Secret Agents',
  pitch: 'Slip code words into conversation, all party long.',
  pollMs: 5000,
  passable: false,
  seatName: ({ name, number }) => name ?? `Agent ${number ?? ''}`,
  hostAlert: ({ waiting, over }) => (waiting > 0 && !over ? `${waiting} waiting` : undefined),
  Settings,
  Join,
  Seat,
  Screen: ({ view }) =>
    view.endsAt ? (
      <div class="spy-timed">
        <TimeLeft view={view} />
        <Screen view={view} />
      </div>
    ) : (
      <Screen view={view} />
    ),
  Host,
  Handout,
};
