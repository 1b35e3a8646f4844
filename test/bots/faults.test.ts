import { describe, expect, test } from 'vitest';
import { IS_WINDOWS } from '../support/platform.ts';
import { runHere } from '../support/run-here.ts';
import { AGAINST, botBox, PROGRAM, program, python, warningsIn } from './support.ts';

const WAITS = Array(4).fill('wait');
const QUICK = { DOD_BOT_SECONDS: '0.5' };
/** Time enough that memory is what runs out. */
const SMALL = { DOD_BOT_MEGABYTES: '120', DOD_BOT_SECONDS: '20' };

/** A module whose function has this as its line 2. */
const module = (body) => `export default () => {\n${body}\nreturn { command: 'WAIT' };\n};`;

/** A bot tells where it is stuck when it is sent a signal, which Windows cannot do. */
const stuck = (message, place) => new RegExp(IS_WINDOWS ? message : `${message}.*\\(${place}\\)$`);

async function expectOneWarning(name, source, warning, env = {}) {
  const { status, lines, stderr } = await runHere(
    botBox({ [name]: source }, env),
    `${AGAINST} ./${name}`,
    WAITS,
  );
  expect({ status, lines }).toEqual({ status: 0, lines: Array(4).fill('You wait') });
  expect(warningsIn(stderr)).toEqual([expect.stringMatching(warning)]);
}

describe('the game goes on, with one warning, when a bot', () => {
  test.each([
    ['throws', 'b.mjs', module('null.x;'), /b.mjs: the bot lost a turn: Cannot read .* \(b.mjs:2\)$/],
    ['throws in CommonJS', 'b.cjs', 'module.exports = () => {\n\nthrow Error("no");\n};', /no \(b.cjs:3\)$/],
    [
      'throws in TypeScript',
      'b.ts',
      `interface A {\n  a: 1;\n}\n${module('throw Error("no" as string);')}`,
      /no \(b.ts:5\)$/,
    ],
    [
      'throws from a timer',
      'b.mjs',
      module('setTimeout(() => { throw Error("boom"); });'),
      /boom.*\(b.mjs:2\)$/,
    ],
    ['changes what it sees', 'b.mjs', 'export default (seen) => { seen.position.x = 0; };', /read only/],
    ['overflows its stack', 'b.mjs', module('(function f() { f(); })();'), /call stack.*\(b.mjs:2\)$/],
    [
      'remembers too much',
      'b.mjs',
      'export default () => ({ command: "MOVE W", memory: "x".repeat(2e6) });',
      /lost a turn: its memory is over 100,000/,
    ],
    ['exits', 'b.mjs', module('process.exit(0);'), /called process.exit.*\(b.mjs:2\)$/],
    ['exits as it loads', 'b.mjs', '\nprocess.exit(3);', /called process.exit.*\(b.mjs:2\)$/],
    [
      'kills itself',
      'b.mjs',
      module('process.kill(process.pid, "SIGKILL");'),
      IS_WINDOWS ? /exited with status 1/ : /killed by SIGKILL/,
    ],
    ['raises', 'b.py', python('print(1 // 0)'), /lost a turn: ZeroDivisionError: .*\(b.py:4\)$/],
    ['raises in a library', 'b.py', python('json.loads("{")'), /JSONDecodeError: .*\(b.py:4\)$/],
    ['is not valid Python', 'b.py', '\ndef (', /SyntaxError: .*\(b.py:2\)$/],
    [
      'dies',
      PROGRAM,
      program("process.stdin.on('data', () => process.stdout.write('WAIT' + os.EOL, () => process.exit(7)))"),
      /exited with status 7/,
    ],
    ['forgets to print', 'b.py', python('pass'), /lost a turn: it printed no answer/],
    ['calls sys.exit', 'b.py', python('sys.exit(1)'), /exited with status 1, and waits from now on/],
    ['answers nonsense', 'b.py', python('print("DANCE")'), /lost a turn: "DANCE" is not a command/],
    [
      'answers broken JSON',
      'b.py',
      python('print({"command": "WAIT"})'),
      /lost a turn: .* is not valid JSON/,
    ],
    ['floods with lines', 'b.py', 'while True: print("noise" * 99)', /printed without end/],
    [
      'floods with answers',
      PROGRAM,
      program("setInterval(() => console.log(('WAIT' + os.EOL).repeat(99)))"),
      /two answers in one turn/,
    ],
    ['floods with one line', 'b.py', 'while True: print("x" * 9999, end="")', /line of over 1,000,000/],
  ])('%s', (_, ...fault) => expectOneWarning(...fault));

  test.each([
    ['loops', 'b.mjs', module('for (;;);'), stuck('thought for over 0.5 seconds', 'b.mjs:\\d')],
    [
      'loops after an await',
      'b.mjs',
      'export default async () => { await 0; for (;;); };',
      /thought for over/,
    ],
    ['loops as it loads', 'b.mjs', '\nfor (;;);', stuck('took over 2.5 seconds to load', 'b.mjs:\\d')],
    ['never finishes loading', 'b.mjs', 'await new Promise(() => {});', /to load/],
    ['hangs', 'b.py', python('while True: pass'), stuck('thought for over', 'b.py:4')],
    [
      'hangs, deaf to signals',
      'b.py',
      'import signal, time\nfor each in signal.SIGINT, signal.SIGTERM: signal.signal(each, signal.SIG_IGN)\ntime.sleep(60)',
      /thought for over/,
    ],
    [
      'floods standard error',
      'b.py',
      python('while True: print("x" * 999, file=sys.stderr)'),
      /thought for over/,
    ],
  ])('%s', (_, ...fault) => expectOneWarning(...fault, QUICK));

  // Each would stop by itself at about 1 GB, so that a broken limit fails the test and spares the machine.
  const hoard = (item) => module(`for (const all = []; all.length < 1000; ) all.push(${item});`);
  // Memory is measured by process group.
  test.skipIf(IS_WINDOWS).each([
    ['arrays', 'b.mjs', hoard('Array(125_000).fill(0.5)')],
    ['Buffers', 'b.mjs', hoard('Buffer.alloc(1e6, 1)')],
    ['one Map', 'b.mjs', module('for (const all = new Map(); all.size < 1e7; ) all.set(all.size, {});')],
    [
      'Buffers as it loads',
      'b.mjs',
      'for (const all = []; all.length < 1000; ) all.push(Buffer.alloc(1e6, 1));',
    ],
    ['Python strings', 'b.py', python('all = ["x" * (10**6 + n) for n in range(1000)]')],
    [
      'a subprocess',
      'b',
      `#!/bin/sh\npython3 -c 'import time; all = "x" * 200_000_000; time.sleep(60)'; exit`,
    ],
  ])('fills memory with %s', (_, name, source) => expectOneWarning(name, source, /used over 120 MB/, SMALL));
});

test.each([
  ['b.mjs', '\nexport default (;', /^.\/b.mjs: the module does not load: .*\(b.mjs:2\)\n$/],
  ['b.cjs', '\nmodule.exports = (;', /does not load: .*\(b.cjs:2\)\n$/],
  ['b.ts', '\nconst a: = 1;', /does not load: .*\(b.ts:2\)\n$/],
  ['b.mjs', '\nthrow Error("early");', /does not load: early \(b.mjs:2\)\n$/],
  ['b.sh', 'echo WAIT', IS_WINDOWS ? /start it from a .bat file/ : /make it executable/],
  ...(IS_WINDOWS
    ? []
    : [['b', '#!/no/such/shell\n', /does not start: the interpreter on its #! line was not found/]]),
])('%s holding %j is refused', async (name, source, message) => {
  expect(await runHere(botBox({ [name]: source }), `${AGAINST} ./${name}`)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

test.each([
  [{ PATH: '/nowhere' }, IS_WINDOWS ? /python was not found/ : /python3 was not found/],
  [{ DOD_BOT_SECONDS: 'soon' }, /DOD_BOT_SECONDS takes a number above 0, not "soon"/],
])('with %j the cause is named', async (env, message) => {
  expect((await runHere(botBox({ 'b.py': '' }, env), `${AGAINST} b.py`)).stderr).toMatch(message);
});
