import { useEffect, useState } from 'preact/hooks';
import type { Deployment } from '../../../lambda/game/deployment';
import { api } from './api';

type Site = Partial<Omit<Deployment, 'buttons'>>;

let asked: Promise<Site> | undefined;

/** What this deployment offers. Empty until the server has said. */
export function useSite(): Site {
  const [site, setSite] = useState<Site>({});
  useEffect(() => {
    asked ??= api<Site>('/site');
    asked.then(setSite, () => (asked = undefined));
  }, []);
  return site;
}
