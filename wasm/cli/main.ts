#!/usr/bin/env node
// The `credence` command.
import { createRequire } from 'node:module';
import { Command, CommanderError } from 'commander';
import { describeError } from '../bindings/engine/errors.js';
import { authorshipCommands } from './commands/authorship/index.js';
import { classifyCommands } from './commands/classify/index.js';
import { featuresCommand } from './commands/crawl/features.js';
import { labelCommands } from './commands/labels/index.js';
import { selectCommands } from './commands/select.js';
import { serveCommand } from './commands/serve.js';
import { tableCommands } from './commands/tables.js';
import { printable } from './terminal.js';

const EXIT = { fault: 1, badInput: 2 };

const { version } = createRequire(import.meta.url)('../../package.json') as { version: string };
const program = new Command('credence')
  .description('Fuse labels, classify web spam and verify authorship, on this computer.')
  .version(version)
  .exitOverride()
  .configureOutput({
    outputError: (message, write) => {
      write(printable(message));
    },
  });
const commands = [
  serveCommand(),
  ...tableCommands(),
  ...labelCommands(),
  ...selectCommands(),
  ...classifyCommands(),
  ...authorshipCommands(),
  featuresCommand(),
];
for (const command of commands) program.addCommand(command.copyInheritedSettings(program));

/** The flag that settles an error, if the command that ran has it. */
function hint(option: string | undefined): string {
  const command = commands.find((it) => it.name() === program.args[0]);
  const flag = command?.options.find((it) => it.attributeName() === option)?.long;
  return flag ? ` (${flag})` : '';
}

// A reader such as `head` may leave before the output ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  process.exit(error.code === 'EPIPE' ? 0 : EXIT.fault);
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT.badInput;
  } else {
    const { code, message, option } = describeError(error);
    const fault = code === 'internal';
    console.error(printable(`${fault ? 'internal error' : 'error'}: ${message}${hint(option)}`));
    process.exitCode = fault ? EXIT.fault : EXIT.badInput;
  }
}
