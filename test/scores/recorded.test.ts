import { appendFileSync, copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { descent } from '../../source/games/descent/game.ts';
import { exclusionAmong } from '../../source/scores/ranking.ts';
import { sandbox } from '../support/cli.ts';
import { runHere } from '../support/run-here.ts';
import { playDownTo, userIn } from '../support/runs.ts';

const DAY = '2026-01-31';
const start = ({ lobby }, options = {}, seed = undefined) =>
  lobby.start(lobby.standardMap(descent), options, seed);

function finish(live, ...lines) {
  for (const line of lines) live.session.send(line);
  live.close();
  return live;
}

function verdictsOf({ lobby }) {
  const runs = lobby.runs(descent);
  return runs.map((run) => exclusionAmong(runs)(run) ?? 'ranked');
}

test('a run is read back with the score that it ended on, whatever a later edition would give it', () => {
  const { home } = sandbox();
  const live = start(userIn(home), { kit: 'warden', peril: 1 }, '1');
  playDownTo(live, 2);
  const { score, parts } = finish(live, 'quit').debrief();
  expect(parts.reduce((sum, { points }) => sum + points, 0)).toBe(score);
  expect(score).toBeGreaterThan(0);

  const retuned = { ...descent, scoring: { ...descent.scoring, standingOf: () => ({ score: 0 }) } };
  expect(userIn(home, { games: [retuned] }).lobby.runs(retuned)).toMatchObject([
    {
      score,
      stage: 2,
      result: 'lost',
      category: { kit: 'warden', peril: 1 },
      met: live.controller.state.met,
    },
  ]);
});

test('a hint, an undo, a take-over and a chosen seed each cost the rank, and a take-back does not', () => {
  const user = userIn(sandbox().home);
  const first = start(user);
  const steps = ['move n', 'move e', 'move s', 'move w'];
  for (const step of steps) if (!first.controller.state.earlier) first.session.send(step);
  expect(first.session.snapshot().view.canTakeBack).toBe(true);
  finish(first, 'back', 'quit');
  finish(start(user), 'hint', 'quit');
  finish(start(user), 'wait', 'undo', 'quit');
  finish(first.watch().takeOver(), 'quit');
  finish(start(user, {}, 'mine'), 'quit')
    .again()
    .session.send('quit');
  user.launcher.latest.close();
  expect(verdictsOf(user)).toEqual(['ranked', 'assisted', 'assisted', 'taken over', 'chosen seed', 'ranked']);
});

test('playing again leaves out the lessons, and keeps the kit', () => {
  const lessons = start(userIn(sandbox().home), { lessons: 'on', kit: 'warden' });
  const again = finish(lessons.again());
  expect([lessons, again].map(({ controller }) => controller.state)).toMatchObject([
    { depth: 0 },
    { depth: 1, kit: 'warden' },
  ]);
});

test('leaving the daily and coming back is the same try, and a later one is practice', () => {
  const user = userIn(sandbox().home);
  finish(user.launcher.startDaily(descent, DAY), 'wait');
  const resumed = finish(user.launcher.startDaily(descent, DAY), 'quit');
  expect(resumed.controller.progress.turns).toBe(2);
  expect(resumed.debrief().share[0]).toContain(DAY);
  expect(finish(resumed.again(), 'quit').session.seed).toBe(DAY);
  expect(verdictsOf(user)).toEqual(['ranked', 'practice']);
});

test('undoing an ending neither loses its score nor buys another try at the daily', () => {
  const user = userIn(sandbox().home);
  finish(user.launcher.startDaily(descent, DAY), 'quit', 'undo');
  const live = user.lobby.resume(user.lobby.unfinished().id);
  playDownTo(live, 2);
  expect(finish(live, 'quit').debrief().rank).toBe('Your first ending stands, with 0 points.');
  finish(user.launcher.startDaily(descent, DAY), 'quit');
  expect(verdictsOf(user)).toEqual(['ranked', 'practice']);
});

test('a run that goes on in a copy is still one run, and the same try', () => {
  const user = userIn(sandbox().home);
  const path = finish(user.launcher.startDaily(descent, DAY), 'wait').recordedAt();
  appendFileSync(path, 'damage\n');
  expect(finish(user.launcher.startDaily(descent, DAY), 'quit').recordedAt()).not.toBe(path);
  expect(verdictsOf(user)).toEqual(['ranked']);
});

test('a run resumed in a later edition goes on, and is ranked in neither', () => {
  const { home } = sandbox();
  const before = userIn(home);
  finish(start(before), 'wait');
  const later = { ...descent, scoring: { ...descent.scoring, edition: descent.scoring.edition + 1 } };
  const { lobby } = userIn(home, { games: [later] });
  finish(lobby.resume(lobby.unfinished().id), 'wait');
  finish(before.lobby.resume(before.lobby.unfinished().id), 'quit');
  expect(verdictsOf(before)).toEqual(['mixed editions']);
});

test('two games at once each find the other’s score', () => {
  const { home } = sandbox();
  const games = [start(userIn(home)), start(userIn(home), { peril: 1 })];
  for (const { session } of games) session.send('wait');
  expect(games.map((live) => finish(live, 'quit').debrief().rank)).toEqual([
    'Rank 1: your first score.',
    'Rank 2 of 2: level with your best.',
  ]);
});

test('the answers are the same with the index deleted, damaged or unwritable, and follow the recordings', () => {
  const box = sandbox();
  const user = userIn(box.home);
  const path = finish(start(user, { peril: 3 }), 'quit').recordedAt();
  finish(user.launcher.startDaily(descent, DAY), 'wait');
  const answer = () => userIn(box.home).lobby.runs(descent);
  const expected = answer();
  expect(expected).toHaveLength(2);

  const index = box.path('recordings.index');
  const sound = readFileSync(index, 'utf8');
  for (const text of ['', '\0\0', sound.slice(0, -40), sound.replace('"score":0', '"score":9')]) {
    writeFileSync(index, text);
    expect(answer()).toEqual(expected);
    expect(readFileSync(index, 'utf8')).toBe(sound);
  }
  rmSync(index);
  mkdirSync(index);
  expect(answer()).toEqual(expected);
  rmSync(index, { recursive: true });
  expect(answer()).toEqual(expected);

  copyFileSync(path, box.path('recordings', 'backup.dod'));
  expect(answer()).toHaveLength(2);
  rmSync(box.path('recordings', 'backup.dod'));
  writeFileSync(path, readFileSync(path, 'utf8').replace('"score":0', '"score":9'));
  expect(answer()).toEqual(expected.slice(1));
});

test('dod scores prints the tables as text and as JSON', async () => {
  const box = sandbox();
  expect((await runHere(box, 'scores')).stdout).toContain('No scores yet. Start with: dod play descent');
  const user = userIn(box.home);
  const path = finish(
    user.lobby.startDaily(descent, new Date().toISOString().slice(0, 10)),
    'quit',
  ).recordedAt();
  finish(start(user, { kit: 'warden' }), 'hint', 'quit');

  const { stdout } = await runHere(box, 'scores');
  expect(stdout).toMatch(/2 runs, 0 wins, daily streak 0\nNext goal: Reach floor 2/);
  expect(stdout).toMatch(/Unranked\n.*\n +- +0 +floor 1 +warden, peril 0 .* assisted/);
  expect(stdout).toMatch(/\[x\.{8}\] floor 1, 0 points\nHearts lost: 0\nBest multi-kill: none\n$/);
  expect(JSON.parse((await runHere(box, 'scores --json')).stdout)).toMatchObject({
    game: 'descent',
    streak: 0,
    best: [{ rank: 1, unranked: null, score: 0, peril: 0, daily: true, recording: path }],
    unranked: [{ rank: null, unranked: 'assisted', kit: 'warden' }],
  });
});

test('a recording keeps its score whatever its line ends, and one that cannot be read is named', async () => {
  const box = sandbox();
  const path = finish(start(userIn(box.home)), 'wait', 'quit').recordedAt();
  const text = readFileSync(path, 'utf8');
  for (const lineEnd of ['\r\n', '\r', '\n\n']) {
    writeFileSync(path, text.replaceAll('\n', lineEnd));
    expect(verdictsOf(userIn(box.home))).toEqual(['ranked']);
  }
  writeFileSync(path, text.slice(1));
  expect(await runHere(box, 'scores')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining(`${path}: this recording cannot be read`),
  });
});

test('plain mode gives the score before its last word, and a piped daily is no try', () => {
  const box = sandbox();
  expect(box.run('play --daily', ['quit']).lines.slice(-5)).toEqual([
    `Score: 0, in edition ${descent.scoring.edition}.`,
    'Not ranked: it is not among your recordings.',
    'Next goal: Reach floor 2.',
    expect.stringMatching(/^Par [\d,]+: .* dod replay --day \d{4}-/),
    expect.stringMatching(/^LOSE/),
  ]);
  expect(JSON.parse(box.run('scores --json').stdout).daily).toEqual([]);
});

test.each([
  ['play --daily --seed 1', 'takes no --seed'],
  ['play descent --daily --kit warden', 'takes no --kit'],
  ['play crawler --daily', 'the crawler game has no scores and no daily dungeon'],
  ['scores classic', 'the classic game has no scores'],
])('dod %s is bad usage', async (args, message) => {
  expect(await runHere(sandbox(), args)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});
