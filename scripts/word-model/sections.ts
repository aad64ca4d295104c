/** Each row is a word's links, as the linked word's number and a byte. */
export function packLinks(rows: (readonly [number, number])[][]): ArrayBufferView[] {
  let end = 0;
  return [
    Uint32Array.from([0, ...rows.map((row) => (end += row.length))]),
    Uint16Array.from(rows.flat(), ([target]) => target),
    Uint8Array.from(rows.flat(), ([, weight]) => weight),
  ];
}

/** A file as lambda/words/meaning/model-file.ts reads it. */
export function packSections(sections: ArrayBufferView[]): Buffer {
  return Buffer.concat(
    sections.map(({ buffer, byteOffset, byteLength }) => {
      const section = Buffer.alloc(4 + 4 * Math.ceil(byteLength / 4));
      section.writeUInt32LE(byteLength);
      section.set(new Uint8Array(buffer, byteOffset, byteLength), 4);
      return section;
    }),
  );
}
