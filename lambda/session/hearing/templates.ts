/** A sample template as a tree: "(a|b)" is a choice, "[a|b]" an optional one and "{name}" a slot. They nest. */
export type Part<Word> = Word | { slot: string } | { choices: Part<Word>[][] };

export function parseTemplate<Word>(template: string, wordsOf: (text: string) => Word[]): Part<Word>[] {
  const pieces = template.split(/([()[\]|]|\{\w+\})/).values();
  const choicesUpToClose = (): Part<Word>[][] => {
    const choices: Part<Word>[][] = [[]];
    for (
      let piece = pieces.next().value;
      piece !== undefined && piece !== ')' && piece !== ']';
      piece = pieces.next().value
    ) {
      const parts = choices.at(-1) ?? [];
      if (piece === '|') choices.push([]);
      else if (piece === '(') parts.push({ choices: choicesUpToClose() });
      else if (piece === '[') parts.push({ choices: [[], ...choicesUpToClose()] });
      else if (piece.startsWith('{')) parts.push({ slot: piece.slice(1, -1) });
      else if (piece.trim()) parts.push(...wordsOf(piece.trim()));
    }
    return choices;
  };
  return [{ choices: choicesUpToClose() }];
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
  return [
    ...new Set(sentencesOf(parseTemplate(template, (text) => text.split(' ').map((word) => ({ word }))))),
  ];
}
