import { expect, test } from 'vitest';
import { KIT_IDS, KITS } from '../../source/games/descent/content/kits.ts';
import { descent } from '../../source/games/descent/game.ts';
import { goalsLeft, needsLessons, nextGoal } from '../../source/scores/career.ts';
import { streakOn } from '../../source/scores/daily.ts';
import { debrief, debriefAlone } from '../../source/scores/debrief.ts';
import { scoreboardOf } from '../../source/scores/scoreboard.ts';
import { LAIR_DEPTH } from '../games/descent-drawing.ts';

const scoring = { ...descent.scoring, edition: 2 };

/** Runs in the order given, each an ordinary loss but for what it says. */
const runsOf = (...changes) =>
  changes.map((change, index) => ({
    id: String(index),
    begun: new Date(Date.UTC(2026, 0, 1, 0, index)).toISOString(),
    seed: `seed${index}`,
    origin: 'fresh',
    edition: 2,
    score: 100,
    stage: 1,
    players: 1,
    category: { kit: 'wanderer', peril: 0 },
    met: [],
    result: 'lost',
    assisted: false,
    spansEditions: false,
    playedOn: false,
    ...change,
  }));

const daily = (seed, change = {}) => ({ origin: 'daily', seed, ...change });
const win = (peril = 0, change = {}) => ({
  result: 'won',
  stage: LAIR_DEPTH,
  category: { kit: 'wanderer', peril },
  ...change,
});
const debriefOfLast = (runs) => debrief({ ...runs.at(-1), parts: [] }, runs.at(-1), runs, scoring);

function tablesOf(runs) {
  const { tables } = scoreboardOf(runs, scoring, '2026-01-01');
  const describe = ({ run, rank, exclusion }) => `${run.id}: ${rank ?? exclusion}`;
  return Object.fromEntries(tables.map(({ id, rows }) => [id, rows.map(describe)]));
}

test('runs are ranked within an edition and a size of party, and the others say why they are not', () => {
  const runs = runsOf(
    { score: 200 },
    { score: 300, category: { kit: 'warden', peril: 1 } },
    { score: 200 },
    { score: 900, players: 2 },
    { score: 900, edition: 1 },
    { score: 900, edition: 1, spansEditions: true },
    { score: 900, assisted: true },
    { score: 900, origin: 'takeOver' },
    { score: 900, origin: 'chosen' },
    { score: 900, result: 'unfinished' },
  );
  expect(tablesOf(runs)).toEqual({
    best: ['1: 1', '0: 2', '2: 3'],
    byCategory: ['0: 2', '1: 1'],
    daily: [],
    parties: ['3: 1'],
    unranked: ['8: chosen seed', '7: taken over', '6: assisted', '5: mixed editions'],
    earlierEditions: ['4: 1'],
  });
});

test('the daily counts the first unassisted try, even one that was left unfinished', () => {
  const runs = runsOf(
    daily('2026-01-01', { assisted: true }),
    daily('2026-01-01'),
    daily('2026-01-01', { score: 900 }),
    daily('2026-01-02', { result: 'unfinished' }),
    daily('2026-01-02', { score: 900 }),
  );
  expect(tablesOf(runs)).toMatchObject({
    daily: ['3: unfinished', '1: 1'],
    unranked: ['4: practice', '2: practice', '0: assisted'],
  });
});

test('a streak crosses the end of a year, waits for today, and breaks at a missed day', () => {
  const runs = runsOf(...['2025-12-28', '2025-12-30', '2025-12-31', '2026-01-01'].map((day) => daily(day)));
  const days = ['2025-12-29', '2026-01-01', '2026-01-02', '2026-01-03'];
  expect(days.map((day) => streakOn(day, runs))).toEqual([1, 3, 3, 0]);
});

test('only the try that counts has a result to share', () => {
  const runs = runsOf(
    daily('2026-01-01'),
    daily('2026-01-02', { stage: 4, score: 1234 }),
    daily('2026-01-02'),
  );
  expect(debriefOfLast(runs.slice(0, 2)).share).toEqual([
    'Dungeon of Doom daily 2026-01-02, edition 2',
    '[###x.....] floor 4, 1,234 points, 2 days running',
  ]);
  expect(debriefOfLast(runs).share).toEqual([]);
});

test.each([
  [[100], 'Rank 1: your first score.'],
  [[100, 250], 'Rank 1 of 2: a new best, by 150!'],
  [[100, 100], 'Rank 2 of 2: level with your best.'],
  [[400, 100, 250], 'Rank 2 of 3: 150 short of your best.'],
])('after scores of %j: %s', (scores, rank) => {
  expect(debriefOfLast(runsOf(...scores.map((score) => ({ score })))).rank).toBe(rank);
});

test('goals lead down to the lair, and then through the kits and perils', () => {
  const after = (...changes) => nextGoal(runsOf(...changes), scoring);
  expect(after()).toBe('Reach floor 2');
  expect(after({ stage: 2 }, { stage: 1 })).toBe('Reach floor 3');
  expect(after({ stage: 2 }, win(0, { assisted: true }))).toBe('Reach floor 3');
  expect(after({ stage: 3 })).toBe(`Do ${KITS.warden.featsToOpen} feats to open the warden`);
  expect(after({ stage: 3, feats: 99 })).toBe('Reach floor 4');
  expect(after({ stage: LAIR_DEPTH, feats: 99 })).toBe('Win to open peril 1');
  expect(after(win(), win(2, { feats: 99 }))).toBe('Win at peril 3 to open peril 4');
  const everyKit = KIT_IDS.map((kit) => win(8, { category: { kit, peril: 8 } }));
  expect(after(...everyKit, ...everyKit)).toBe('Beat your best score');
});

test('a win opens things once, and they stay open in a later edition', () => {
  expect(debriefOfLast(runsOf({}, win())).opened).toEqual(['the warden', 'peril 1']);
  expect(debriefOfLast(runsOf(win(), {})).opened).toEqual([]);
  const locked = goalsLeft(runsOf(win(0, { edition: 1 })), scoring).filter(
    ({ opens }) => opens?.option === 'kit',
  );
  expect(locked.map(({ opens }) => opens.value)).toEqual(KIT_IDS.filter((kit) => KITS[kit].winsToOpen > 1));
});

const isLocked = (kit, runs) => goalsLeft(runs, scoring).some(({ opens }) => opens?.value === kit);

test.each(KIT_IDS.slice(1))('feats from several lost runs open the %s, unless they were assisted', (kit) => {
  const most = { feats: KITS[kit].featsToOpen - 1 };
  const histories = [[most], [most, { feats: 1, assisted: true }], [most, { feats: 1 }]];
  expect(histories.map((changes) => isLocked(kit, runsOf(...changes)))).toEqual([true, true, false]);
});

test('a player of edition 1 keeps the kits, perils and depths that they had earned', () => {
  const old = { edition: 1, stage: 7 };
  const runs = runsOf(win(0, old), win(1, old));
  expect(['warden', 'trickster'].filter((kit) => isLocked(kit, runs))).toEqual([]);
  const left = goalsLeft(runs, scoring).map(({ text }) => text);
  expect(left.filter((text) => /^Reach|peril [12]$|wanderer/.test(text))).toEqual([]);
});

test('the lessons are offered until a run gets past them', () => {
  const histories = [[], [{ stage: 0 }], [{ stage: 0 }, { stage: 1, result: 'unfinished' }]];
  expect(histories.map((changes) => needsLessons(runsOf(...changes)))).toEqual([true, true, false]);
});

test('everything in the bestiary has a rule in the glossary', () => {
  const explained = descent.manual.glossary.filter(({ rule }) => rule).map(({ name }) => name);
  expect(explained).toEqual(expect.arrayContaining(scoring.bestiary.flatMap(({ names }) => names)));
});

test('a win that does not count is not taken for one by the next goal', () => {
  const runs = runsOf({ stage: LAIR_DEPTH, feats: 99 }, win(0, { assisted: true }));
  expect(debriefOfLast(runs).goal).toBe('Win to open peril 1 (unassisted)');
  expect(debriefAlone({ ...runs[1], parts: [] }, scoring).goal).toBe('');
});

test('the table of each kind of run has a title before any run is ranked', () => {
  const titleFor = (runs) =>
    scoreboardOf(runs, scoring, '2026-01-01').tables.find(({ id }) => id === 'byCategory').title;
  expect([titleFor([]), titleFor(runsOf({}))]).toEqual(['By kind', 'By kit and peril']);
});
