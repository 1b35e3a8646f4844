import { execFileSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { attempt } from 'es-toolkit';
import { findPython } from '../../source/cli/bots/windows.ts';
import { sandbox } from '../support/cli.ts';
import { IS_WINDOWS } from '../support/platform.ts';

/** The bot is two steps east of the player, and the exit beyond it. */
const LANE = 'name Lane\nwin 0\nP.B.E';
export const AGAINST = 'play --map lane.txt --seed 1 --bot';

/** A sandbox with the lane in it, in which any file with a #! line is executable. */
export function botBox(files, env = {}) {
  const box = sandbox({ 'lane.txt': LANE, ...files });
  for (const [name, text] of Object.entries(files))
    if (text.startsWith('#!')) chmodSync(box.path(name), 0o755);
  Object.assign(box.env, env);
  return box;
}

/** Without the turn and seed that end each. */
export const warningsIn = (stderr) =>
  stderr.match(/^warning: .*/gm)?.map((line) => line.replace(/, on turn \d+ of seed 1$/, '')) ?? [];

/** A Python program that runs these lines for each `turn`. The first of them is line 4. */
export const python = (...lines) =>
  [
    'import json, sys',
    'for line in sys.stdin:',
    '    turn = json.loads(line)',
    ...lines.map((line) => `    ${line}`),
    '',
  ].join('\n');

export const PYTHON = IS_WINDOWS ? `"${findPython()}"` : 'python3';

/** A name for a `script` or a `program`. */
export const PROGRAM = IS_WINDOWS ? 'b.bat' : 'b';

/** A shell script, or on Windows a batch file, of one command. */
export const script = (command) => (IS_WINDOWS ? command : `#!/bin/sh\n${command}`);

/** A script that runs one line of JavaScript, which may have no double quotes. */
export const program = (code) => script(`"${process.execPath}" -e "${code}"`);

/** A dead process that nobody has waited for yet is not running. */
export const isRunning = (pid) =>
  IS_WINDOWS
    ? !attempt(() => process.kill(pid, 0))[0]
    : new RegExp(`^ *${pid} +[^Z ]`, 'm').test(
        execFileSync('ps', ['-A', '-o', 'pid=,stat='], { encoding: 'utf8' }),
      );
