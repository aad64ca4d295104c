import { DefaultApiClient } from 'ask-sdk-core';
import { createSkill } from './alexa/skill';
import { requiredVariable, servicesFromEnvironment } from './environment';

// The client calls whatever address a request names, so only the stack turns it on, and a local run never has it.
const alexaApi = process.env.ALEXA_API === 'on' ? new DefaultApiClient() : undefined;

export const handler = createSkill(servicesFromEnvironment(), requiredVariable('SKILL_ID'), alexaApi);
