// What differs between systems, and must not differ for a bot.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { placeIn } from '../../source/cli/bots/traces.ts';
import { findPython } from '../../source/cli/bots/windows.ts';
import { CLI, sandbox, words } from '../support/cli.ts';
import { IS_WINDOWS } from '../support/platform.ts';
import { runHere } from '../support/run-here.ts';
import { AGAINST, botBox, isRunning, PROGRAM, PYTHON, program, python, script } from './support.ts';

const POLLING = { timeout: 30_000 };
const WEST = program("process.stdin.on('data', () => console.log('MOVE W'))");

test.each(['b.py', PROGRAM])(
  'the Python in %s reads and prints UTF-8, whatever the code page',
  async (name) => {
    const files = {
      'b.py': python(
        'print("Épée 宝", len(open("name.txt").read()), file=sys.stderr)',
        'print("WAIT", flush=True)',
      ),
      [PROGRAM]: script(`${PYTHON} b.py`),
      'name.txt': 'Épée',
    };
    const box = botBox(files, { LC_ALL: 'C', PYTHONUTF8: '0', PYTHONIOENCODING: 'cp1252' });
    expect((await runHere(box, `${AGAINST} ./${name}`, ['wait'])).stderr).toBe('Épée 宝 4\n');
  },
);

test('a script’s name is never taken for commands', async () => {
  const name = `./É (a) & echo 100% !PATH! ^;$PATH/${PROGRAM}`;
  const { stderr, lines } = await runHere(
    botBox({ [name]: WEST }),
    [...words(AGAINST), name],
    ['wait', 'wait'],
  );
  expect({ stderr, last: lines.at(-1) }).toEqual({ stderr: '', last: 'LOSE' });
});

test('a script is a contest’s entry', async () => {
  const box = botBox({
    [`class/ada/${PROGRAM.replace('b', 'pilot')}`]: program(
      "process.stdin.on('data', () => console.log('MOVE E'))",
    ),
  });
  const { stdout } = await runHere(box, 'arena --entries class --map lane.txt --games 1 --json');
  expect(JSON.parse(stdout)).toMatchObject({ entrant: 'ada', errors: 0 });
});

test.runIf(IS_WINDOWS).each([
  ['b.exe', 'the program does not start'],
  ['%PATH%.bat', 'between % signs'],
])('on Windows, a file of text called %s is refused', async (name, message) => {
  expect(await runHere(botBox({ [name]: 'text' }), `${AGAINST} ${name}`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(message),
  });
});

describe('what a bot starts is ended', () => {
  const startChild = `__import__("subprocess").Popen([${JSON.stringify(process.execPath)}, "child.cjs"])`;
  const files = {
    // It gives up by itself, so that a failing test leaves nothing running.
    'child.cjs': `require('node:fs').writeFileSync('pid', process.pid + '\\n'); setTimeout(() => {}, 60_000);`,
    'b.py': python(startChild, 'print("WAIT")'),
    'exits.py': python(
      `if turn["memory"]: sys.exit()`,
      startChild,
      `print('{"command": "WAIT", "memory": 1}')`,
    ),
    'b.cjs': `module.exports = () => {
      require('node:child_process').exec('"' + process.execPath + '" child.cjs');
      return { command: 'WAIT' };
    };`,
    [PROGRAM]: script(`${PYTHON} -u b.py`),
  };

  async function withChild(name) {
    const box = botBox(files, { DOD_BOT_SECONDS: '30' });
    const game = spawn(process.execPath, [CLI, ...words(`${AGAINST} ./${name}`)], {
      cwd: box.home,
      env: box.env,
    });
    const exited = once(game, 'exit');
    onTestFinished(async () => {
      game.kill('SIGKILL');
      await exited;
    });
    game.stdin.write('wait\n');
    const written = () => (existsSync(box.path('pid')) ? readFileSync(box.path('pid'), 'utf8') : '');
    await expect.poll(written, POLLING).toContain('\n');
    const pid = Number(written());
    expect(isRunning(pid)).toBe(true);
    return { game, expectEnded: () => expect.poll(() => isRunning(pid), POLLING).toBe(false) };
  }

  test.each(['b.py', 'b.cjs', PROGRAM])('when the game with %s ends', async (name) => {
    const { game, expectEnded } = await withChild(name);
    game.stdin.end();
    await expectEnded();
  });

  test.each(['b.py', 'b.cjs', PROGRAM])('when the game with %s is killed', async (name) => {
    const { game, expectEnded } = await withChild(name);
    game.kill('SIGKILL');
    await expectEnded();
  });

  test('when Python exits', async () => {
    const { game, expectEnded } = await withChild('exits.py');
    game.stdin.write('wait\n');
    await expectEnded();
  });
});

test.each([
  [['a/py.exe', 'b/python.exe'], 'b/python.exe'],
  [['a/notes.txt', 'b/py.exe'], 'b/py.exe'],
  [['WindowsApps/python.exe', 'b/py.exe'], 'b/py.exe'],
])('on Windows, among %j Python is %s', (names, wanted) => {
  const box = sandbox(Object.fromEntries(names.map((name) => [name, ''])));
  expect(findPython(names.map((name) => box.path(name, '..')).join(delimiter))).toBe(box.path(wanted));
});

test.each([
  ['Python312/Lib/json/decoder.py', 'b.py:4'],
  ['mine/Lib/helper.py', 'helper.py:9'],
])('a fault inside %s is placed at %s', (inner, place) => {
  const box = sandbox({ 'Python312/Lib/os.py': '' });
  expect(placeIn(`  File "${box.path('b.py')}", line 4\n  File "${box.path(inner)}", line 9\n`)).toBe(place);
});
