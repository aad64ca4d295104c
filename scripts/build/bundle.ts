import { build } from 'esbuild';
import { copyFileSync, mkdirSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ESBUILD_OPTIONS } from './esbuild-options';

/** Writes index.js, with every data file under the entry point's folder in data/ beside it. */
export async function bundle(sourceDir: string, entryPoint: string, outDir: string): Promise<void> {
  await build({
    ...ESBUILD_OPTIONS,
    entryPoints: [join(sourceDir, entryPoint)],
    outfile: join(outDir, 'index.js'),
  });
  mkdirSync(join(outDir, 'data'), { recursive: true });
  for (const [name, path] of dataFiles(sourceDir)) copyFileSync(path, join(outDir, 'data', name));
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
