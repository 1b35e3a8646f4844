import { vi } from 'vitest';
import { parseArguments } from '../../source/cli/arguments.ts';
import { run as arena } from '../../source/cli/commands/arena.ts';
import { run as check } from '../../source/cli/commands/check.ts';
import { run as exportRecording } from '../../source/cli/commands/export.ts';
import { run as play } from '../../source/cli/commands/play.ts';
import { print, reportError } from '../../source/cli/stdio.ts';
import { words } from './cli.ts';

/** `check` and `play` are here only to be refused: once under way, they take over the process's streams. */
const COMMANDS = { arena, check, export: exportRecording, play };

async function dod(argv) {
  const args = parseArguments(argv);
  if ('command' in args) return COMMANDS[args.command](args);
  print(args);
  return 0;
}

/** As a sandbox's `run`, but in this process. That spares most of the cost, which is to load and compile the program. */
export async function runHere(box, args) {
  const output = { stdout: '', stderr: '' };
  const spies = ['stdout', 'stderr'].map((name) =>
    vi.spyOn(process[name], 'write').mockImplementation((text) => {
      output[name] += text;
      return true;
    }),
  );
  const folder = process.cwd();
  process.chdir(box.home);
  vi.stubEnv('DOD_HOME', box.home).stubEnv('NO_COLOR', undefined);
  try {
    const status = await dod(words(args)).catch(reportError);
    return { status, ...output, lines: output.stdout.split('\n').slice(0, -1) };
  } finally {
    vi.unstubAllEnvs();
    process.chdir(folder);
    for (const spy of spies) spy.mockRestore();
  }
}
