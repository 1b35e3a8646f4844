// The server's tables of scores, and the bound on its disk, over a folder that the last release wrote.
import {
  appendFileSync,
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sandbox } from '../support/cli.ts';
import { eventually, runOverSsh, visit, visitPlain } from '../support/ssh.ts';
import { choose, KEY } from '../support/terminal.ts';
import { hostGames, player } from '../support/visits.ts';

const DAY = '2026-12-31';
const [ADAS_DAILY, BOS_DAILY, BOS_RUN, PARTY] = ['114411', '114412', '114413', '114415'].map(
  (time) => `${DAY}-${time}-descent.dod`,
);

/** In it, ada and bo have each played a daily and a run together, bo one alone, and ada and a guest hold seats. */
function releasedFolder(hoursOld = 1, newcomer = 'cy') {
  const box = sandbox();
  cpSync('test/fixtures/v1-server', box.path('server'), { recursive: true });
  const [ada, cy] = ['ada', newcomer].map(player);
  appendFileSync(box.path('server', 'players'), `${ada.key.line} ada\n${cy.key.line} ${newcomer}\n`);
  const recordings = box.path('server', 'recordings');
  const played = new Date(Date.now() - hoursOld * 3_600_000);
  for (const name of readdirSync(recordings)) utimesSync(join(recordings, name), played, played);
  const open = (day, config) => hostGames({ box, now: () => new Date(`${day}T12:00Z`), ...config });
  return {
    box,
    ada,
    cy,
    open,
    recordings: () => readdirSync(recordings).filter((name) => name.endsWith('.dod')),
  };
}

/** The rows of the tables, without their ranks' padding. */
async function rowsOf(server, who, ...periods) {
  const { lines } = await runOverSsh(
    server,
    '',
    who,
    periods.map((period) => `scores ${period}`),
  );
  return lines.filter((line) => /^ +\d/.test(line)).map((line) => line.trim().replace(/ {2,}/g, ' | '));
}

test("a release's players, seats, settings and scores all carry over, to a player's new key too", async () => {
  const { ada, open } = releasedFolder();
  const server = await open(DAY);
  expect(await rowsOf(server, ada, DAY, 'all', 'parties')).toEqual([
    `1 | ada | 0 | floor 1 | ${ADAS_DAILY}`,
    `2 | bo | 0 | floor 1 | ${BOS_DAILY}`,
    `1 | ada | 0 | floor 1 | ${DAY} | ${ADAS_DAILY}`,
    `2 | bo | 0 | floor 1 | ${DAY} | ${BOS_DAILY}`,
    `1 | ada, bo | 0 | floor 1 | ${DAY} | ${PARTY}`,
  ]);
  const { stdout } = await runOverSsh(server, '', ada, [
    'scores',
    `replay ${BOS_RUN}`,
    'join hall',
    'inventory',
  ]);
  expect(stdout).toMatch(/1 run, 0 wins, daily streak 1.*> explore.*Armor/s);

  await visit(server, '', ada).sees(/\+-.*Tables/);
  expect(server.log()).not.toMatch(/warning|skipped|error/);
});

test("a release's guest finds their seat by their name once, and from then on it needs their pass", async () => {
  const server = await releasedFolder(1, 'di').open(DAY);
  const join = (name) => runOverSsh(server, 'join nook', { name });
  expect((await join('guest-cy+mine')).stdout).toContain('guest-cy is back');
  expect((await join('cy')).stderr).toContain('nook is full');
  expect((await join('guest-cy+mine')).status).toBe(0);
});

test("a guest's abandoned game makes room, but not while they are at it", async () => {
  const { box, open, recordings } = releasedFolder(48, 'di');
  const server = await open('2027-01-05', { diskBytes: 2 ** 20, times: { shortIdleMs: 50 } });
  const guests = '2026-12-31-114418-classic.dod';
  const cy = visitPlain(server, 'join nook', { name: 'cy' });
  await cy.sees('is back');
  writeFileSync(box.path('server', 'other'), Buffer.alloc(2 ** 20));
  await server.disk.tidy();
  expect(recordings()).toContain(guests);
  cy.end();
  await eventually(() => server.disk.tidy().then(recordings)).not.toContain(guests);
  expect(server.obey('close')).toBe('You can close hall.');
  await server.close();
  const restarted = await open('2027-01-05');
  expect(restarted.obey('close')).toBe('You can close hall.');
  expect(restarted.log()).not.toContain('skipped');
});

test('the lobby leads back to a table that was put away', async () => {
  const { ada, open } = releasedFolder(48);
  const screen = visit(await open(DAY), '', ada);
  await screen.sees('hall');
  await screen.press(KEY.enter, 'Go back to your seat');
  await screen.press(KEY.enter, 'Table hall');
});

test("no table leads to the day's dungeon before one's own try, and a bad day is named", async () => {
  const { cy, open } = releasedFolder();
  const server = await open(DAY);
  const rows = await rowsOf(server, cy, 'today', 'days', 'week', 'all');
  expect(rows.map((row) => row.split(' | ').at(-1))).toEqual(Array(6).fill('closed'));
  const { stderr } = await runOverSsh(server, '', cy, [
    'scores 2027-01-01',
    'scores 2026-02-30',
    'scores constructor',
  ]);
  expect(stderr).toMatch(/has not come yet.*not "2026-02-30".*not "constructor"/s);
});

test('each player is ranked once, by their best, and the week is seven days', async () => {
  const { box, cy, open } = releasedFolder();
  const { players } = JSON.parse(
    readFileSync(box.path('server', 'tables', readdirSync(box.path('server', 'tables')).sort()[1]), 'utf8'),
  );
  mkdirSync(box.path('server', 'scores'));
  const keep = (score, day, more) => {
    const id = `${score}.dod`;
    const begun = `${day}T10:00:00.000Z`;
    const card = {
      edition: 1,
      score,
      stage: 1,
      players: 1,
      category: {},
      met: [],
      result: 'lost',
      assisted: false,
    };
    const run = {
      ...card,
      id,
      begun,
      seed: id,
      origin: 'fresh',
      spansEditions: false,
      playedOn: false,
      ...more,
    };
    const summary = {
      ...card,
      id,
      played: begun,
      started: begun,
      ms: 0,
      game: 'descent',
      map: '',
      party: [],
      seed: id,
    };
    writeFileSync(
      box.path('server', 'scores', `${id}.json`),
      JSON.stringify({ ...summary, turns: 1, gold: 0, run }),
    );
    const table = { table: 'den', players, origin: 'fresh', recordingId: id, isOver: true };
    writeFileSync(box.path('server', 'tables', `${id}.json`), JSON.stringify(table));
  };
  keep(70, '2026-12-25');
  keep(60, '2026-12-26');
  keep(50, '2026-12-27');
  keep(98, DAY, { assisted: true });
  keep(99, DAY, { origin: 'chosen' });
  const rows = await rowsOf(await open('2027-01-01'), cy, 'week', 'all', 'days');
  expect(rows.map((row) => row.split(' | ', 3).join(' '))).toEqual([
    '1 bo 60',
    '2 ada 0',
    '1 bo 70',
    '2 ada 0',
    `${DAY} ada 0`,
  ]);
});

test("on the full screen, a past day's winner leads to that day's table, and a row to its replay", async () => {
  const { cy, open } = releasedFolder();
  const screen = visit(await open('2027-01-01'), '', cy);
  await screen.sees('Scores');
  await choose(screen, 'Scores', 'This table has no score yet');
  await screen.press(KEY.right, /2026-12-31 +ada/);
  await screen.press(KEY.enter, /2 +bo/);
  await screen.press(KEY.enter, 'Floor 1');
});

test('near its bound the disk loses the least wanted replays, and never a score or the seat of a player', async () => {
  const { box, ada, open, recordings } = releasedFolder(48);
  const first = await open('2027-01-05');
  const before = await rowsOf(first, ada, 'all', 'days', 'parties');
  expect(recordings()).toHaveLength(6);
  writeFileSync(box.path('server', 'other'), Buffer.alloc(2 ** 20));
  await first.disk.tidy();
  expect(() => first.obey('disk 1MB')).toThrow('To go on, repeat it.');
  first.obey('disk 1MB');
  await first.disk.tidy();
  expect(recordings().map((name) => name.split('-').at(-1))).toEqual(['adventure.dod']);
  expect((await runOverSsh(first, 'play', ada)).stderr).toContain('disk has reached its bound');
  await first.close();

  const second = await open('2027-01-05');
  expect(second.obey('disk 2GB')).toContain('of at most 2 GB');
  expect(await rowsOf(second, ada, 'all', 'days', 'parties')).toEqual(
    before.map((row) => row.replace(/\S+$/, 'deleted')),
  );
  const { stdout, stderr } = await runOverSsh(second, '', ada, ['scores', `replay ${PARTY}`, 'join hall']);
  expect(stdout).toMatch(/1 run, 0 wins.*ada is back/s);
  expect(stderr).toContain('Its score is kept');
});

test("the day's tries keep their replays however full the disk is", async () => {
  const { box, open, recordings } = releasedFolder();
  writeFileSync(box.path('server', 'other'), Buffer.alloc(2 ** 20));
  const server = await open(DAY, { diskBytes: 2 ** 20 });
  expect(recordings()).toEqual(expect.arrayContaining([ADAS_DAILY, BOS_DAILY]));
  expect(recordings()).not.toContain(BOS_RUN);
  expect(server.log()).toContain('Deleted 3 old recordings');
});
