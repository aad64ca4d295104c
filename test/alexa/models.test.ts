import { readFileSync } from 'node:fs';
import { allGames } from '../../lambda/games/registry';
import { declaredIntents, interactionModel, modelPath } from '../../scripts/models/interaction-model';
import { expand } from '../../lambda/session/hearing/templates';
import { LOCALES } from '../../simulator/protocol';

test.each(LOCALES)(
  'the committed %s model matches the declarations (mend with: npm run models)',
  (locale) => {
    expect(readFileSync(modelPath(locale), 'utf8') === interactionModel(locale)).toBe(true);
  },
);

test('a template stands for every choice, nested or optional', () => {
  expect(expand('[i] (say|pick [up]) {word}').sort()).toEqual(
    [
      'say {word}',
      'pick {word}',
      'pick up {word}',
      'i say {word}',
      'i pick {word}',
      'i pick up {word}',
    ].sort(),
  );
});

// A published model lags the code by a certification.
test('every intent of the released model is still declared', () => {
  const released = readFileSync(`${__dirname}/released-intents.txt`, 'utf8').trim().split('\n');
  expect(declaredIntents(allGames()).map(([name]) => name)).toEqual(expect.arrayContaining(released));
});
