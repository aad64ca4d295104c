import { setMaxListeners } from 'node:events';
import { Table } from '../../lambda/store/table';
import { tableSettings } from '../../simulator/database';

export const TABLE_NAME = 'color-code';

export const clientFor = (endpoint: string) => tableSettings(endpoint).client;

/** The table as another process would open it, with a cache of its own. */
export const tableAt = (endpoint: string) => new Table(tableSettings(endpoint));

export const noDeadline = new AbortController().signal;
setMaxListeners(0, noDeadline);
