import { createHmac, timingSafeEqual } from 'node:crypto';

/** Twilio adds fields without notice, so every one counts. A repeated name gives each distinct value. */
export function twilioSignature(authToken: string, url: string, form: URLSearchParams): string {
  const values = new Map<string, Set<string>>();
  for (const [name, value] of form) values.set(name, (values.get(name) ?? new Set<string>()).add(value));
  const fields = [...values.keys()]
    .sort()
    .flatMap((name) => [...(values.get(name) ?? [])].sort().map((value) => name + value));
  return createHmac('sha1', authToken)
    .update(url + fields.join(''))
    .digest('base64');
}

/**
 * The addresses that Twilio may have signed: the one that the request reached, and the site's own, which
 * differs behind a proxy. Twilio is not consistent about the port.
 */
export function signedUrls(requestUrl: string, siteUrl: string | undefined): string[] {
  const { pathname, search } = new URL(requestUrl);
  const urls = [requestUrl, ...(siteUrl ? [siteUrl + pathname + search] : [])];
  return urls.flatMap((url) => {
    const { protocol, hostname, port, pathname: path } = new URL(url);
    const ports = ['', `:${port || (protocol === 'https:' ? 443 : 80)}`];
    return ports.map((each) => `${protocol}//${hostname}${each}${path}${search}`);
  });
}

export function isSigned(
  signature: string,
  authToken: string,
  urls: string[],
  form: URLSearchParams,
): boolean {
  const given = Buffer.from(signature);
  return urls.some((url) => {
    const expected = Buffer.from(twilioSignature(authToken, url, form));
    return given.length === expected.length && timingSafeEqual(given, expected);
  });
}
