import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LONG_MAP, SHORT_MAP, SHORT_WIN, sandbox } from '../support/cli.ts';
import { launchHere, runHere } from '../support/run-here.ts';
import { choose, KEY, launch } from '../support/terminal.ts';

const recordingsIn = (box) => readdirSync(box.path('recordings')).filter((name) => name.endsWith('.dod'));

test('a game killed outright is continued from the title screen, in the same file', async () => {
  const first = launch('play --map long.txt --bots 0', { files: { 'long.txt': LONG_MAP } });
  const { box } = first;
  await first.sees('esc: menu');
  await first.press(KEY.right.repeat(7), 'Turn 8');
  expect(box.run('resume')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('open in another process'),
  });
  first.kill('SIGKILL');
  await first.exited;

  const second = launch('', { box });
  await second.sees('Long, turn 8.');
  await second.press(KEY.enter, 'Turn 8');
  await second.press('undo\r', 'Turn 7');
  expect(recordingsIn(box)).toHaveLength(1);
});

test('the viewer steps, seeks, jumps, sees everything and takes over', async () => {
  const box = sandbox({ 'm.txt': 'name Lane\nwin 1\nP....G..........E' });
  await runHere(box, 'play --map m.txt --bots 0 --record a.dod', [
    ...Array(5).fill('e'),
    'pickup',
    ...Array(11).fill('e'),
    'quit',
  ]);
  const original = readFileSync(box.path('a.dod'));
  const viewer = launch('replay a.dod', { box });
  await viewer.sees('take over');
  await viewer.press(KEY.home, /paused.* 0\/18/);
  await viewer.press('v', /G (· )+E/);
  await viewer.press(KEY.right.repeat(3) + KEY.left, ' 2/18');
  await viewer.press(']', /Gold owned: 1[\s\S]* 6\/18/);
  await viewer.press('5', ' 9/18');
  await viewer.press(`${KEY.up.repeat(3)} `, /won.*18\/18/);
  await viewer.press('[t', 'or type a command');
  await viewer.press('gold\r', /› gold +Gold owned: 1/);
  expect(viewer.text()).toContain('Turn 8');
  expect(readFileSync(box.path('a.dod'))).toEqual(original);
  expect(recordingsIn(box)).toHaveLength(1);
});

test('the browser offers the demo to a new user', async () => {
  const browser = launchHere('replay');
  await browser.sees(/demo +crawler/);
  await browser.press(KEY.enter, 'take over');
});

test('the browser lists outcomes, and deletes only after asking', async () => {
  const game = launch('play --map m.txt --bots 0', { files: { 'm.txt': SHORT_MAP } });
  await game.sees('esc: menu');
  await game.press(`${SHORT_WIN.join('\r')}\r`, 'You win');
  await game.press('watch\r', 'take over');
  await game.press('q', 'You win');
  await game.press('menu\rrec\r', /classic +Short +won +4 +1/);
  await game.press('d', 'Delete this recording?');
  await game.press(KEY.enter, (text) => !text.includes('Delete this recording?'));
  expect(recordingsIn(game.box)).toHaveLength(1);
  game.type('d');
  await choose(game, 'Delete it', 'Every game you play will be here');
  expect(readdirSync(game.box.path('recordings'))).toEqual([]);
});

test('with nowhere to record, a warning shows and play goes on', async () => {
  const game = launchHere('play --map long.txt --bots 0', {
    files: { 'long.txt': LONG_MAP, recordings: 'a file, not a folder' },
  });
  await game.sees('esc: menu');
  await game.press(KEY.right.repeat(3), /Turn 4[\s\S]*Not recording/);
});
