import { parseArgs, type ParseArgsConfig } from 'node:util';

// The SDK is pinned to a release that supports Node 20, so its warning about later ones is only noise.
process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';

/** Reads a command's options. A mistake is reported with its usage. */
export function readFlags<const Options extends ParseArgsConfig['options']>(
  options: Options,
  usage: string,
): ReturnType<typeof parseArgs<{ options: Options }>>['values'] {
  try {
    return parseArgs({ options }).values;
  } catch (cause) {
    throw new Error(`${(cause as Error).message}\n\n${usage}`, { cause });
  }
}
