import type { ComponentChildren } from 'preact';
import type { RoomView } from '../../lambda/phone/views';

/** Sends something to the room and says whether it was accepted. The shell retries, and shows any refusal beside the control. */
export type Send = (body: object) => Promise<boolean>;

interface FormProps<View> {
  view: RoomView<View>;
  busy: boolean;
}

export interface SettingsProps<View> {
  /** The game that a rematch would replace. Absent for a new room. */
  view?: RoomView<View>;
  /** Reports what the host has changed, as `useSettings` does. The shell has the button that starts the game. */
  onChange(settings: object): void;
}

export interface JoinProps<View> extends FormProps<View> {
  sit: Send;
}

export interface SeatProps<View> extends FormProps<View> {
  move: Send;
  /** The `error` code of the refusal now on show. */
  refused?: string;
}

/** All that the shell knows of a game. */
export interface GamePage<View = Pick<RoomView, 'game' | 'over'>> {
  id: string;
  title: string;
  pitch: string;
  pollMs: number;
  /** Whether one phone may hold several seats and be passed round. */
  passable: boolean;
  /** It can't open a room, so the home page leaves it out. */
  followsOnly?: boolean;
  /** What the phone calls the seat whose view this is. */
  seatName(view: RoomView<View>): string;
  /** What waits for the host, in two or three words, from any view. It shows on the Host button. */
  hostAlert?(view: RoomView<View>): string | undefined;
  Settings?(props: SettingsProps<View>): ComponentChildren;
  /** Gets the public view. */
  Join(props: JoinProps<View>): ComponentChildren;
  Seat(props: SeatProps<View>): ComponentChildren;
  /** The big screen, which gets the public view. */
  Screen(props: { view: RoomView<View> }): ComponentChildren;
  /** The game's own host controls, with the host's view and moves. */
  Host?(props: SeatProps<View>): ComponentChildren;
  /** What a printed sheet says below the room's QR code. It gets the public view. */
  Handout?(props: { view: RoomView<View> }): ComponentChildren;
  /** Other ways to start, shown on the home page. */
  Home?(): ComponentChildren;
}
