// Ordinary accidents: second windows, copies, sync tools, a clock that is set back, and a disk that fills.

import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import fc from 'fast-check';
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { descent } from '../../source/games/descent/game.ts';
import { GAMES } from '../../source/games/registry.ts';
import { makeLine } from '../../source/recording/format.ts';
import { goalsLeft } from '../../source/scores/career.ts';
import { countedTries, streakOn, todaysResult } from '../../source/scores/daily.ts';
import { exclusionAmong } from '../../source/scores/ranking.ts';
import { openRecordingFile } from '../../source/storage/recordings.ts';
import { LONG_MAP, sandbox } from '../support/cli.ts';
import { runHere } from '../support/run-here.ts';
import { bestMove, easyDescent, playDownTo, userIn } from '../support/runs.ts';

/** How many more bytes fit. A write that does not fit is cut short, as on a real disk. */
const disk = { room: Number.POSITIVE_INFINITY };

beforeAll(() => {
  // Node's appendFileSync calls this too.
  const { writeFileSync } = fs;
  vi.spyOn(fs, 'writeFileSync').mockImplementation((file, text, options) => {
    const fitting = text.slice(0, disk.room);
    disk.room -= fitting.length;
    writeFileSync(file, fitting, options);
    if (fitting.length < text.length) throw Object.assign(new Error('no space'), { code: 'ENOSPC' });
  });
  syncBuiltinESMExports();
});

afterAll(() => {
  fs.writeFileSync.mockRestore();
  syncBuiltinESMExports();
});

afterEach(() => {
  disk.room = Number.POSITIVE_INFINITY;
  vi.useRealTimers();
});

const DAY = '2026-01-31';
const HOUR = 3_600_000;
const [classic] = GAMES;
const daily = (home, day = DAY) => userIn(home).launcher.startDaily(descent, day);
const runsIn = (home) => userIn(home).lobby.runs(descent);
const verdictsIn = (home) => runsIn(home).map((run, _, runs) => exclusionAmong(runs)(run) ?? 'ranked');
const statusOf = (live) => live.session.snapshot().runStatus;
const stateIn = (path) => {
  const { recording } = openRecordingFile(path, GAMES);
  return recording.stateAt(recording.length);
};

function play(live, ...lines) {
  for (const line of lines) live.session.send(line);
  return live;
}

function finish(live, ...lines) {
  play(live, ...lines).close();
  return live;
}

function setClock(time) {
  vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout'], now: new Date(time) });
}

/** As a sync tool does: it writes a new file, and renames it over the old. */
function replace(path, bytes = fs.readFileSync(path)) {
  fs.copyFileSync(path, `${path}.tmp`);
  fs.truncateSync(`${path}.tmp`, bytes.length);
  fs.renameSync(`${path}.tmp`, path);
}

/** Giving up on floor 1 would keep no streak. */
const UNTIL_DEAD = Array(40).fill('wait');

describe('what counts', () => {
  test("the first try is the day's try, assisted or not", () => {
    const { home } = sandbox();
    const first = daily(home);
    expect(statusOf(first)).toBe("the day's try");
    expect(statusOf(play(first, 'hint'))).toBe('assisted');
    expect(finish(first, ...UNTIL_DEAD).debrief().share[1]).toContain('assisted');
    const second = daily(home);
    expect(statusOf(second)).toBe('practice');
    finish(second, 'quit');
    expect(verdictsIn(home)).toEqual(['assisted', 'practice']);
    expect(streakOn(DAY, runsIn(home))).toBe(1);
  });

  test('a hint before the first move begins the try', () => {
    const { home } = sandbox();
    finish(daily(home), 'hint');
    expect(statusOf(finish(daily(home)))).toBe('assisted');
  });

  test("the lessons are free, and their turns are not the run's", () => {
    const { lobby } = userIn(sandbox().home);
    const live = play(lobby.start(lobby.standardMap(descent), { lessons: 'on' }), 'hint', 'wait', 'undo');
    expect(statusOf(live)).toBe('lessons');
    playDownTo(live, 1);
    expect([statusOf(live), live.controller.progress.turns]).toEqual(['ranked', 0]);
    live.close();
  });

  const startInLair = ({ lobby }) => lobby.start({ ...lobby.standardMap(descent), game: easyDescent }, {});

  test('a first win is counted once', () => {
    expect(finish(startInLair(userIn(sandbox().home)), 'wait', 'wait').debrief()).toMatchObject({
      result: 'won',
      rank: 'Rank 1: your first score.',
      opened: expect.arrayContaining(['peril 1']),
      goal: expect.not.stringContaining('unassisted'),
    });
  });

  test('a win counts for goals while the run is still open in the Deep', () => {
    const { home } = sandbox();
    finish(startInLair(userIn(home)), 'wait', 'stair 1');
    const runs = runsIn(home);
    expect(runs).toMatchObject([{ result: 'unfinished', hasWon: true }]);
    const locked = goalsLeft(runs, descent.scoring).map(({ opens }) => opens?.name);
    expect([locked.includes('peril 1'), locked.includes('peril 2')]).toEqual([false, true]);
  });

  test.each([
    ['a window that was left open', 0],
    ['a clock that is set back', -HOUR],
  ])('%s does not take the place of a finished try', (_, change) => {
    const { home } = sandbox();
    setClock(`${DAY}T12:00Z`);
    const idle = change === 0 && daily(home);
    vi.advanceTimersByTime(1000);
    const counted = finish(daily(home), ...UNTIL_DEAD);
    vi.setSystemTime(Date.now() + change);
    expect(statusOf(finish(idle || daily(home), 'wait'))).toBe('practice');
    expect(counted.recordedAt()).toContain(countedTries(runsIn(home)).get(DAY).id);
    expect(streakOn(DAY, runsIn(home))).toBe(1);
  });

  test.each(['taken over', 'resumed'])("another go at a friend's daily that was %s is practice", (how) => {
    const [friend, { home }] = [sandbox(), sandbox()];
    const path = finish(daily(friend.home, '2025-05-05'), 'wait').recordedAt();
    const borrowed = userIn(home).launcher.resume(
      openRecordingFile(path, GAMES),
      how === 'resumed' ? undefined : 0,
    );
    const again = play(borrowed, 'quit').again();
    expect(statusOf(again)).toBe('practice');
    expect(finish(again, 'quit').debrief().rank).toContain('Not ranked');
    expect(countedTries(runsIn(home)).size).toBe(0);
  });

  test('of two finished copies the first to end stands, whatever the times of their files', () => {
    const box = sandbox();
    const { lobby } = userIn(box.home);
    const path = finish(lobby.start(lobby.standardMap(descent), {}, '1'), 'wait').recordedAt();
    fs.copyFileSync(path, box.path('recordings', '0-copy.dod'));
    finish(userIn(box.home).launcher.resume(openRecordingFile(path, GAMES)), 'quit');
    const copy = lobby.resume('0-copy.dod');
    playDownTo(copy, 2);
    expect(finish(copy, 'quit').debrief()).toMatchObject({
      stage: 2,
      rank: expect.stringContaining('first try'),
    });
    for (const touched of [path, copy.recordedAt()]) {
      fs.utimesSync(touched, 0, touched === path ? 4e9 : 1);
      expect(runsIn(box.home)).toMatchObject([{ score: 0 }]);
    }
  });

  test('a daily that is finished after midnight has its lines to share', () => {
    const { home } = sandbox();
    setClock(`${DAY}T23:59Z`);
    const live = play(daily(home), 'wait');
    vi.advanceTimersByTime(HOUR);
    expect(finish(live, 'quit').debrief().share[0]).toContain(DAY);
    expect(todaysResult(runsIn(home), descent.scoring, '2026-02-01')[0]).toContain(DAY);
    expect(todaysResult(runsIn(home), descent.scoring, '2026-02-02')).toEqual([]);
  });

  test('a data folder that is a link is the same folder', () => {
    const box = sandbox();
    fs.mkdirSync(box.path('real'));
    fs.symlinkSync(box.path('real'), box.path('link'), 'junction');
    const path = fs.realpathSync(finish(daily(box.path('link')), 'wait').recordedAt());
    const live = userIn(box.path('link')).launcher.resume(openRecordingFile(path, GAMES));
    expect(finish(live, 'quit').debrief().rank).toBe('Rank 1: your first score.');
  });

  test.each(['scores', 'replay', 'resume'])(
    'dod %s fails if the recordings cannot be read',
    async (command) => {
      expect(await runHere(sandbox({ recordings: '' }), command)).toMatchObject({
        status: 1,
        stdout: '',
        stderr: expect.stringContaining('your recordings cannot be read'),
      });
    },
  );

  test.each([classic, descent])(
    'a damaged game of $id that was finished in its copy is not offered again',
    (game) => {
      const { lobby } = userIn(sandbox().home);
      const path = finish(
        lobby.start(lobby.standardMap(game), {}),
        game === classic ? 'look' : 'wait',
      ).recordedAt();
      fs.appendFileSync(path, 'damage\n');
      finish(lobby.resume(lobby.unfinished().id), 'quit');
      fs.utimesSync(path, 0, 4e9);
      expect(lobby.unfinished()).toBeUndefined();
    },
  );
});

describe('what is kept', () => {
  async function longGame() {
    const box = sandbox({ 'long.txt': LONG_MAP });
    const { store, launcher } = userIn(box.home);
    const file = { name: 'long.txt', text: LONG_MAP };
    const map = await store.maps.load({ name: 'long', open: () => file, optionsFor: () => ({}) });
    const live = launcher.start(map, { bots: 0 });
    return { box, live, walk: (steps) => play(live, ...Array(steps).fill('move e')) };
  }

  test.each([0, 1, 100])('with room for %i bytes, a recording catches up after one warning', async (room) => {
    const { live, walk } = await longGame();
    setClock(DAY);
    const warnings = [];
    live.controller.on('notice', (message) => warnings.push(message));
    walk(room === 0 ? 0 : 3);
    disk.room = room;
    walk(10);
    expect(live.unsavedBecause()).toContain('the disk is full');
    disk.room = Number.POSITIVE_INFINITY;
    vi.runOnlyPendingTimers();
    expect(warnings).toHaveLength(1);
    expect(live.session.snapshot().notice).toBeUndefined();
    expect(stateIn(live.recordedAt())).toEqual(live.controller.state);
    live.close();
  });

  test.each([
    ['replaced by a copy', (path) => replace(path)],
    ['replaced by an older copy', (path, older) => replace(path, older)],
    ['cut back in place', (path, older) => fs.truncateSync(path, older.length)],
    ['deleted', (path) => fs.rmSync(path)],
  ])('every move is kept if the file is %s', async (_, meddle) => {
    const { live, walk } = await longGame();
    const path = walk(5).recordedAt();
    const older = fs.readFileSync(path);
    walk(280);
    meddle(path, older);
    walk(5);
    meddle(path, older);
    live.close();
    expect(live.recordedAt()).toBe(path);
    expect(openRecordingFile(path, GAMES).recording.length).toBe(290);
  });

  test('a file that now holds something else is left alone, and the game goes on in a new one', async () => {
    const { live, walk } = await longGame();
    const path = walk(5).recordedAt();
    fs.writeFileSync(path, 'mine');
    walk(5).close();
    expect(fs.readFileSync(path, 'utf8')).toBe('mine');
    expect(stateIn(live.recordedAt())).toEqual(live.controller.state);
  });

  test('a setting that could not be saved says so, and is saved with the next', () => {
    const { home } = sandbox();
    const { lobby } = userIn(home);
    disk.room = 0;
    lobby.remember({ theme: 'light' });
    expect(lobby.settings()).toMatchObject({
      theme: 'light',
      warnings: [expect.stringContaining('the disk is full')],
    });
    disk.room = Number.POSITIVE_INFINITY;
    lobby.remember({ mouse: false });
    expect(userIn(home).lobby.settings()).toMatchObject({ theme: 'light', mouse: false });
  });

  test.each([0, 2])('a foe that we do not know, in line %i, asks for an upgrade', async (at) => {
    const box = sandbox();
    const path = finish(daily(box.home), 'wait', 'wait').recordedAt();
    let sum = 0;
    const lines = fs
      .readFileSync(path, 'utf8')
      .trimEnd()
      .split('\n')
      .map((text, index) => {
        const { sum: _, ...fields } = JSON.parse(text);
        if (index === at && at === 0) fields.state.board.foes[0].kind = 'basilisk';
        else if (index === at) fields.change = { board: { foes: { 0: { kind: 'basilisk' } } } };
        const made = makeLine(fields, sum);
        sum = made.sum;
        return `${made.line}\n`;
      });
    fs.writeFileSync(path, lines.join(''));
    expect(await runHere(box, ['resume', path])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^[^\n]*upgrade[^\n]*\n$/),
    });
    expect((await runHere(box, ['replay', path])).stderr).toMatch(/^[^\n]*upgrade[^\n]*\n$/);
    expect(fs.readdirSync(box.path('recordings'))).toHaveLength(1);
  });
});

test('through any accidents there is one try a day, no finished score changes, and no move is lost', () => {
  const window = fc.nat(2);
  const step = fc.oneof(
    fc.record({ does: fc.constant('open'), window, day: fc.constantFrom(DAY, DAY, '2026-02-01') }),
    {
      weight: 4,
      arbitrary: fc.record({
        does: fc.constant('play'),
        window,
        line: fc.constantFrom('best', 'best', 'hint', 'undo', 'quit'),
      }),
    },
    fc.record({ does: fc.constantFrom('close', 'again', 'copy', 'replace', 'touch'), window }),
    fc.record({ does: fc.constant('resume'), window, file: fc.nat() }),
    fc.record({ does: fc.constant('clock'), by: fc.constantFrom(-HOUR, HOUR, -48 * HOUR) }),
    fc.record({ does: fc.constant('disk'), room: fc.constantFrom(0, 200, Number.POSITIVE_INFINITY) }),
  );
  fc.assert(
    fc.property(fc.array(step, { minLength: 20, maxLength: 45 }), (steps) => {
      const box = sandbox();
      setClock(`${DAY}T12:00Z`);
      const users = [0, 1, 2].map(() => userIn(box.home));
      const games = [];
      const settled = new Map();
      let copies = 0;

      /** Another window may have the recording, and then the refusal changes nothing. */
      function open(start) {
        try {
          const live = start();
          games.push({ live, first: live.controller.state, isOpen: true });
        } catch (thrown) {
          expect(thrown.message).toContain('open in another process');
        }
      }

      function apply({ does, window = 0, day, line, file, by, room }) {
        const { launcher, lobby } = users[window];
        const game = games.find(({ live, isOpen }) => isOpen && live === launcher.latest);
        const path = game?.live.recordedAt();
        const unfinished = lobby.recordings().filter(({ result }) => result === 'unfinished');
        if (does === 'disk') disk.room = room;
        else if (does === 'clock') vi.setSystemTime(Date.now() + by);
        else if (does === 'resume' && unfinished.length > 0)
          open(() => lobby.resume(unfinished[file % unfinished.length].id));
        else if (does === 'open' || !game) open(() => launcher.startDaily(descent, day ?? DAY));
        else if (does === 'again') open(() => game.live.again());
        else if (does === 'close') Object.assign(game, { isOpen: false }).live.close();
        else if (does === 'play') game.live.session.send(line === 'best' ? bestMove(game.live) : line);
        else if (path && does === 'copy') fs.copyFileSync(path, box.path('recordings', `${copies++}.dod`));
        else if (path && does === 'replace') replace(path);
        else if (path && does === 'touch') fs.utimesSync(path, 0, 1000 + copies++);
      }

      function checkScores() {
        const runs = users[0].lobby.runs(descent);
        const ranked = runs.filter((run) => !exclusionAmong(runs)(run));
        expect(new Set(ranked.map(({ seed }) => seed)).size).toBe(ranked.length);
        const finished = [...countedTries(runs)].filter(([, run]) => run.result !== 'unfinished');
        const now = new Map(
          finished.map(([day, { begun, score, result, assisted }]) => [
            day,
            { begun, score, result, assisted },
          ]),
        );
        for (const [day, run] of settled) expect(now.get(day)).toEqual(run);
        for (const [day, run] of now) settled.set(day, run);
      }

      for (const each of steps) {
        apply(each);
        vi.advanceTimersByTime(1001);
        checkScores();
      }
      disk.room = Number.POSITIVE_INFINITY;
      for (const { live } of games) live.close();
      checkScores();

      // Each game's last state is in some recording, though another window may have played on from there.
      const states = users[0].lobby.recordings().flatMap(({ id }) => {
        const { recording } = users[0].store.recordings.open(id);
        return Array.from({ length: recording.length + 1 }, (_, at) => recording.stateAt(at));
      });
      for (const { live, first } of games)
        if (live.controller.state !== first) expect(states).toContainEqual(live.controller.state);
    }),
    { numRuns: fc.readConfigureGlobal().numRuns / 2 },
  );
});
