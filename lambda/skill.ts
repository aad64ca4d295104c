import { createSkill } from './alexa/skill';
import { requiredVariable, servicesFromEnvironment } from './play/environment';

export const handler = createSkill(servicesFromEnvironment(), requiredVariable('SKILL_ID'));
