import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LONGEST_NAME } from '../../../../lambda/game/group';
import { MOST_PLAYERS, type View } from '../../../../lambda/games/convergence/rules/types';
import type { GamePage, JoinProps, SettingsProps } from '../../game-page';
import { Field, Form, Toggle } from '../../shell/parts';
import { useSettings } from '../../shell/use-settings';
import { Chains } from './chains';
import { FindPartner } from './find-partner';
import { PartyRound } from './party';
import { Seat } from './seat';
import './convergence.css';

const ROUNDS_ON_A_BIG_SCREEN = 7;

function Join({ view, busy, sit }: JoinProps<View>): JSX.Element {
  const [name, setName] = useState(view.me?.name ?? '');
  if (!view.party && !view.players.includes(null)) {
    return (
      <>
        <p class="muted">
          This game has its two players. You are welcome to watch, or to ask the host for a group game.
        </p>
        <Chains view={view} />
      </>
    );
  }
  return (
    <Form class="panel stack" onSubmit={() => sit({ name: name.trim() })}>
      <p>
        {view.party
          ? 'Everyone picks any word in secret. Then you all link two of those words, until any two players match.'
          : 'You each pick any word in secret. Then you each pick a word that links those two, until you both pick the same one.'}
      </p>
      <Field
        label="Your name, if you like"
        maxLength={LONGEST_NAME}
        autocomplete="given-name"
        value={name}
        onInput={setName}
      />
      <button class="button primary" disabled={busy}>
        Take a seat
      </button>
    </Form>
  );
}

function Settings({ view, onChange }: SettingsProps<View>): JSX.Element | null {
  const [{ players }, change] = useSettings({ players: view?.party ? MOST_PLAYERS : 2 }, onChange);
  if (view?.night) return null;
  return (
    <Toggle
      label={`A group of 3 to ${MOST_PLAYERS}: any two who match win`}
      on={players > 2}
      onChange={(on) => change({ players: on ? MOST_PLAYERS : 2 })}
    />
  );
}

export const convergencePage: GamePage<View> = {
  id: 'convergence',
  title: 'Convergence',
  pitch: 'Link two words, again and again, until you both say the same one.',
  pollMs: 1000,
  passable: false,
  seatName: ({ side, players, party, me }) =>
    party ? (me?.name ?? 'Player') : side === null ? 'Left' : (players[side]?.name ?? `Player ${side + 1}`),
  Settings,
  Join,
  // A phone that has followed its room from another game has yet to take a side.
  Seat: (props) =>
    props.view.me?.seated === false && !props.view.over ? (
      <Join {...props} sit={(seat) => props.move({ type: 'sit', ...seat })} />
    ) : (
      <Seat {...props} />
    ),
  Screen: ({ view }) =>
    view.party ? (
      <PartyRound view={view} party={view.party} />
    ) : (
      <Chains view={view} most={ROUNDS_ON_A_BIG_SCREEN} />
    ),
  Home: () => <FindPartner />,
};
