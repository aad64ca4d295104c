import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../infra/paths';
import { parseSettings } from '../../infra/settings';
import { manifestFor } from '../../scripts/build/skill-package';
import { readModel } from '../../simulator/language/model';
import { LOCALES } from '../../simulator/protocol';
import { manifest } from '../../skill-package/skill.json';
import { startGameNight, type GameNight } from '../support/game-night';

const OTHERS_TITLES = /master ?mind|code ?names|spyfall|wordle/i;
const SMS = { secretName: 'twilio', number: '+12025550123' };
const { publishingInformation, privacyAndCompliance } = manifest;

let night: GameNight;
beforeAll(async () => void (night = await startGameNight()));
afterAll(() => night.close());

describe.each(LOCALES)('the %s listing', (locale) => {
  const listing = publishingInformation.locales[locale];
  const model = readModel(locale);

  it("is within Amazon's limits", () => {
    expect(listing.name.toLowerCase()).toBe(model.languageModel.invocationName);
    expect(listing.summary).toMatch(/^.{1,160}$/);
    expect(listing.description).toMatch(/^.{1,4000}$/s);
    expect(listing.keywords.length).toBeLessThanOrEqual(30);
    expect(listing.examplePhrases).toHaveLength(3);
  });

  it('says what the American one does, in its own spelling', () => {
    const text = JSON.stringify(listing);
    expect(text).not.toMatch(locale === 'en-US' ? /colour/i : /color/i);
    expect(JSON.parse(text.replace(/(colo)u(r)/gi, '$1$2'))).toEqual(publishingInformation.locales['en-US']);
  });

  it('quotes no phrase without the wake word and the invocation name', () => {
    const quoted = `${listing.summary} ${listing.description}`.match(/"[^"]*"/g)!;
    const whole = new RegExp(`^"Alexa, (open|ask) ${model.languageModel.invocationName}`);
    expect(quoted.filter((phrase) => !whole.test(phrase))).toEqual([]);
  });

  it("names no other company's game, and neither do the samples", () => {
    expect(JSON.stringify([listing, model.languageModel.intents])).not.toMatch(OTHERS_TITLES);
  });

  it.each([
    [108, listing.smallIconUri],
    [512, listing.largeIconUri],
  ])('has a PNG icon of %i pixels', (size, uri) => {
    const png = readFileSync(join(ROOT, 'skill-package', uri.replace('file://', '')));
    expect([png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
      'PNG',
      size,
      size,
    ]);
  });

  // The simulator forgives fillers and near misses. Certification wants a sample, word for word.
  it('builds its example phrases from the invocation name and samples', () => {
    const { invocationName, intents } = model.languageModel;
    const samples = intents.flatMap((intent) => intent.samples ?? []);
    const patterns = samples
      .filter((sample) => /^[a-z]/i.test(sample))
      .map((sample) => sample.replace(/\{\w+\}/g, '\\w+'));
    const [launch, ...requests] = listing.examplePhrases;
    expect(launch).toBe(`Alexa, open ${invocationName}`);
    for (const phrase of requests) {
      const words = new RegExp(`^Alexa, ask ${invocationName} (?:to )?(.+)$`).exec(phrase)?.[1] ?? phrase;
      expect([phrase, patterns.some((pattern) => new RegExp(`^${pattern}$`, 'i').test(words))]).toEqual([
        phrase,
        true,
      ]);
    }
  });

  it('has example phrases that play', async () => {
    const [launch, start, best] = await Promise.all(
      listing.examplePhrases.map((phrase) => night.echo(undefined, { locale }).say(phrase)),
    );
    expect(launch!.speech).toMatch(/colou?r code.*\?$/i);
    expect(start!.speech).toMatch(/buttons.*\?$/i);
    expect(best!.speech).toMatch(/best|won/i);
    expect(night.logs.filter(({ level }) => level === 'error')).toEqual([]);
  });
});

describe('the manifest', () => {
  it('has a listing and privacy answers for the same five locales', () => {
    expect(Object.keys(publishingInformation.locales)).toEqual(LOCALES);
    expect(Object.keys(privacyAndCompliance.locales)).toEqual(LOCALES);
    expect(privacyAndCompliance).toMatchObject({
      allowsPurchases: false,
      usesPersonalInfo: true,
      isChildDirected: false,
      isExportCompliant: true,
      containsAds: false,
    });
  });

  it('has testing instructions within the limit', () => {
    expect(publishingInformation.testingInstructions).toMatch(/^.{1,4000}$/s);
    expect(publishingInformation.testingInstructions).not.toMatch(OTHERS_TITLES);
  });

  it('declares screens and optional Echo Buttons, and mentions all the hardware', () => {
    const built = manifestFor(parseSettings({ sms: SMS }));
    expect(built).toEqual(manifest);
    expect(built.apis.custom.interfaces.map(({ type }) => type)).toEqual([
      'ALEXA_PRESENTATION_APL',
      'GAME_ENGINE',
      'GADGET_CONTROLLER',
    ]);
    expect(publishingInformation.gadgetSupport).toMatchObject({
      requirement: 'OPTIONAL',
      minGadgetButtons: 1,
      maxGadgetButtons: 4,
    });
    expect(publishingInformation.locales['en-US'].description).toMatch(
      /phone.*Echo Show.*Echo Buttons are optional/s,
    );
  });

  it.each([
    ['Echo Buttons', { echoButtons: false, sms: SMS }, /button|gadget|GAME_ENGINE/i],
    ['the match queue', { matchmaking: false, sms: SMS }, /stranger|find me a partner/i],
    ['SMS', {}, /text message|carrier|phone number/i],
  ])('has no trace of %s when that is off, and still describes four games', (_, settings, trace) => {
    expect(JSON.stringify(manifest)).toMatch(trace);
    const built = JSON.stringify(manifestFor(parseSettings(settings)));
    expect(built).not.toMatch(trace);
    expect(built).toMatch(/ALEXA_PRESENTATION_APL.*COLOR CODE.*CODE WORDS.*CONVERGENCE.*SECRET AGENTS/);
  });

  it("points to the site's own policy and terms when it has a domain", () => {
    const { locales } = manifestFor(parseSettings({ domain: { name: 'play.example' } })).privacyAndCompliance;
    expect(locales['en-GB']).toEqual({
      privacyPolicyUrl: 'https://play.example/privacy',
      termsOfUseUrl: 'https://play.example/terms',
    });
  });

  it("takes the owner's privacy policy for every locale", () => {
    const privacyPolicyUrl = 'https://example.com/privacy';
    const { locales } = manifestFor(parseSettings({ privacyPolicyUrl })).privacyAndCompliance;
    expect(Object.values(locales)).toEqual(LOCALES.map(() => ({ privacyPolicyUrl })));
  });
});
