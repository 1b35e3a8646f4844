// The server's daily dungeon.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { expectPrivate } from '../support/platform.ts';
import { idleExpert } from '../support/runs.ts';
import { runOverSsh, visit, visitPlain } from '../support/ssh.ts';
import { choose, KEY } from '../support/terminal.ts';
import { hostGames, player } from '../support/visits.ts';

const GUEST = { name: 'guest' };
const DAY = '2031-05-04';

async function hostOn(day, config = {}) {
  const clock = { day };
  return { clock, ...(await hostGames({ now: () => new Date(`${clock.day}T12:00Z`), ...config })) };
}

/** The ids and seeds of the recordings, as the host can read them, oldest first. */
function recorded({ folder }) {
  const ids = readdirSync(join(folder, 'recordings')).filter((name) => name.endsWith('.dod'));
  return ids
    .map((id) => ({ id, ...JSON.parse(readFileSync(join(folder, 'recordings', id), 'utf8').split('\n')[0]) }))
    .sort((a, b) => a.started.localeCompare(b.started))
    .map(({ id, setup }) => ({ id, seed: setup.seed }));
}

const giveUp = (server, who, before = []) => runOverSsh(server, 'daily', who, [...before, 'quit']);

test("each key's first try counts, even with a hint, and a guest's never does", async () => {
  const server = await hostOn(DAY);
  const [ada, bo, cy] = ['ada', 'bo', 'cy'].map(player);
  expect((await giveUp(server, ada)).stdout).toContain('Rank 1 of 1 on this server');
  expect((await giveUp(server, ada)).stdout).toContain(
    'Not ranked: only your first try at a dungeon counts.',
  );
  expect((await giveUp(server, GUEST)).stdout).toContain('Not ranked: guests have no scores');
  expect((await giveUp(server, cy, ['hint'])).stdout).toContain('Not ranked: it had undo, a hint');
  expect((await giveUp(server, cy)).stdout).toContain('Not ranked: only your first try');
  expect((await runOverSsh(server, 'scores', bo)).stdout).toMatch(/1 +ada .* closed\nYour first try/);
  const counted = await runOverSsh(server, 'play --daily', bo, ['quit']);
  expect(counted.stdout).toContain('Rank 2 of 2 on this server');
  expect(counted.stdout).toContain(`Dungeon of Doom daily ${DAY}`);
  expect(counted.stdout).toContain("In one server's own dungeon of the day");

  const ids = recorded(server).map(({ id }) => id);
  const { lines } = await runOverSsh(server, 'scores', bo);
  expect(lines.slice(2, 4).map((line) => line.trim().split(/ {2,}/))).toEqual([
    ['1', 'ada', '0', 'floor 1', ids[0]],
    ['2', 'bo', '0', 'floor 1', ids[5]],
  ]);
});

test('a guest plays the latest dungeon in which nobody can score, and a late try is not ranked', async () => {
  // The real date, as a run's ending is dated by the real clock.
  const day = (offset) => new Date(Date.now() + offset * 86_400_000).toISOString().slice(0, 10);
  const server = await hostOn(day(-3));
  const [ada, bo] = ['ada', 'bo'].map(player);
  await giveUp(server, ada);
  server.clock.day = day(-2);
  const table = /Table (\S+):/.exec((await runOverSsh(server, 'daily', bo, ['wait'])).stdout)[1];
  for (const today of [day(-2), day(-1), day(0)]) {
    server.clock.day = today;
    await giveUp(server, GUEST);
  }
  const [first, second, ...guests] = recorded(server).map(({ seed }) => seed);
  expect(guests.slice(0, 2)).toEqual([first, first]);
  expect(guests[2]).not.toBeOneOf([first, second]);
  expect((await runOverSsh(server, `join ${table}`, bo, ['quit'])).stdout).not.toContain('on this server');
});

test('replays, par and watching open to those who have finished their try, and replays to all the next day', async () => {
  const server = await hostOn(DAY);
  const [ada, bo] = ['ada', 'bo'].map(player);
  await giveUp(server, ada, ['wait']);
  const [{ id }] = recorded(server);
  const practice = visitPlain(server, 'daily', ada);
  await practice.sees('ada sits down');
  const table = /Table (\S+):/.exec(practice.stdout())[1];

  async function access(who) {
    const [list, replay, live, par] = await Promise.all([
      runOverSsh(server, 'recordings', who),
      runOverSsh(server, `replay ${id}`, who),
      runOverSsh(server, `watch ${table}`, who, ['lobby']),
      runOverSsh(server, `par --day ${DAY}`, who),
    ]);
    return [
      list.stdout.includes(id),
      replay.stdout.includes('> wait'),
      live.status === 0,
      par.stdout.includes('> WAIT'),
    ];
  }
  expect(await access(GUEST)).toEqual([false, false, false, false]);
  await runOverSsh(server, 'daily', bo, ['wait']);
  expect(await access(bo)).toEqual([false, false, false, false]);
  expect((await runOverSsh(server, `replay ${id}`, bo)).stderr).toContain(
    'once you have finished your own try',
  );
  await giveUp(server, bo);
  expect(await access(bo)).toEqual([true, true, true, true]);
  server.clock.day = '2031-05-05';
  expect(await access(GUEST)).toEqual([true, true, true, true]);
});

test('the seed is the same all day and after a restart, is new each day and on each server, and is never sent', async () => {
  const first = await hostOn(DAY);
  const ada = player('ada');
  const screen = visit(first, 'daily', { ...ada, cols: 160, rows: 50 });
  await screen.sees('Go down');
  await screen.press(KEY.enter, 'Floor 1');
  const begun = await runOverSsh(first, 'daily', ada, ['wait', 'where']);
  await first.close();

  const second = await hostOn(DAY, { box: first.box });
  const ended = await giveUp(second, ada);
  const [{ id, seed }, ...others] = recorded(second);
  expect(others).toEqual([]);
  const read = await runOverSsh(second, '', ada, [
    'scores',
    'recordings',
    'par',
    'calendar',
    `replay ${id}`,
    'daily',
    'quit',
  ]);
  const replay = visit(second, '', { ...ada, cols: 160, rows: 50 });
  await replay.sees('Daily dungeon');
  await choose(replay, 'Daily dungeon', '1. ada (you)');
  await choose(replay, '1. ada', 'Floor 1');
  await replay.press(KEY.end, 'Round 2');
  second.clock.day = '2031-05-05';
  await giveUp(second, ada);
  const elsewhere = await hostOn(DAY);
  await giveUp(elsewhere, ada);

  const seeds = [...recorded(second), ...recorded(elsewhere)].map((each) => each.seed);
  expect(seeds.map((each) => each === seed)).toEqual([true, true, false, false]);
  expect(seed).toMatch(/^[0-9a-f]{32}$/);
  expect(screen.output() + replay.output() + begun.stdout + ended.stdout + read.stdout).not.toContain(
    seed.slice(0, 7),
  );
  expectPrivate(join(second.folder, 'daily_secret'));
});

test("the day's result is left on the terminal when the full screen closes", async () => {
  const server = await hostOn(DAY);
  const ada = visit(server, 'daily', player('ada'));
  await ada.sees('Go down');
  await ada.press(KEY.enter, 'Floor 1');
  await ada.press(`quit${KEY.enter}`, 'Are you sure?');
  await ada.press('y', 'Back to the lobby');
  ada.type(KEY.ctrl('c'));
  expect(await ada.exited).toBe(0);
  expect(ada.text()).toContain(`Dungeon of Doom daily ${DAY}`);
});

test('a past day is practice, even after a restart, and is closed while someone can still score in it', async () => {
  const asked = [];
  const expert = async (request) => {
    asked.push(request);
    return idleExpert(request);
  };
  const first = await hostOn(DAY, { expert });
  const [ada, bo] = ['ada', 'bo'].map(player);
  await runOverSsh(first, 'daily', ada, ['wait']);
  first.clock.day = '2031-05-05';
  const pastDay = `daily --day ${DAY}`;
  expect((await runOverSsh(first, pastDay, bo)).stderr).toContain('Someone can still score');
  expect((await runOverSsh(first, 'par --day yesterday', bo)).stderr).toContain('once nobody can score');
  expect((await runOverSsh(first, 'par --day 2031-05-06', bo)).stderr).toContain(
    'to today, which is 2031-05-05',
  );
  expect((await runOverSsh(first, pastDay, ada, ['quit'])).stdout).toMatch(
    /Par 0: matched! For the expert's run: par --day 2031-05-04\nLOSE\n$/,
  );
  expect(asked.at(-1)).toEqual({ gameId: 'descent', day: DAY, seed: recorded(first)[0].seed });

  await runOverSsh(first, pastDay, bo);
  await first.close();
  const second = await hostOn('2031-05-05', { box: first.box });
  expect((await runOverSsh(second, 'par --day yesterday', GUEST)).stdout).toContain('Par is 0.');
  expect((await runOverSsh(second, pastDay, bo, ['quit'])).stdout).toContain('Not ranked: its day is over.');
  expect(new Set(recorded(second).map(({ seed }) => seed)).size).toBe(1);
  expect((await runOverSsh(second, 'calendar', bo)).stdout).toMatch(/^2031-05-04: .*; not played\.$/m);
  expect((await runOverSsh(second, 'calendar', ada)).stdout).toMatch(
    /^2031-05-04: .*; gave up on floor 1\.$/m,
  );
});
