import { Hono } from 'hono';
import * as z from 'zod/mini';
import { fetchMaterial } from '../play/materials';
import { deleteWordList, MOST_WORD_LISTS, saveWordList, wordListNames } from '../play/word-lists';
import { isCommandWord } from '../words/command-words';
import { DECK_NAMES } from '../words/deck-names';
import { readListName } from '../words/list-name';
import { wordKey } from '../words/normalize';
import { isOffensive } from '../words/safety';
import { readWordList } from '../words/word-list';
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

function sendNames(context: WebContext, decks: string[] | undefined): Response {
  if (!decks) throw notLinked();
  return context.json({ decks });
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
    const list = readWordList(fieldsOf(json, { words: z.string() }).words);
    if ('problem' in list) throw new HttpError(400, 'bad-deck', list.problem);
    const names = await saveWordList(context.var.job, owner, name, list.words);
    if (names && !names.includes(name))
      throw new HttpError(409, 'too-many-decks', `You can keep ${MOST_WORD_LISTS} decks. Delete one first.`);
    return sendNames(context, names);
  });

  app.delete('/:name', async (context) =>
    sendNames(context, await deleteWordList(context.var.job, await ownerOf(context), nameOf(context))),
  );

  return app;
}
