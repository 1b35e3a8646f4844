// Each visitor's settings on a server.
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { GAMES } from '../../source/games/registry.ts';
import { settingsOf } from '../../source/server/lobby/settings.ts';
import { sandbox } from '../support/cli.ts';

const ADA = { name: 'ada', key: 'SHA256:a/../a' };

function settingsOn(box, logged = []) {
  const config = { folder: box.home, games: GAMES, log: (line) => logged.push(line) };
  return (identity, given = {}) => settingsOf(identity, given, config);
}

test("settings are kept by key, and a flag's are not kept", () => {
  const open = settingsOn(sandbox());
  const first = open(ADA, { keys: 'vi' });
  first.remember({ theme: 'light' });
  expect(first.settings()).toMatchObject({ theme: 'light', keys: 'vi' });
  expect(open({ ...ADA, name: 'renamed' }).settings()).toMatchObject({ theme: 'light', keys: 'arrows' });
  expect(open({ name: 'bo', key: 'SHA256:b' }).settings().theme).toBe('dark');
});

test("a guest's settings last for the visit", () => {
  const box = sandbox();
  const guest = { name: 'guest', key: undefined };
  const first = settingsOn(box)(guest);
  first.remember({ theme: 'light' });
  expect(first.settings().theme).toBe('light');
  expect(settingsOn(box)(guest).settings().theme).toBe('dark');
  expect(existsSync(box.path('settings'))).toBe(false);
});

test('a damaged settings file is news for the host, and its path is not shown', () => {
  const box = sandbox();
  const logged = [];
  const open = settingsOn(box, logged);
  open(ADA).remember({ theme: 'light' });
  const path = box.path('settings', readdirSync(box.path('settings'))[0]);
  writeFileSync(path, '{');
  expect(JSON.stringify(open(ADA).settings())).not.toContain(box.home);
  expect(logged).toEqual([expect.stringContaining(`${path}: The file cannot be read`)]);
});
