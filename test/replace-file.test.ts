import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { replaceFile } from '../source/storage/files.ts';
import { sandbox } from './support/cli.ts';
import { needsPosix } from './support/platform.ts';

test('replacing a file keeps its permissions and the link to it, and leaves nothing else', () => {
  needsPosix('file modes');
  const box = sandbox({ real: 'old' });
  chmodSync(box.path('real'), 0o660);
  symlinkSync('real', box.path('link'));
  const before = readdirSync(box.path('.'));
  replaceFile(box.path('link'), 'new');
  expect(readFileSync(box.path('real'), 'utf8')).toBe('new');
  expect(statSync(box.path('real')).mode & 0o777).toBe(0o660);
  expect(lstatSync(box.path('link')).isSymbolicLink()).toBe(true);
  expect(readdirSync(box.path('.'))).toEqual(before);
});
