import { copyFileSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { build, type Plugin } from 'rolldown';

/**
 * Writes index.js and the files that it loads later, with every data file under the entry point's folder in data/ beside them.
 * Every Lambda bundle is made this way, the benchmark's floor too.
 */
export async function bundle(sourceDir: string, entryPoint: string, outDir: string): Promise<void> {
  const entry = join(sourceDir, entryPoint);
  rmSync(outDir, { recursive: true, force: true });
  await build({
    input: { index: entry },
    platform: 'node',
    // The AWS SDK shakes down only from its ES modules. Without this, bundling doesn't speed up a cold start.
    resolve: { mainFields: ['module', 'main'] },
    // Lambda runs Node 24, but tests and benchmarks load the same files on the oldest Node that we support.
    transform: { target: 'node20' },
    plugins: [splitAtRequire(sourceDir, entry)],
    preserveEntrySignatures: 'allow-extension',
    output: {
      dir: outDir,
      format: 'cjs',
      minify: true,
      // One character outside ASCII makes Node decode the file slowly, and hold it at two bytes a character.
      charset: 'ascii',
      // For reading a logged stack trace. Node loads a map only when asked to.
      sourcemap: true,
      sourcemapExcludeSources: true,
    },
  });
  mkdirSync(join(outDir, 'data'));
  for (const [name, path] of dataFiles(sourceDir)) copyFileSync(path, join(outDir, 'data', name));
}

/**
 * Node parses all of a file, run or not, so what our code requires lazily gets a file of its own.
 * A bundler does that by itself only for import(), and the session can't wait for a promise.
 * What they share is exported only once its file has loaded, so the entry point, which may ask for a game, stays out of it.
 */
function splitAtRequire(sourceDir: string, entry: string): Plugin {
  const atStart = new Set([entry]);
  return {
    name: 'split-at-require',
    async resolveId(source, importer, { kind }) {
      if (kind !== 'require-call' || importer?.includes('node_modules')) return null;
      const id = (await this.resolve(source, importer))?.id ?? source;
      const fileName = `${relative(sourceDir, id)
        .replace(/(\Windex)?\.ts$/, '')
        .replace(/\W+/g, '-')}.js`;
      this.emitFile({ type: 'chunk', id, fileName });

      return { id: `./${fileName}`, external: true };
    },
    buildEnd() {
      for (const id of atStart)
        for (const next of this.getModuleInfo(id)?.importedIds ?? []) atStart.add(next);
    },
    // Otherwise all that two of those files share would be a small file too, and each file costs time.
    outputOptions: (options) => ({
      ...options,
      codeSplitting: { groups: [{ name: 'start', test: (id) => id !== entry && atStart.has(id) }] },
    }),
  };
}

/** Modules read join(__dirname, 'data', NAME). Bundled, they share one __dirname, so names must differ. */
function dataFiles(sourceDir: string): Map<string, string> {
  const files = new Map<string, string>();
  for (const entry of readdirSync(sourceDir, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile() || basename(entry.parentPath) !== 'data') continue;
    const path = join(entry.parentPath, entry.name);
    const twin = files.get(entry.name);
    if (twin) throw new Error(`${twin} and ${path} would overwrite each other in a bundle. Rename one.`);
    files.set(entry.name, path);
  }
  return files;
}
