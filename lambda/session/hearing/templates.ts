import { lazyEach } from '../../core/lazy';

/** A sample template as a tree: "(a|b)" is a choice, "[a|b]" an optional one and "{name}" a slot. They nest. */
export type Part<Word> = Word | { slot: string } | { choices: Part<Word>[][] };

const MARKS = { '(': 'choice', '[': 'option', '|': 'or', ')': 'end', ']': 'end' } as const;

export interface Piece {
  kind: 'word' | 'slot' | (typeof MARKS)[keyof typeof MARKS];
  /** A word, or a slot's name. */
  text: string;
}

const pieceOf = lazyEach((text: string): Piece => {
  if (Object.hasOwn(MARKS, text)) return { kind: MARKS[text as keyof typeof MARKS], text };
  return text.startsWith('{') ? { kind: 'slot', text: text.slice(1, -1) } : { kind: 'word', text };
});

export const piecesOf = (template: string): Piece[] =>
  template.match(/[()[\]|]|[^\s()[\]|]+/g)?.map(pieceOf) ?? [];

export function treeOf<Word>(pieces: Piece[], wordOf: (text: string) => Word): Part<Word>[] {
  const rest = pieces.values();
  const choicesUpToEnd = (): Part<Word>[][] => {
    const choices: Part<Word>[][] = [[]];
    for (const { kind, text } of rest) {
      if (kind === 'end') break;
      const parts = choices.at(-1) ?? [];
      if (kind === 'or') choices.push([]);
      else if (kind === 'choice') parts.push({ choices: choicesUpToEnd() });
      else if (kind === 'option') parts.push({ choices: [[], ...choicesUpToEnd()] });
      else parts.push(kind === 'slot' ? { slot: text } : wordOf(text));
    }
    return choices;
  };
  const [parts = [], other] = choicesUpToEnd();
  if (other) throw new Error(`A "|" is outside any brackets in: ${pieces.map(({ text }) => text).join(' ')}`);
  return parts;
}

/**
 * The highest sum of its words' and slots' worths that any sentence of a template has. A piece worth -Infinity rules
 * its sentences out. This needs no tree, since a cold start can't wait for a thousand of those.
 */
export function bestTotal(pieces: Piece[], worthOf: (piece: Piece) => number): number {
  const open: { before: number; best: number }[] = [];
  let total = 0;
  for (const piece of pieces) {
    const { kind } = piece;
    const group = open.at(-1);
    if (!group && total === -Infinity) break;
    if (kind === 'word' || kind === 'slot') total += total === -Infinity ? 0 : worthOf(piece);
    else if (kind === 'choice' || kind === 'option')
      open.push({ before: total, best: kind === 'option' ? total : -Infinity });
    else if (group) {
      group.best = Math.max(group.best, total);
      total = kind === 'or' ? group.before : group.best;
      if (kind === 'end') open.pop();
    }
  }
  return total;
}

/** Every sentence that a template stands for. */
export function expand(template: string): string[] {
  const sentencesOf = (parts: Part<{ word: string }>[]): string[] =>
    parts.reduce(
      (starts, part) => {
        const ends =
          'choices' in part
            ? part.choices.flatMap(sentencesOf)
            : ['word' in part ? part.word : `{${part.slot}}`];
        return starts.flatMap((start) => ends.map((end) => `${start} ${end}`.trim()));
      },
      [''],
    );
  return [...new Set(sentencesOf(treeOf(piecesOf(template), (word) => ({ word }))))];
}
