import { useEffect, useMemo, useState } from 'preact/hooks';
import { fetchOnce, type ApiError } from './api';
import { RoomConnection, type RoomState } from './room-connection';

export interface Room extends RoomState {
  move(move: object): Promise<void>;
}

/** The room as a token sees it. When the token changes, the last one's view is never shown again. */
export function useRoom(code: string, token?: string): Room {
  const connection = useMemo(() => new RoomConnection(code, token), [code, token]);
  const [told, setTold] = useState<{ by: RoomConnection; state: RoomState }>();
  useEffect(() => connection.watch((state) => setTold({ by: connection, state })), [connection]);

  async function move(made: object): Promise<void> {
    try {
      await connection.move(made);
    } catch (thrown) {
      const error = thrown as ApiError;
      const { id } = (error.sent ?? {}) as { id?: string };
      const ask = (): Promise<{ json?: { landed: boolean } }> =>
        fetchOnce(`/rooms/${code}/moves/${id}`, { token });
      if (id) error.landed = async () => (await ask()).json?.landed ?? false;
      throw error;
    }
  }

  return { ...(told?.by === connection && told.state), move };
}
