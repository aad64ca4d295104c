import type { ResponseEnvelope } from 'ask-sdk-model';
import type { Locale } from '../../simulator/protocol';

// The shapes and statuses are those of spec.json in the package ask-smapi-model 1.24.

const TIMEOUT_MS = 15_000;
const POLL_MS = 1000;
const MOST_POLLS = 60;
/** Amazon publishes no rate, and allows no simultaneous simulations. So calls go in single file, this far apart. */
const GAP_MS = 250;
const RETRY_PAUSES_MS = [1000, 2000, 4000, 8000, 16_000];
/** These mean that the request was not taken up. After a 500, a sentence may have been played. */
const NOT_TAKEN = [409, 429, 503];

const ADVICE: Record<number, string> = {
  401: 'The refresh token needs the scopes that docs/deploy.md lists, and must be that of the account which owns the skill.',
  403: 'Choose "Development" on the Test tab of the skill, and check that its models have been built.',
  404: 'The Amazon developer account has no such skill.',
};

interface Simulation {
  id: string;
  status: 'IN_PROGRESS' | 'SUCCESSFUL' | 'FAILED';
  result?: {
    error?: { message: string };
    skillExecutionInfo?: { invocations?: { invocationResponse?: { body?: ResponseEnvelope } }[] };
  };
}

interface Profile {
  sessionEnded?: boolean;
  selectedIntent?: { name: string; slots?: Record<string, { value?: string }> };
}

export interface Recognized {
  intent: string;
  slots: Record<string, string>;
}

export interface SkillApiOptions {
  origin: string;
  skillId: string;
  locale: Locale;
  /** Gives a new access token. */
  signIn: () => Promise<string>;
  pause: (ms: number) => Promise<void>;
}

/** The testing calls of Amazon's Skill Management API, on a skill's development stage. */
export class SkillApi {
  private token?: string;

  constructor(private readonly options: SkillApiOptions) {}

  /** Says a sentence to Amazon's simulated device, and gives the skill's responses to it. */
  async simulate(sentence: string, newSession: boolean): Promise<ResponseEnvelope[]> {
    const { skillId, locale, pause } = this.options;
    const path = `/v2/skills/${skillId}/stages/development/simulations`;
    const started = await this.call<Simulation>(path, NOT_TAKEN, {
      input: { content: sentence },
      device: { locale },
      session: { mode: newSession ? 'FORCE_NEW_SESSION' : 'DEFAULT' },
    });
    let simulation = started;
    for (let polls = 0; simulation.status === 'IN_PROGRESS'; polls++) {
      if (polls === MOST_POLLS)
        throw new Error(`Amazon's simulation was still running after ${MOST_POLLS} polls.`);
      await pause(POLL_MS);
      simulation = await this.call<Simulation>(`${path}/${started.id}`, [...NOT_TAKEN, 500]);
    }
    const { error, skillExecutionInfo } = simulation.result ?? {};
    if (simulation.status !== 'SUCCESSFUL' || error)
      throw new Error(`Amazon's simulation failed: ${error?.message ?? 'it gave no reason'}`);
    return (
      skillExecutionInfo?.invocations?.flatMap(({ invocationResponse }) => invocationResponse?.body ?? []) ??
      []
    );
  }

  /** Asks the utterance profiler, which runs the skill's built model and never calls the skill. */
  async recognize(utterance: string): Promise<Recognized> {
    const { skillId, locale } = this.options;
    const path = `/v1/skills/${skillId}/stages/development/interactionModel/locales/${locale}/profileNlu`;
    const { selectedIntent, sessionEnded } = await this.call<Profile>(path, [...NOT_TAKEN, 500], {
      utterance,
    });
    // Alexa keeps "exit" and its like for herself. To a player, that is as good as stopping.
    if (sessionEnded) return { intent: 'AMAZON.StopIntent', slots: {} };
    const filled = Object.entries(selectedIntent?.slots ?? {}).flatMap(([name, { value }]) =>
      value ? [[name, value] as const] : [],
    );
    return { intent: selectedIntent?.name ?? 'AMAZON.FallbackIntent', slots: Object.fromEntries(filled) };
  }

  private async call<Reply>(path: string, retried: number[], body?: object): Promise<Reply> {
    const { origin, signIn, pause } = this.options;
    const pauses = [...RETRY_PAUSES_MS];
    let renewed = false;
    for (let wait = GAP_MS; ;) {
      await pause(wait);
      this.token ??= await signIn();
      const response = await fetch(origin + path, {
        method: body ? 'POST' : 'GET',
        headers: {
          authorization: `Bearer ${this.token}`,
          'content-type': 'application/json',
          accept: 'application/json',
        },
        body: body && JSON.stringify(body),
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      if (response.ok) return (await response.json()) as Reply;
      const { status } = response;
      const { message = 'no reason' } = (await response.json().catch(() => ({}))) as { message?: string };
      // A token lasts an hour, which a long run can pass.
      if (status === 401 && !renewed) {
        renewed = true;
        this.token = undefined;
        continue;
      }
      const next = retried.includes(status) ? pauses.shift() : undefined;
      if (next === undefined)
        throw new Error(`Amazon answered ${status} (${message}). ${ADVICE[status] ?? ''}`.trim());
      wait = next;
    }
  }
}
