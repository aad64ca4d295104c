import { nameKey } from '../words/normalize';
import { closeMatch, sameWord } from '../words/same-word';

/** A whole name first. Then any part of one, or one that sounds the same, since a spoken name has no spelling. */
export function playersCalled<Named extends { name: string }>(players: Named[], name: string): Named[] {
  const key = nameKey(name);
  const tests: ((full: string) => boolean)[] = [
    (full) => nameKey(full) === key,
    (full) => full.split(' ').some((part) => [key, key.replace(/s$/, '')].includes(nameKey(part))),
    (full) => sameWord(full, name, { spoken: true }) || closeMatch(name, full),
  ];
  return (
    tests.map((fits) => players.filter((player) => fits(player.name))).find(({ length }) => length > 0) ?? []
  );
}
