import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pValue } from '../source/match/ranking.ts';
import { sandbox } from './support/cli.ts';
import { runHere } from './support/run-here.ts';

const FILES = {
  'waits.mjs': "export default () => ({ command: 'WAIT' });",
  'throws.mjs': "export default () => { throw new Error('oops'); };",
  'broken.mjs': 'export default (',
  'dies.mjs': `export default ({ position }, memory, random) =>
    position.x === 6 ? process.exit(1) : { command: 'MOVE ' + random.pick([...'NESW']) };`,
};

async function contest(args) {
  const { lines } = await runHere(sandbox(FILES), `arena ${args} --json`);
  return lines.map((line) => JSON.parse(line));
}

test.each([
  [0, 0, 1],
  [5, 0, 0.0625],
  [2, 8, 0.109375],
  [1100, 1000, 0.0307],
])('%i seeds to %i have a p-value of %f', (first, second, p) => {
  const won = [...Array(first).fill(true), ...Array(second).fill(false)];
  expect(pValue([...won, true, false], [...won.map((each) => !each), true, false])).toBeCloseTo(p, 3);
});

test.each(['classic --bot hunter --games 20', 'crawler --levels 3 --games 6', 'adventure --games 10'])(
  'the built-in pilots rank as named in %s',
  async (args) => {
    const ranked = await contest(`${args} --pilot novice --pilot random --pilot expert`);
    expect(ranked.map(({ entrant }) => entrant)).toEqual(['expert', 'novice', 'random']);
  },
);

test('bots that wait, throw or cannot load rank last, and the autopilot beats them', async () => {
  const ranked = await contest(
    '--bots 3 --games 6 --bot broken.mjs --bot throws.mjs --bot waits.mjs --bot classic --bot hunter',
  );
  expect(ranked.map(({ entrant }) => entrant)).toEqual([
    'hunter',
    'classic',
    'waits.mjs',
    'throws.mjs',
    'broken.mjs',
  ]);
  for (const { winRate, entrantWins } of ranked.slice(2)) {
    expect(winRate).toBeGreaterThanOrEqual(0.95);
    expect(entrantWins).toBe(0);
  }
  expect(ranked.map(({ errors }) => errors > 0)).toEqual([false, false, false, true, true]);
  expect(ranked.at(-1).withdrawnAfter).toBe(0);
});

test('an entrant that keeps dying has the same results on several threads as on one', async () => {
  const [alone] = await contest('--games 25 --pilot dies.mjs');
  const [, shared] = await contest('--games 25 --pilot dies.mjs --pilot expert');
  expect(shared).toMatchObject(alone);
  expect(shared.withdrawnAfter).toBeGreaterThanOrEqual(3);
});

test('the table fits 80 columns, and its command plays the loss that it names', async () => {
  const name = `${'long-'.repeat(12)}name.mjs`;
  const box = sandbox({ [name]: FILES['waits.mjs'] });
  const { lines } = await runHere(
    box,
    `arena --bot hunter --games 12 --pilot ${name} --pilot expert --pilot random`,
  );
  expect(Math.max(...lines.slice(2, 6).map((line) => line.length))).toBe(80);
  expect(lines).toContain('  #1 over #2: beyond chance (p < 0.001)');
  const command = lines.find((line) => /^ {2}loss .* random$/.test(line)).split('dod ')[1];
  expect((await runHere(box, command)).stdout).toContain('LOSE');
});

test('--keep saves every game, and never overwrites one', async () => {
  const box = sandbox();
  const { path } = box;
  const args = 'arena --bot hunter --games 2 --pilot random --pilot expert --keep kept';
  expect((await runHere(box, args)).stdout).toMatch(/dod replay kept[/\\]random-\d\.dod/);
  expect(readdirSync(path('kept'))).toEqual(['expert-1.dod', 'expert-2.dod', 'random-1.dod', 'random-2.dod']);
  expect((await runHere(box, 'replay kept/expert-1.dod --plain')).stdout).toContain('WIN');
  expect(await runHere(box, args)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('this file exists'),
  });
});

test('in the crawler, the autopilot gets past monsters that wait, or gives up, and neither is their win', async () => {
  const [waiter] = await contest('crawler --games 4 --bot waits.mjs --bot broken.mjs');
  expect(waiter).toMatchObject({ entrant: 'waits.mjs', unfinished: 0, entrantWins: 0 });
  expect(waiter.wins).toBeGreaterThanOrEqual(3);
});
