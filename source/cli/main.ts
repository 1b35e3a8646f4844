// The `dod` command: runs a subcommand, reports whatever it throws, and sets the exit status.
import { type Arguments, type CommandName, parseArguments } from './arguments.ts';
import { returnToTypedFolder } from './npm-start.ts';
import { reportError } from './report-error.ts';
import { exitWhenFlushed, guardOutput, print } from './stdio.ts';

/** Each command is loaded only when it is asked for, which keeps start-up short. It returns the exit status. */
const COMMANDS: Record<CommandName, () => Promise<{ run(args: Arguments): Promise<number> }>> = {
  play: () => import('./commands/play.ts'),
  replay: () => import('./commands/replay.ts'),
  resume: () => import('./commands/resume.ts'),
  scores: () => import('./commands/scores.ts'),
  export: () => import('./commands/export.tsx'),
  check: () => import('./commands/check.ts'),
  arena: () => import('./commands/arena.ts'),
  // The server is a bundle of its own, which no other command even reads.
  serve: () => import.meta.importModule(new URL('server.js', import.meta.url).href),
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
