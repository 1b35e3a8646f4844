// The daily dungeon's character, its shared result, its streak and its past days.
import { copyFileSync, mkdirSync } from 'node:fs';
import { range, sum, uniq } from 'es-toolkit';
import { expect, test, vi } from 'vitest';
import { HOT_SEAT } from '../../source/engine/viewer.ts';
import { KITS } from '../../source/games/descent/content/kits.ts';
import { TWIST_IDS, TWISTS } from '../../source/games/descent/content/twists.ts';
import { descent } from '../../source/games/descent/game.ts';
import { enterFloor } from '../../source/games/descent/play/run.ts';
import { stairsBelow } from '../../source/games/descent/play/shrine.ts';
import { terrainAt } from '../../source/games/descent/rules/board.ts';
import { tilesInside } from '../../source/games/descent/rules/tiles.ts';
import { Pars } from '../../source/lobby/par.ts';
import { calendarLines } from '../../source/scores/calendar.ts';
import { daysAfter, parseDay, streakOn } from '../../source/scores/daily.ts';
import { drawn, LAIR_DEPTH } from '../games/descent-drawing.ts';
import { sandbox } from '../support/cli.ts';
import { easyDescent, idleExpert, playDownTo, userIn } from '../support/runs.ts';

const DAY = '2026-01-31';
const { daily } = descent;
const DAYS = range(60).map((index) => daysAfter(DAY, index));
const startOn = (day) => descent.rules.start(daily.worldOn(day), { seed: day });
const startWith = (twist) => startOn(DAYS.find((day) => daily.worldOn(day).daily.twist === twist));
const play = (state, ...lines) => lines.reduce((now, line) => descent.rules.act(now, 0, line).state, state);

/** A floor of the same run, by its second stair. */
function floorAt(state, depth) {
  const [, stair] = stairsBelow({ ...state, depth: depth - 1 });
  return enterFloor(state, depth, stair, state.board.players, 0);
}

test('sixty days have every kit with every twist, and each starts with what it says', () => {
  const picks = DAYS.map((day) => daily.worldOn(day).daily);
  expect(uniq(picks.map(({ kit, twist }) => kit + twist))).toHaveLength(60);
  for (const day of DAYS.slice(0, TWIST_IDS.length)) {
    const state = startOn(day);
    const { kit, relic, twist } = state.world.daily;
    const given = TWISTS[twist].relic;
    expect(state.board.players[0].relics).toEqual([...KITS[kit].relics, relic, ...(given ? [given] : [])]);
    expect(descent.saved.restore(state, descent.saved.version)).toBe(state);
    const opening = descent.narrator.opening(descent.presenter.know(state, HOT_SEAT));
    expect(opening.slice(0, 3)).toEqual(
      daily.termsOf(state.world).map((term) => `${term.label}: ${term.name}. ${term.rule}`),
    );
  }
  for (const { rule } of Object.values(TWISTS)) expect(rule.length).toBeLessThanOrEqual(78);
});

test.each([
  ['ice', 'floor', 'ice'],
  ['tinder', 'floor', 'grass'],
  ['abyss', 'wall', 'pit'],
  ['bedrock', 'pit', 'wall'],
])('under %s no %s is left, on a floor or in the lair', (twist, from, to) => {
  for (const { board } of [3, LAIR_DEPTH].map((depth) => floorAt(startWith(twist), depth))) {
    const tiles = tilesInside(board.floor).filter(
      (tile) => tile !== board.floor.exit && tile !== board.floor.plate,
    );
    const kinds = tiles.map((tile) => terrainAt(board, tile).kind);
    expect(kinds).toContain(to);
    expect(kinds).not.toContain(from);
  }
});

test("a twist's curse holds on every floor, once, and no stair offers it", () => {
  let state = startWith('overcharged');
  for (const depth of range(LAIR_DEPTH - 1, LAIR_DEPTH + 9)) {
    state = floorAt(state, depth);
    expect(state.board.floor.curses.filter((curse) => curse === 'drained')).toHaveLength(1);
    expect(stairsBelow(state).flatMap(({ curses }) => curses)).not.toContain('drained');
  }
});

test('the garrison has no arrivals but in the lair, whose kegs they bring', () => {
  const kindsAt = (depth) => floorAt(startWith('garrison'), depth).board.floor.arrivalKinds;
  expect(kindsAt(3)).toEqual([]);
  expect(kindsAt(LAIR_DEPTH)).not.toEqual([]);
});

test('the best multi-kill is that of one round, and a kill that is taken back does not count', () => {
  const state = { ...startOn(DAY), board: drawn('_ZPZ_').board };
  expect(play(state, 'w', 'e').highlights).toEqual({ heartsLost: [0], bestKills: 2 });
  expect(play(state, 'w', 'back').highlights.bestKills).toBe(0);
});

test("the shared result has each floor's hearts lost, and the day keeps the streak", () => {
  const { lobby } = userIn(sandbox().home);
  const live = lobby.startDaily(descent, DAY);
  playDownTo(live, 2);
  const onFirst = sum(Object.values(live.controller.state.damage));
  const [{ hearts }] = live.controller.state.board.players;
  while (!live.controller.progress.outcome) live.session.send('wait');
  live.close();
  expect(live.debrief().share.slice(2)).toEqual([
    `Hearts lost: ${onFirst} ${hearts}`,
    expect.stringMatching(/^Best multi-kill: (none|\d)$/),
  ]);
  expect(streakOn(DAY, lobby.runs(descent))).toBe(1);
});

test('giving up on floor 1 ends the streak, and a past day is practice that does not mend it', () => {
  const { lobby } = userIn(sandbox().home);
  function finish(day, command, today) {
    const live = lobby.startDaily(descent, day, today);
    while (!live.controller.progress.outcome) live.session.send(command);
    live.close();
    return live.debrief();
  }
  const streak = (day) => streakOn(day, lobby.runs(descent));
  finish('2026-01-28', 'wait');
  finish('2026-01-29', 'quit');
  expect([streak('2026-01-28'), streak('2026-01-29')]).toEqual([1, 0]);
  finish(DAY, 'wait');
  expect(finish('2026-01-30', 'wait', DAY)).toMatchObject({
    rank: 'Not ranked: its day is over.',
    share: [],
    parDay: '2026-01-30',
  });
  expect(
    calendarLines(descent, lobby.runs(descent), DAY)
      .slice(0, 4)
      .map((line) => line.replace(/: .*;/, ':')),
  ).toEqual([
    'Daily dungeon: your streak is 1.',
    '2026-01-31, today: floor 1, 0 points.',
    '2026-01-30: not played.',
    '2026-01-29: gave up on floor 1.',
  ]);
});

test('a daily that edition 1 gave up on floor 1 keeps its streak and its replay, and has no par', () => {
  const box = sandbox();
  mkdirSync(box.path('recordings'));
  copyFileSync('test/fixtures/v1-daily.dod', box.path('recordings', 'old.dod'));
  const { lobby } = userIn(box.home);
  const [run] = lobby.runs(descent);
  expect(run).toMatchObject({ edition: 1, origin: 'daily', stage: 1, result: 'lost' });
  expect(streakOn(run.seed, [run])).toBe(1);
  const live = lobby.watch('old.dod').takeOver();
  live.session.send('quit');
  expect(live.debrief().parDay).toBeUndefined();
  const again = live.again();
  expect(again.controller.state.world).toEqual(daily.worldOn(run.seed));
  again.close();
});

test('a run that ends at a shrine waits for nobody', () => {
  const won = play(easyDescent.rules.start(descent.maps.standard.world, { seed: 'a' }), 'wait', 'wait');
  const { choice } = descent.presenter.view(descent.presenter.know(won, HOT_SEAT));
  expect(choice.about).toBe('The run is won, and the way home is clear.');
});

test.each([
  ['2026-02-01', 'to today, which is 2026-01-31'],
  ['1969-12-31', 'from 2000-01-01'],
  ['2025-02-30', 'a date such as 2026-01-30'],
  ['Jan 5', 'a date such as'],
  ['', 'a date such as'],
])('the day %j is refused', (text, reason) => {
  expect(() => parseDay(text, DAY)).toThrow(reason);
});

test('a par that could not be played is tried again, and one that was played is kept', async () => {
  const expert = vi.fn(idleExpert).mockRejectedValueOnce(new Error('no thread could be started'));
  const pars = new Pars(expert);
  await expect(pars.of(descent, DAY, DAY)).rejects.toThrow('no thread');
  expect(await pars.of(descent, DAY, DAY)).toBe(await pars.of(descent, DAY, DAY));
  expect(expert).toHaveBeenCalledTimes(2);
});
