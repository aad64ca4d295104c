import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import * as z from 'zod/mini';
import { integerField, textField } from '../game/fields';
import { fetchMaterial } from '../play/materials';
import { deleteWordList, MOST_WORD_LISTS, saveWordList, wordListNames } from '../play/word-lists';
import { isCommandWord } from '../words/command-words';
import { DECK_NAMES } from '../words/deck-names';
import { lossesOf, previewDeck, readDeck, textOfFile } from '../words/lists';
import { LONGEST_LIST_NAME, readListName } from '../words/lists/list-name';
import { LARGEST_LIST_FILE, MOST_COLUMNS, type DeckReport } from '../words/lists/types';
import { wordKey } from '../words/normalize';
import { isOffensive } from '../words/safety';
import { findSeat } from './admission';
import { HttpError, valueOf } from './errors';
import { fieldsOf, jsonOf, type WebContext, type WebEnv } from './request';

function notLinked(): HttpError {
  return new HttpError(
    403,
    'not-linked',
    'Only a linked phone can use your decks. Tell Alexa: link my phone.',
  );
}

async function ownerOf(context: WebContext): Promise<string> {
  const { stored, member } = await findSeat(context, 'read');
  if (!member.linked || stored.value.owner === undefined) throw notLinked();
  return stored.value.owner;
}

function nameOf(context: WebContext): string {
  return valueOf(readListName(context.req.param('name') ?? ''));
}

function newNameOf(context: WebContext): string {
  const name = nameOf(context);
  if (DECK_NAMES.some((builtIn) => builtIn === wordKey(name)))
    throw new HttpError(409, 'name-taken', `There is a built-in deck called ${name}. Choose another name.`);
  if (isCommandWord(name) || isOffensive(name))
    throw new HttpError(400, 'bad-name', "Alexa can't use that name. Choose another.");
  return name;
}

function sendNames(context: WebContext, decks: string[] | undefined, more: object = {}): Response {
  if (!decks) throw notLinked();
  return context.json({ decks, ...more });
}

const LIST = {
  words: z.string(),
  column: z.optional(
    z.union(
      [z.literal('all'), integerField(1, MOST_COLUMNS)],
      `must be "all" or a whole number from 1 to ${MOST_COLUMNS}.`,
    ),
  ),
  keepFirstRow: z.optional(z.boolean()),
};

function deckIn(json: unknown, read: typeof readDeck): DeckReport {
  const { words, ...choices } = fieldsOf(json, LIST);
  const deck = read(words, choices);
  if ('problem' in deck) throw new HttpError(400, 'bad-deck', deck.problem);
  return deck;
}

/** What a reply to a deal adds, when the list pasted into its settings was not all taken. */
export function pastedLosses(json: unknown): object {
  const { words } = (json as { settings?: { words?: unknown } }).settings ?? {};
  const deck = typeof words === 'string' ? readDeck(words) : undefined;
  return deck && 'words' in deck ? lossesOf(deck) : {};
}

/** The one route whose body may pass the usual limit. */
export const UPLOAD_PATH = '/api/decks/text';

/** Reading a list for the editor. These need no token, and keep nothing. */
export function listRoutes(): Hono<WebEnv> {
  const limitFile = bodyLimit({
    maxSize: LARGEST_LIST_FILE,
    onError: () => {
      throw new HttpError(413, 'too-large', 'That file is too large to be a list of words.');
    },
  });
  return new Hono<WebEnv>()
    .post(UPLOAD_PATH, limitFile, async (context) =>
      context.json({ text: valueOf(textOfFile(new Uint8Array(await context.req.arrayBuffer()))) }),
    )
    .post('/api/decks/preview', async (context) => {
      const deck = deckIn(await jsonOf(context), previewDeck);
      return context.json({ ...deck, count: deck.dealt.length });
    });
}

/** The decks of the account that opened a room, for a phone that it has linked. */
export function deckRoutes(): Hono<WebEnv> {
  const app = new Hono<WebEnv>();

  app.get('/', async (context) =>
    sendNames(context, await wordListNames(context.var.job, await ownerOf(context))),
  );

  app.get('/:name', async (context) => {
    const [owner, name] = [await ownerOf(context), nameOf(context)];
    const words = await fetchMaterial(context.var.job, owner, { kind: 'word-list', name });
    if (!words) throw new HttpError(404, 'no-such-deck', `You have no deck called ${name}.`);
    return context.json({ name, words });
  });

  app.put('/:name', async (context) => {
    const json = await jsonOf(context);
    const [owner, name] = [await ownerOf(context), newNameOf(context)];
    const deck = deckIn(json, readDeck);
    const { replaces } = fieldsOf(json, { replaces: z.optional(textField(LONGEST_LIST_NAME)) });
    const oldName = replaces && valueOf(readListName(replaces));
    const names = await saveWordList(context.var.job, owner, name, deck.words, oldName);
    if (names && !names.includes(name))
      throw new HttpError(409, 'too-many-decks', `You can keep ${MOST_WORD_LISTS} decks. Delete one first.`);
    const renamed = names && oldName !== undefined && oldName !== name;
    return sendNames(
      context,
      renamed ? await deleteWordList(context.var.job, owner, oldName) : names,
      lossesOf(deck),
    );
  });

  app.delete('/:name', async (context) =>
    sendNames(context, await deleteWordList(context.var.job, await ownerOf(context), nameOf(context))),
  );

  return app;
}
