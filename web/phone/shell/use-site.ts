import { useEffect, useState } from 'preact/hooks';
import type { Deployment } from '../../../lambda/game/deployment';
import { api } from './api';

type Site = Partial<Omit<Deployment, 'buttons'> & { liveUrl: string }>;

let asked: Promise<Site> | undefined;

/** Asked once a page, or again after a failure. */
export function site(): Promise<Site> {
  asked ??= api<Site>('/site');
  asked.catch(() => (asked = undefined));
  return asked;
}

/** What this deployment offers. Empty until the server has said. */
export function useSite(): Site {
  const [known, setKnown] = useState<Site>({});
  useEffect(() => void site().then(setKnown, () => undefined), []);
  return known;
}
