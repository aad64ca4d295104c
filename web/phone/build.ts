import { build } from 'esbuild';
import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Pages } from '../../lambda/phone/app';
import { renderDocuments, type Document } from './documents';

const APP = '<div id="app"></div><noscript>This game needs JavaScript.</noscript>';

function html(names: string[], document?: Document): string {
  const path = (extension: string): string => `/phone/${names.find((name) => name.endsWith(extension))}`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<title>${document ? `${document.title} · ` : ''}Color Code</title>
<link rel="icon" href="${path('.svg')}">
<link rel="stylesheet" href="${path('.css')}">
${document ? '' : `<script defer src="${path('.js')}"></script>`}
</head>
<body>${document?.body ?? APP}</body>
</html>
`;
}

/** The phone pages, in memory. */
export async function bundlePages(contactEmail?: string | null): Promise<Pages> {
  const { outputFiles } = await build({
    entryPoints: [join(__dirname, 'main.tsx'), join(__dirname, '../design/icon.svg')],
    entryNames: '[name]-[hash]',
    outdir: 'phone',
    publicPath: '/phone',
    loader: { '.woff2': 'file', '.svg': 'copy' },
    jsx: 'automatic',
    jsxImportSource: 'preact',
    tsconfigRaw: {},
    // Guests bring whatever phone they have.
    target: ['es2020', 'safari15', 'chrome90'],
    bundle: true,
    minify: true,
    write: false,
    logLevel: 'warning',
  });
  const files = new Map(outputFiles.map(({ path, contents }) => [basename(path), contents]));
  const names = [...files.keys()];
  for (const document of renderDocuments(contactEmail))
    files.set(`${document.name}.html`, Buffer.from(html(names, document)));
  return files.set('index.html', Buffer.from(html(names)));
}

export async function buildPages(outDir: string, contactEmail?: string | null): Promise<void> {
  mkdirSync(outDir, { recursive: true });
  for (const [name, contents] of await bundlePages(contactEmail)) writeFileSync(join(outDir, name), contents);
}
