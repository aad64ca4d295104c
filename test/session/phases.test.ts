import { readFileSync } from 'node:fs';
import { IN_ANY_PHASE, PHASES } from '../../lambda/session/phases';

const node = (phase: string) => phase.replace('-', '_');

function edgesFrom(from: string, inputs: typeof IN_ANY_PHASE) {
  return Object.keys(PHASES).flatMap((to) => {
    const names = Object.entries(inputs).flatMap(([name, { leadsTo }]) =>
      leadsTo.some((phase) => phase === to) ? name : [],
    );
    return names.length > 0 ? `${node(from)} --> ${node(to)}: ${names.join(', ')}` : [];
  });
}

test('the drawing in docs/architecture.md is the table of phases', () => {
  const page = readFileSync(`${__dirname}/../../docs/architecture.md`, 'utf8');
  const [, drawing] = /stateDiagram-v2\n([^`]*)```/.exec(page)!;
  expect(drawing!.trim().split(/\n\s*/)).toEqual([
    '[*] --> menu',
    ...Object.entries(PHASES).flatMap(([phase, { inputs }]) => edgesFrom(phase, inputs)),
    ...edgesFrom('any', IN_ANY_PHASE),
  ]);
});
