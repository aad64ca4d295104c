import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { listen, LOOPBACK, shutDown } from '../../simulator/listen';
import { matcherFor } from '../../simulator/simulator';
import type { Echo } from '../support/game-night';

export const SKILL = 'amzn1.ask.skill.aaaaaaaa-2222-3333-4444-555555555555';
const SIMULATIONS = `/v2/skills/${SKILL}/stages/development/simulations`;
const PROFILER = `/v1/skills/${SKILL}/stages/development/interactionModel/locales/en-US/profileNlu`;

/** Amazon's simulation and profiler calls, as ask-smapi-model describes them, in front of a virtual Echo. */
export async function startSkillApi(echo: Echo) {
  const matcher = matcherFor('en-US');
  const state = {
    /** The statuses with which the next requests are refused. */
    refusals: [] as number[],
    /** Replaces the outcome of every simulation. */
    outcome: undefined as object | undefined,
    /** Sentences that the recogniser takes for others. */
    mishears: {} as Record<string, string>,
    said: [] as string[],
  };
  let running: { id: string; polls: number; outcome: object } | undefined;

  async function simulate({ input, device, session }): Promise<[number, object]> {
    if (!input?.content || !device?.locale) return [400, { message: 'Invalid request' }];
    if (running) return [409, { message: 'Another simulation is running' }];
    state.said.push(input.content);
    if (session?.mode === 'FORCE_NEW_SESSION') await echo.wait(600);
    const { exchanges } = await echo.say(input.content);
    const invocations = exchanges.map(({ request, response }) => ({
      invocationRequest: { body: request },
      invocationResponse: { body: response },
    }));
    const outcome = state.outcome ?? {
      status: 'SUCCESSFUL',
      result: { skillExecutionInfo: { invocations } },
    };
    running = { id: `simulation-${state.said.length}`, polls: 0, outcome };
    return [200, { id: running.id, status: 'IN_PROGRESS' }];
  }

  function poll(): [number, object] {
    const { id, outcome } = running!;
    if (running!.polls++ === 0) return [200, { id, status: 'IN_PROGRESS' }];
    if (outcome.status !== 'IN_PROGRESS') running = undefined;
    return [200, { id, ...outcome }];
  }

  function profile({ utterance }): [number, object] {
    const heard = matcher.understand(state.mishears[utterance] ?? utterance, {});
    return [200, { sessionEnded: false, ...(heard.kind === 'intent' && { selectedIntent: heard.intent }) }];
  }

  const server = createServer(async (request, response) => {
    const { url, method, headers } = request;
    const route = async (): Promise<[number, object]> => {
      const refusal = headers.authorization === 'Bearer access' ? state.refusals.shift() : 401;
      if (refusal) return [refusal, { message: 'Refused' }];
      if (method === 'POST' && url === SIMULATIONS) return simulate(await json(request));
      if (method === 'POST' && url === PROFILER) return profile(await json(request));
      return url === `${SIMULATIONS}/${running?.id}` ? poll() : [404, { message: 'Not found' }];
    };
    const [status, body] = await route();
    response.writeHead(status).end(JSON.stringify(body));
  });
  const url = `http://${LOOPBACK}:${await listen(server, 0)}`;
  return Object.assign(state, { url, close: () => shutDown(server) });
}
