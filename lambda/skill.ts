import { createSkill } from './alexa/skill';
import { requiredVariable, servicesFromEnvironment } from './environment';

export const handler = createSkill(servicesFromEnvironment(), requiredVariable('SKILL_ID'));
