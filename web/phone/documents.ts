import { Marked } from 'marked';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const DOCUMENTS = {
  privacy: { title: 'Privacy policy', source: 'PRIVACY.md' },
  terms: { title: 'Terms of use', source: 'TERMS.md' },
};

export interface Document {
  name: string;
  title: string;
  body: string;
}

/** The privacy policy and the terms as plain HTML, since Amazon's and the carriers' checks may run no script. */
export function renderDocuments(contactEmail?: string | null): Document[] {
  const contact = contactEmail
    ? `Write to <${contactEmail}>.`
    : 'Write to the publisher named on the Color Code page of the Alexa Skills Store.';
  const links = Object.entries(DOCUMENTS).map(([name, { title }]) => `[${title}](/${name})`);
  const ending = `## Contact\n\n${contact}\n\n${['[Play](/join)', ...links].join(' · ')}`;
  return Object.entries(DOCUMENTS).map(([name, { title, source }]) => {
    const text = readFileSync(join(__dirname, '../..', source), 'utf8');
    const html = new Marked().parse(`${text}\n${ending}`, { async: false });
    return { name, title, body: `<main class="page document">\n${html}</main>` };
  });
}
