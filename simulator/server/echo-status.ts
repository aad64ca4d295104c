import type { Services } from '../../lambda/play/services';
import { roomUrl } from '../../lambda/rooms/code';
import { deviceView } from '../device-view';
import type { Echo } from '../echo';
import type { EchoStatus } from '../protocol';

export async function statusOf(echo: Echo, services: Services): Promise<EchoStatus> {
  const { userId, deviceId, state: session } = echo;
  const { view, night, suggestions } = await deviceView(services, userId, deviceId);
  const code = view && 'room' in view && typeof view.room === 'string' ? view.room : night?.room;
  return {
    settings: echo.settings,
    session,
    hearsButtons: echo.hearsButtons,
    gadgetIds: echo.lights.map(({ gadgetId }) => gadgetId),
    screen: echo.screen ?? null,
    suggestions: session === 'closed' ? ['Alexa, open color code'] : suggestions,
    room: code ? { code, url: roomUrl(services.deployment.siteUrl ?? '', code) } : null,
  };
}
