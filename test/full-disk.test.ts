// Output that cannot be written, and stored files when there is no room for them.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { bundle } from '../scripts/bundle.mjs';
import { CLI, SHORT_MAP, SHORT_WIN, sandbox } from './support/cli.ts';
import { recorded } from './support/recorded.ts';

describe('output', () => {
  test
    .skipIf(!existsSync('/dev/full'))
    .each([
      'check default',
      'arena --json --games 1',
      `replay --plain ${resolve('media/demo.dod')}`,
      'scores',
      'play crawler --json --seed 1',
      '--version',
    ])('dod %s fails on a full disk', (command) => {
    expect(sandbox().shell(`dod ${command} > /dev/full`)).toMatchObject({
      status: 1,
      stderr: 'dod: the output cannot be written: the disk is full\n',
    });
  });

  test('a disk that fills during the last write is noticed', () => {
    const { status, stderr } = sandbox().shell('ulimit -f 1; dod play --help > out.txt');
    expect([status, stderr]).toEqual([1, 'dod: the output cannot be written: the file cannot grow\n']);
  });

  test('check gives its verdict though its reader has gone', async () => {
    const box = sandbox({ 'big.txt': `name Big\nwin 0\nPE\n${`${'.'.repeat(400)}\n`.repeat(400)}` });
    for (const [map, status] of [
      ['absent', 1],
      ['default', 0],
    ]) {
      const check = spawn(process.execPath, [CLI, 'check', 'big.txt', map], { cwd: box.home, env: box.env });
      check.stdout.destroy();
      expect(await once(check, 'exit')).toEqual([status, null]);
    }
  });
});

describe('stored files on a full disk', () => {
  /** Runs some code on the sandbox's store, in a process whose files may not pass so many kilobytes. */
  async function withLimit(box, kilobytes, code) {
    const contents = `import { userStore } from './source/cli/user-store.ts'; const store = userStore(); ${code}`;
    await bundle({ stdin: { contents, resolveDir: resolve('.') }, outfile: box.path('task.mjs') });
    return box.shell(`ulimit -f ${kilobytes}; "$NODE" task.mjs; status=$?; rm task.mjs; exit $status`);
  }

  test('a recording can be deleted, and no lock is left', async () => {
    const box = await recorded(SHORT_MAP, SHORT_WIN);
    expect(await withLimit(box, 0, `store.recordings.remove('a.dod')`)).toMatchObject({
      status: 0,
      stderr: '',
    });
    expect(readdirSync(box.path('recordings'))).toEqual([]);
  });

  test.each([0, 1])('with room for %i KB, settings stay whole and nothing is left', async (kilobytes) => {
    const settings = `{ /* ${'a note '.repeat(400)} */ "theme": "light" }`;
    const box = sandbox({ 'settings.json': settings });
    expect(
      (await withLimit(box, kilobytes, `store.settings.open().remember({ theme: 'dark' })`)).status,
    ).toBe(0);
    expect(readFileSync(box.path('settings.json'), 'utf8')).toBe(settings);
    expect(readdirSync(box.home)).toEqual(['settings.json']);
  });

  test.each([0, 1])('with room for %i KB, a recording that cannot begin leaves nothing', (kilobytes) => {
    const box = sandbox();
    expect(box.shell(`ulimit -f ${kilobytes}; dod play crawler --record a.dod`).stderr).toContain(
      'Not recording',
    );
    expect(readdirSync(box.home)).toEqual([]);
  });

  test('the arena keeps no half of a game', () => {
    const box = sandbox();
    expect(box.shell('ulimit -f 1; dod arena crawler --levels 1 --games 1 --keep kept')).toMatchObject({
      status: 1,
      stderr: 'kept: cannot keep recordings here: the file cannot grow\n',
    });
    expect(readdirSync(box.path('kept'))).toEqual([]);
  });
});
