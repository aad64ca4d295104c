import { createRequire } from 'node:module';
import { UsageError } from './usage-error';

const USAGE = `Usage: color-code [COMMAND]

  serve [--port N] [--data DIR] [--seed N] [--lan]   the virtual Echo and phone pages (default)
  play [--data DIR] [--seed N]                       play in the terminal
  strategy SLOTS COLORS                              Alexa's guesses for every code, as JSON lines
  words                                              the word model, JSON lines in and out`;

type Command = (args: string[]) => Promise<void> | void;

const COMMANDS = ['serve', 'play', 'strategy', 'words'];

/** Each command is the export of the file with its name, and loads only what it uses. */
function load(name: string): Command | undefined {
  if (!COMMANDS.includes(name)) return undefined;
  return (createRequire(__filename)(`./${name}.ts`) as Record<string, Command>)[name];
}

/** dynalite throws a failed write where no caller can catch it, and LevelDB then takes no more until it is reopened. */
function endIfUnsaved({ code, message }: NodeJS.ErrnoException): void {
  if (code !== 'LEVEL_IO_ERROR') return;
  console.error(
    `The games could not be saved (${message}). Free some disk space and start again: every move that was confirmed is kept.`,
  );
  process.exit(1);
}

export async function main(argv: string[]): Promise<void> {
  if (argv.includes('--help') || argv.includes('-h')) return console.log(USAGE);
  const [name = 'serve', ...args] = argv[0]?.startsWith('-') ? ['serve', ...argv] : argv;
  // A reader such as `head` may close the pipe early.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));
  process.on('uncaughtExceptionMonitor', endIfUnsaved);
  try {
    const command = load(name);
    if (!command) throw new UsageError(`There is no command "${name}".\n\n${USAGE}`);
    await command(args);
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    console.error(error.message);
    process.exitCode = 2;
  }
}
