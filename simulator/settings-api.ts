import type { services } from 'ask-sdk-model';

const TIME_ZONE_PATH = /\/v2\/devices\/([^/]+)\/settings\/System\.timeZone$/;

/** Stands in for the Alexa Settings API. It answers in this process, whatever host a request names. */
export class SettingsApi implements services.ApiClient {
  constructor(private readonly zoneOf: (deviceId: string) => string | undefined) {}

  async invoke({ method, url }: services.ApiClientRequest): Promise<services.ApiClientResponse> {
    const deviceId = method === 'GET' ? TIME_ZONE_PATH.exec(url)?.[1] : undefined;
    const zone = deviceId && this.zoneOf(decodeURIComponent(deviceId));
    return {
      statusCode: zone ? 200 : 404,
      headers: [{ key: 'content-type', value: 'application/json' }],
      body: JSON.stringify(zone ?? { code: 'NOT_FOUND', message: 'There is no such device or setting.' }),
    };
  }
}
