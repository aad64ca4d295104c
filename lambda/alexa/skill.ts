import { SkillBuilders } from 'ask-sdk-core';
import type { RequestEnvelope, ResponseEnvelope, services as api } from 'ask-sdk-model';
import type { Services } from '../play/services';
import { BuiltInIntentHandlers, FallbackIntentHandler } from './handlers/built-in';
import { ButtonEventHandler } from './handlers/buttons';
import { AnswerHandlers, SessionCommandHandlers, StandardCommandHandlers } from './handlers/commands';
import { ApologyHandler, RefusalInterceptor } from './handlers/errors';
import { gameIntentHandlers } from './handlers/games';
import { LaunchRequestHandler } from './handlers/launch';
import { NoticeHandler, SessionEndedRequestHandler } from './handlers/session-end';
import { SkillDisabledHandler } from './handlers/skill-events';
import { TouchHandler } from './handlers/touch';
import { SpeakerInterceptor } from './handlers/turn';

/**
 * Rejects a request for any other skill, and without `alexaApi` never calls Amazon.
 * It is async because Node 24 on Lambda refuses the SDK's callback handler.
 */
export function createSkill(
  services: Services,
  skillId: string,
  alexaApi?: api.ApiClient,
): (envelope: RequestEnvelope) => Promise<ResponseEnvelope> {
  const builder = SkillBuilders.custom()
    .withSkillId(skillId)
    .addRequestInterceptors(RefusalInterceptor, SpeakerInterceptor)
    .addRequestHandlers(
      LaunchRequestHandler,
      ...BuiltInIntentHandlers,
      ...AnswerHandlers,
      ...SessionCommandHandlers,
      ...StandardCommandHandlers,
      ...gameIntentHandlers(),
      FallbackIntentHandler,
      ButtonEventHandler,
      TouchHandler,
      SessionEndedRequestHandler,
      SkillDisabledHandler,
      NoticeHandler,
    )
    .addErrorHandlers(ApologyHandler);
  const skill = (alexaApi ? builder.withApiClient(alexaApi) : builder).create();
  return (envelope) => skill.invoke(envelope, services);
}
