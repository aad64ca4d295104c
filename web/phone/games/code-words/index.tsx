import type { JSX } from 'preact';
import { capitalized } from '../../../../lambda/game/speech';
import { playsFor } from '../../../../lambda/games/code-words/rules/seats';
import type { View } from '../../../../lambda/games/code-words/rules/types';
import { seatTitle } from '../../../../lambda/games/code-words/voice/lines/phrases';
import type { GamePage, SeatProps } from '../../game-page';
import { ConfirmButton } from '../../shell/parts';
import { Board } from './board';
import { Guesser } from './guesser';
import { Handout } from './handout';
import { Join } from './join';
import { HostTeams, JobOffer, Teams } from './lineup';
import { Master } from './master';
import { Host, Settings } from './settings';
import { ClueHistory, Status } from './status';
import { TwoWay } from './two-way';
import './code-words.css';

function Seat(props: SeatProps<View>): JSX.Element {
  const { view, move } = props;
  const { you } = view;
  // A player keeps their place in the room after leaving a seat, or losing it to Alexa or to the card.
  if (!you) return <Join {...props} sit={(seat) => move({ type: 'sit', ...seat })} />;
  const Job = view.settings.mode === 'two-way' ? TwoWay : you.role === 'master' ? Master : Guesser;
  return (
    <>
      <Status view={view} />
      <JobOffer {...props} />
      {view.over ? (
        <Board view={view} />
      ) : (
        <Job {...props} onTurn={playsFor(you, view.team, view.settings)} />
      )}
      <Teams view={view} />
      <ClueHistory view={view} />
      <div class="spread small">
        <span class="muted">
          You are {view.settings.mode === 'together' && 'a '}
          {seatTitle(you, view.settings)}.
        </span>
        <ConfirmButton
          label="Change seat"
          ask={view.heldKey ? "Leave? You can't guess on this board." : 'Leave this seat?'}
          onConfirm={() => move({ type: 'leave' })}
        />
      </div>
    </>
  );
}

export const codeWordsPage: GamePage<View> = {
  id: 'code-words',
  title: 'Code Words',
  pitch: 'Find your team’s cards from one-word clues.',
  pollMs: 1000,
  passable: true,
  seatName: ({ you, settings }) => (you ? (you.name ?? capitalized(seatTitle(you, settings))) : 'No seat'),
  Settings,
  Host: (props) => (
    <>
      <Host {...props} />
      <HostTeams {...props} />
    </>
  ),
  Join,
  Seat,
  Handout,
  Screen: ({ view }) => (
    <div class="word-screen">
      <Status view={view} />
      <Board view={view} />
      <Teams view={view} />
    </div>
  ),
};
