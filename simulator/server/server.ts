import { getRequestListener } from '@hono/node-server';
import { createServer, type Server } from 'node:http';
import { networkInterfaces } from 'node:os';
import { createLiveHandlers } from '../../lambda/phone/live/sockets';
import { WrongCodes } from '../../lambda/phone/wrong-codes';
import { LOCAL_NUMBER } from '../carrier';
import { InputError } from '../errors';
import { listen, LOOPBACK, shutDown } from '../listen';
import { startSimulator, type Simulator, type SimulatorOptions } from '../simulator';
import { createApp } from './app';
import { Gateway } from './gateway';

export interface ServerOptions extends SimulatorOptions {
  port: number;
  lan?: boolean;
}

export interface RunningServer {
  url: string;
  /** Where phones on the same network find the server, under `lan`. */
  lanUrl?: string;
  simulator: Simulator;
  gateway: Gateway;
  close: () => Promise<void>;
}

function lanAddress(): string | undefined {
  const addresses = Object.values(networkInterfaces()).flatMap((each) => each ?? []);
  return addresses.find(({ family, internal }) => family === 'IPv4' && !internal)?.address;
}

async function claimPort(server: Server, { port, lan }: ServerOptions): Promise<number> {
  try {
    return await listen(server, port, lan ? '0.0.0.0' : LOOPBACK);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const trouble = code === 'EADDRINUSE' ? 'is already in use' : `cannot be used (${code})`;
    throw new InputError(`Port ${port} ${trouble}, so choose another with --port.`);
  }
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  // The port comes first, because the skill has to know the address that it tells players.
  const server = createServer();
  const port = await claimPort(server, options);
  const url = `http://${LOOPBACK}:${port}`;
  const address = options.lan ? lanAddress() : undefined;
  const lanUrl = address && `http://${address}:${port}`;
  const deployment = {
    ...options.deployment,
    siteUrl: options.deployment.siteUrl ?? lanUrl ?? url,
    // Real phones must not be told to text a make-believe number.
    smsNumber: options.deployment.smsNumber ?? (options.lan ? undefined : LOCAL_NUMBER),
  };

  const gateway = new Gateway();
  const starting = startSimulator({ ...options, deployment, live: gateway });
  const app = starting.then((simulator) => {
    const wrongCodes = new WrongCodes(simulator.services.now);
    gateway.serve(server, createLiveHandlers(simulator.services, gateway, wrongCodes));
    return createApp(simulator, wrongCodes);
  });
  const listener = getRequestListener(async (request, env) => (await app).fetch(request, env));
  server.on('request', (request, response) => void listener(request, response));
  try {
    await app;
  } catch (error) {
    await shutDown(server);
    throw error;
  }

  const simulator = await starting;
  async function close(): Promise<void> {
    await gateway.close();
    await shutDown(server);
    await simulator.close();
  }
  return { url, lanUrl, simulator, gateway, close };
}
