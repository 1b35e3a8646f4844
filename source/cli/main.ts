// The `dod` command: runs a subcommand, reports whatever it throws, and sets the exit status.
import { type Arguments, type CommandName, parseArguments } from './arguments.ts';
import { returnToTypedFolder } from './command-line.ts';
import { exitWhenFlushed, guardOutput, print, reportError } from './stdio.ts';

/** Each command is loaded only when it is asked for, which keeps start-up short. It returns the exit status. */
const COMMANDS: Record<CommandName, () => Promise<{ run(args: Arguments): Promise<number> }>> = {
  play: () => import('./commands/play.ts'),
  puzzle: () => import('./commands/puzzle.ts'),
  replay: () => import('./commands/replay.ts'),
  resume: () => import('./commands/resume.ts'),
  scores: () => import('./commands/scores.ts'),
  check: () => import('./commands/check.ts'),
  arena: () => import('./commands/arena.ts'),
  // These are bundles of their own, which no other command even reads.
  export: () => import.meta.importModule(new URL('export.mjs', import.meta.url).href),
  serve: () => import.meta.importModule(new URL('server.mjs', import.meta.url).href),
};

async function main(): Promise<number> {
  returnToTypedFolder();
  const args = parseArguments(process.argv.slice(2));
  if ('command' in args) return (await COMMANDS[args.command]()).run(args);
  print(args);
  return 0;
}

guardOutput();
process.on('uncaughtException', (thrown) => process.exit(reportError(thrown)));

main().catch(reportError).then(exitWhenFlushed);
