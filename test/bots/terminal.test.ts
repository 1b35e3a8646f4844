import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { launchHere } from '../support/run-here.ts';
import { KEY, launch } from '../support/terminal.ts';
import { AGAINST, botBox, isRunning, python } from './support.ts';

/** Longer than any test, so that only Ctrl-C or a signal can end the wait. */
const PATIENT = { DOD_BOT_SECONDS: '600' };
const POLLING = { timeout: 20_000 };

/** Each writes down the ids of its processes, and then spins. */
const SPINNERS = {
  'b.mjs': `import { writeFileSync } from 'node:fs';
    export default () => { console.log('thinking'); writeFileSync('pids', process.pid + '\\n'); for (;;); };`,
  'loading.mjs': `(await import('node:fs')).writeFileSync('pids', process.pid + '\\n'); for (;;);`,
  'b.sh': '#!/bin/sh\nread line; trap "" INT HUP TERM; sleep 600 & echo $$ $! > pids; wait',
};

async function spinning(args, prompt, keys) {
  const box = botBox(SPINNERS, PATIENT);
  const game = launch(args, { box });
  if (prompt) {
    await game.sees(prompt);
    game.type(keys);
  }
  const written = () => (existsSync(box.path('pids')) ? readFileSync(box.path('pids'), 'utf8') : '');
  await expect.poll(written, POLLING).toContain('\n');
  const pids = written().trim().split(' ');
  expect(pids.filter(isRunning)).toEqual(pids);
  return { ...game, expectNoneLeft: () => expect.poll(() => pids.filter(isRunning), POLLING).toEqual([]) };
}

describe('while a bot spins', () => {
  test('Ctrl-C closes the full screen, and the turn is not played', async () => {
    const game = await spinning(`${AGAINST} b.mjs --record a.dod`, 'Turn 1', ' ');
    game.type(KEY.ctrl('c'));
    expect(await game.exited).toBe(0);
    expect(game.screen.buffer.active.type).toBe('normal');
    expect(game.text()).toMatch(/thinking\s+Saved. Carry on with/);
    expect(readFileSync(game.box.path('a.dod'), 'utf8').trim().split('\n')).toHaveLength(1);
    await game.expectNoneLeft();
  });

  test.each([
    ['plain mode', `${AGAINST} b.sh --plain`, '>', 'wait\r'],
    ['a pilot’s game', 'play --map lane.txt --pilot b.mjs'],
    ['the loading', `${AGAINST} loading.mjs`],
    ['the arena', 'arena --bot b.sh'],
  ])('Ctrl-C ends %s', async (_, ...start) => {
    const game = await spinning(...start);
    game.type(KEY.ctrl('c'));
    expect([0, 'SIGINT']).toContain(await game.exited);
    await game.expectNoneLeft();
  });

  test.each(['b.mjs', 'b.sh'])('killing the game leaves nothing of %s', async (file) => {
    const game = await spinning(`${AGAINST} ${file}`, 'Turn 1', ' ');
    process.kill(-game.pid, 'SIGKILL');
    await game.expectNoneLeft();
  });
});

test('keys typed while a bot thinks are not lost', async () => {
  const slow = python('open("asked", "w").close()', '__import__("time").sleep(0.5)', 'print("WAIT")');
  const game = launch(`${AGAINST} b.py`, { box: botBox({ 'b.py': slow }) });
  await game.sees('Turn 1');
  game.type(' ');
  await expect.poll(() => existsSync(game.box.path('asked')), POLLING).toBe(true);
  await game.press('gold', '› gold');
});

test.each([
  ['b.py', python('print("\\x1b[2Jscribble", file=sys.stderr)', '1 // 0'), 'b.py:5'],
  [
    'b.mjs',
    'export default () => {\nprocess.stdout.write("\\x1b[2Jscribble\\n"); process.exit(); };',
    'b.mjs:2',
  ],
])(
  'a fault in %s is a warning on the screen, and its prints wait for the end',
  async (name, source, place) => {
    const game = launch(`${AGAINST} ${name}`, { box: botBox({ [name]: source }) });
    await game.sees('Turn 1');
    await game.press(' ', place);
    await game.press('wait\r', 'Turn 3');
    expect(game.output()).not.toContain('scribble');
    game.type(KEY.ctrl('c'));
    expect(await game.exited).toBe(0);
    expect(game.text()).toContain('^[[2Jscribble');
  },
);

test('a pilot’s fault is still on the screen when the game is over', async () => {
  const game = launchHere('play --map lane.txt --seed 1 --pilot p.py', {
    box: botBox({ 'p.py': python('1 // 0') }),
  });
  await game.sees('You lose');
  await game.sees('ZeroDivisionError');
});
