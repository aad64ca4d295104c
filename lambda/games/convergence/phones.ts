import * as z from 'zod/mini';
import { integerField, nameField, parsed, textField, type Parsed } from '../../game/fields';
import { LONGEST_WORD, MOST_PLAYERS, MOST_ROUNDS, type Move, type Settings } from './rules/types';

const round = z.optional(integerField(1, MOST_ROUNDS + 1));
const SETTINGS = z.object({ players: z.optional(integerField(2, MOST_PLAYERS)) });
const SEAT = z.object({ type: z.catch(z.literal('sit'), 'sit'), name: nameField() });
const MOVE = z.discriminatedUnion('type', [
  z.object({ type: z.literal('sit'), name: nameField() }),
  z.object({ type: z.literal('word'), word: textField(LONGEST_WORD), round }),
  z.object({ type: z.literal('vote'), counts: z.boolean(), round }),
  z.object({ type: z.enum(['fresh-start', 'leave']) }),
]);

export function parseSettings(json: unknown, current: Settings = { way: 'apart' }): Parsed<Settings> {
  const sent = parsed(SETTINGS, json ?? {});
  if ('problem' in sent) return sent;
  const { players = current.players } = sent.value;
  // A group has no side for an Echo.
  const way = players !== undefined && players > 2 && current.way === 'apart' ? 'phones' : current.way;
  return { value: { ...current, way, players } };
}

export const parseSeat = (json: unknown): Parsed<Move> => parsed<Move>(SEAT, json);
export const parseMove = (json: unknown): Parsed<Move> => parsed<Move>(MOVE, json);
