import type { Intent, Slot, slu } from 'ask-sdk-model';
import { SKILL_ID } from '../protocol';
import { bestMatch, type Match } from './best-match';
import { EXIT, FALLBACK, usualPhrases } from './built-in-intents';
import { invocationReader } from './invocation';
import { catchAllOf, type InteractionModel, type ModelIntent } from './model';
import { sampleTree, type SampleNode } from './sample-tree';
import { NUMBER_TYPES, ORDINAL_TYPE, type TypeValues } from './slot-fills';
import { textOf, tokenize, type Token } from './tokens';
import { ValueIndex } from './value-index';

/** What the skill's last directives have added to the model, for one session. */
export interface Hints {
  entities?: ReadonlyMap<string, ValueIndex>;
  elicited?: { intent: string; slot: string; filled: Record<string, string> };
}

export type Understanding =
  { kind: 'nothing' | 'exit' | 'launch' } | { kind: 'intent'; intent: Intent; newSession: boolean };

type Heard = Pick<Match, 'intent' | 'slots'>;

function resolution(authority: string, index: ValueIndex, heard: string): slu.entityresolution.Resolution {
  const values = index
    .resolve(heard)
    .map(({ id, name }) => ({ value: { name: name.value, id: id ?? name.value } }));
  const result =
    values.length > 0
      ? { status: { code: 'ER_SUCCESS_MATCH' }, values }
      : // Alexa leaves `values` out, although the SDK's type requires it.
        { status: { code: 'ER_SUCCESS_NO_MATCH' } };
  return {
    authority: `amzn1.er-authority.echo-sdk.${authority}`,
    ...result,
  } as slu.entityresolution.Resolution;
}

/** Stands in for Alexa's language understanding. It knows the interaction model and nothing of any game. */
export class Matcher {
  private readonly intents: Map<string, ModelIntent>;
  private readonly types: Map<string, ValueIndex>;
  private readonly tree: SampleNode;
  private readonly catchAll: ReturnType<typeof catchAllOf>;
  private readonly readInvocation: ReturnType<typeof invocationReader>;

  constructor(readonly model: InteractionModel) {
    const { intents, types = [], invocationName } = model.languageModel;
    this.intents = new Map(intents.map((intent) => [intent.name, intent]));
    this.types = new Map(types.map(({ name, values }) => [name, new ValueIndex(values)]));
    const builtIn = intents.map(({ name }) => ({ name, samples: usualPhrases(name) }));
    this.catchAll = catchAllOf(model);
    this.tree = sampleTree([
      EXIT,
      ...intents.filter(({ name }) => name !== this.catchAll?.intent),
      ...builtIn,
    ]);
    this.readInvocation = invocationReader(tokenize(invocationName));
  }

  /** What Alexa makes of a sentence. `session` is undefined when none is open. */
  understand(sentence: string, session?: Hints): Understanding {
    const words = tokenize(sentence);
    const tokens = words[0]?.key === 'alexa' ? words.slice(1) : words;
    if (tokens.length === 0 && (words.length > 0 || !sentence.trim())) return { kind: 'nothing' };

    const invocation = this.readInvocation(tokens);
    if (!invocation) return session ? this.outcome(this.hear(tokens, session), session) : { kind: 'nothing' };

    const { verb, requests } = invocation;
    const hints = verb === 'open' ? undefined : session;
    const whole = verb === 'play' && (session || requests.length > 0) ? [tokens] : [];
    for (const request of [...whole, ...requests]) {
      const match = this.match(this.tree, request, hints ?? {});
      if (match) return this.outcome(match, hints);
    }
    const [request] = session ? [...whole, ...requests] : requests;
    const asksNothing = requests.length === 0 || (verb === 'play' && !session && !this.catchAll);
    return asksNothing ? { kind: 'launch' } : this.outcome(this.whole(request ?? []), hints);
  }

  /** An intent as Alexa sends it: every declared slot is there, and custom ones carry resolutions. */
  intent(name: string, values: Record<string, string>, hints: Hints = {}): Intent {
    const declared = new Map(this.intents.get(name)?.slots?.map((slot) => [slot.name, slot.type]));
    const slots = [...new Set([...declared.keys(), ...Object.keys(values)])].map((slot): [string, Slot] => [
      slot,
      this.slot(slot, declared.get(slot) ?? '', values[slot], hints),
    ]);
    return {
      name,
      confirmationStatus: 'NONE',
      ...(slots.length > 0 && { slots: Object.fromEntries(slots) }),
    };
  }

  private slot(name: string, type: string, value: string | undefined, hints: Hints): Slot {
    if (value === undefined) return { name, confirmationStatus: 'NONE' };
    const { fixed, dynamic } = this.valuesOf(type, hints);
    const resolutionsPerAuthority = [
      ...(fixed ? [resolution(`${SKILL_ID}.${type}`, fixed, value)] : []),
      ...(dynamic ? [resolution(`dynamic.${SKILL_ID}.${type}`, dynamic, value)] : []),
    ];
    const heard = { value, ...(fixed && { resolutions: { resolutionsPerAuthority } }) };
    return { name, confirmationStatus: 'NONE', ...heard, slotValue: { type: 'Simple', ...heard } };
  }

  private valuesOf(type: string, hints: Hints): TypeValues {
    return { fixed: this.types.get(type), dynamic: hints.entities?.get(type) };
  }

  private match(tree: SampleNode, tokens: Token[], hints: Hints, prompted = false): Match | undefined {
    // A sentence that the catch-all lists word for word fits it better than any sample.
    if (!prompted && this.types.get(this.catchAll?.type ?? '')?.resolve(textOf(tokens)).length)
      return undefined;
    const match = bestMatch(tree, tokens, (type) => this.valuesOf(type, hints), prompted);
    return match?.strained && this.catchAll && !prompted ? undefined : match;
  }

  /** What no sample fits goes to the catch-all, if the model has one. */
  private whole(tokens: Token[]): Heard | undefined {
    return this.catchAll && tokens.length > 0
      ? { intent: this.catchAll.intent, slots: { [this.catchAll.slot]: textOf(tokens) } }
      : undefined;
  }

  /** An elicited slot takes whatever is not clearly a sentence for some intent. */
  private hear(tokens: Token[], hints: Hints): Heard | undefined {
    const match = this.match(this.tree, tokens, hints);
    const intent = this.intents.get(hints.elicited?.intent ?? '');
    const slot = intent?.slots?.find(({ name }) => name === hints.elicited?.slot);
    if (!intent || !slot || tokens.length === 0) return match ?? this.whole(tokens);

    const samples = [...(slot.samples ?? []), `{${slot.name}}`];
    const answer = this.match(sampleTree([{ ...intent, samples }]), tokens, hints, true);
    const isSentence = match && (match.carried || Object.keys(match.slots).length !== 1);
    if (isSentence && (!answer || match.score > answer.score)) return match;
    const unheard = [...NUMBER_TYPES, ORDINAL_TYPE].includes(slot.type) ? '?' : textOf(tokens);
    const slots = answer?.slots ?? { [slot.name]: unheard };
    return { intent: intent.name, slots: { ...hints.elicited?.filled, ...slots } };
  }

  private outcome(heard: Heard | undefined, session: Hints | undefined): Understanding {
    if (heard?.intent === EXIT.name) return { kind: session ? 'exit' : 'nothing' };
    const intent = this.intent(heard?.intent ?? FALLBACK, heard?.slots ?? {}, session);
    return { kind: 'intent', intent, newSession: !session };
  }
}
