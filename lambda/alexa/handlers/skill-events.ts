import { getRequest, getRequestType, type RequestHandler } from 'ask-sdk-core';
import type { Request } from 'ask-sdk-model';
import { errorFields } from '../../core/log';
import { eraseAccount } from '../../play/erasure';
import { runJob } from '../../play/services';
import { keysOf } from '../../play/voice-turn';
import { servicesOf } from './turn';

/** The SDK's own type for this request lacks its body. */
type Disabled = Request & { body?: { userInformationPersistenceStatus?: string } };

/** Nobody is listening for an answer, so this may use nearly all of the function's eight seconds. */
const DEADLINE_MS = 6000;

/** "NOT_PERSISTED" means that Amazon will never use this user id again, so nobody could reach its data. */
export const SkillDisabledHandler: RequestHandler = {
  canHandle: ({ requestEnvelope }) => getRequestType(requestEnvelope) === 'AlexaSkillEvent.SkillDisabled',
  async handle(handlerInput) {
    const { body } = getRequest<Disabled>(handlerInput.requestEnvelope);
    if (body?.userInformationPersistenceStatus !== 'NOT_PERSISTED') return {};
    const { accountKey } = keysOf(handlerInput.requestEnvelope.context.System.user.userId, '');
    const services = servicesOf(handlerInput);
    await runJob(services, DEADLINE_MS, (job) => eraseAccount(job, accountKey)).catch((error: unknown) =>
      services.log('error', 'A disabled account was not erased', errorFields(error)),
    );
    return {};
  },
};
