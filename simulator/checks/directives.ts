import type { Directive, interfaces, dialog, RequestEnvelope, Response } from 'ask-sdk-model';
import type { InteractionModel } from '../language/model';
import { directiveShape } from './directive-shapes';

/** What the skill has declared to Alexa. */
export interface Declared {
  model: InteractionModel;
  buttons: boolean;
}

function elicitFaults(
  { updatedIntent, slotToElicit }: dialog.ElicitSlotDirective,
  { request }: RequestEnvelope,
  { shouldEndSession }: Response,
  model: InteractionModel,
): string[] {
  const name = updatedIntent?.name ?? (request.type === 'IntentRequest' ? request.intent.name : 'no intent');
  const intent = model.languageModel.intents.find((each) => each.name === name);
  if (!['IntentRequest', 'LaunchRequest'].includes(request.type))
    return ['it may only answer a launch or an intent'];
  if (!model.dialog?.intents?.some((each) => each.name === name))
    return [`${name} is not in the dialog model`];
  if (!intent?.slots?.some((slot) => slot.name === slotToElicit))
    return [`${name} has no slot "${slotToElicit}"`];
  return shouldEndSession === false ? [] : ['it needs an open microphone'];
}

function documentFaults({ document }: interfaces.alexa.presentation.apl.RenderDocumentDirective): string[] {
  if (!/^1\.[0-4]$/.test(String(document?.version))) return ['this device has APL 1.4'];
  const expressions = JSON.stringify(document).match(/\$\{[^}]*\}/g) ?? [];
  const numbers = expressions.join().match(/(?<![\d.])\d+/g) ?? [];
  if (numbers.some((number) => Number(number) >= 2 ** 31))
    return ["Amazon's renderer draws nothing if a whole number in an expression is past 32 bits"];
  return document?.import ? ['this device cannot fetch imports'] : [];
}

function faultsOf(
  directive: Directive,
  request: RequestEnvelope,
  response: Response,
  declared: Declared,
): string[] {
  const shape = directiveShape.safeParse(directive);
  if (!shape.success)
    return shape.error.issues.map(({ path, message }) => `${path.join('.')} ${message}`.trim());
  if (/^(GameEngine|GadgetController)\./.test(directive.type) && !declared.buttons)
    return ['buttons are off'];
  const hasScreen = request.context.System.device?.supportedInterfaces['Alexa.Presentation.APL'];
  if (directive.type.startsWith('Alexa.Presentation.APL.') && !hasScreen) return ['the device has no screen'];
  switch (directive.type) {
    case 'Alexa.Presentation.APL.RenderDocument':
      return documentFaults(directive);
    case 'Dialog.ElicitSlot':
      return elicitFaults(directive, request, response, declared.model);
    case 'Dialog.UpdateDynamicEntities':
      return (directive.types ?? [])
        .filter(({ name }) => !declared.model.languageModel.types?.some((type) => type.name === name))
        .map(({ name }) => `the model has no type ${name}`);
    default:
      return [];
  }
}

const ONE_AT_MOST = ['Dialog.', 'GameEngine.StartInputHandler', 'Alexa.Presentation.APL.RenderDocument'];

export function directiveFaults(request: RequestEnvelope, response: Response, declared: Declared): string[] {
  const directives = response.directives ?? [];
  return [
    ...directives.flatMap((directive) =>
      faultsOf(directive, request, response, declared).map((fault) => `${directive.type}: ${fault}`),
    ),
    ...ONE_AT_MOST.filter((kind) => directives.filter(({ type }) => type.startsWith(kind)).length > 1).map(
      (kind) => `it has more than one ${kind.replace(/\.$/, '')} directive`,
    ),
  ];
}
