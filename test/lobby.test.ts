import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { PassThrough, Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { atSeat } from '../source/engine/viewer.ts';
import { classic } from '../source/games/classic/game.ts';
import { GAMES } from '../source/games/registry.ts';
import { createLobby } from '../source/lobby/create-lobby.ts';
import { Launcher } from '../source/lobby/launcher.ts';
import { createLineConsole } from '../source/plain/console.ts';
import { playPlain } from '../source/plain/play.ts';
import { createStore } from '../source/storage/store.ts';
import { SHORT_MAP, sandbox } from './support/cli.ts';

const DEMO = 'media/demo.dod';

/** The lobby of a user who may not open files. */
function lobbyIn(folder, settings = {}) {
  const store = createStore({ folder, bundledMapsFolder: 'maps', demoRecording: DEMO, games: GAMES });
  const launcher = new Launcher(store, { record: 'all', ...settings });
  onTestFinished(() => launcher.latest?.close());
  return createLobby({ store, launcher });
}

const startClassic = (lobby) => lobby.start(lobby.standardMap(classic), { bots: 0 }, '1');

test('two users in one process have their own games, recordings and settings', () => {
  const box = sandbox();
  const [ada, bo] = [lobbyIn(box.path('ada')), lobbyIn(box.path('bo'))];
  const [adasGame, bosGame] = [startClassic(ada), startClassic(bo)];
  adasGame.session.send('wait');
  adasGame.session.send('wait');
  bosGame.session.send('wait');
  ada.remember({ theme: 'light' });

  expect([ada.recordings(), bo.recordings()]).toMatchObject([[{ turns: 2 }], [{ turns: 1 }]]);
  expect(['ada', 'bo'].map((name) => lobbyIn(box.path(name)).settings().theme)).toEqual(['light', 'dark']);
});

test('a recording is watched, resumed and removed by its id, but not while it is being played', () => {
  const box = sandbox();
  const lobby = lobbyIn(box.home);
  const first = startClassic(lobby);
  first.session.send('wait');
  const { id } = lobby.unfinished();
  expect(() => lobby.remove(id)).toThrow(/is open/);
  first.close();

  const resumed = lobby.resume(id);
  resumed.session.send('wait');
  resumed.close();
  expect(lobby.watch(id).replay.furthestTurn).toBe(2);
  lobby.remove(id);
  expect(readdirSync(box.path('recordings'))).toEqual([]);
});

test('no id or map name is taken for a path', async () => {
  const box = sandbox({ 'm.txt': SHORT_MAP, 'other.dod': readFileSync(DEMO) });
  const lobby = lobbyIn(box.home);
  for (const id of ['../other.dod', box.path('other.dod'), '..', '']) {
    for (const use of [lobby.watch, lobby.resume, lobby.remove])
      expect(() => use(id)).toThrow(/no recording/);
  }
  expect(existsSync(box.path('other.dod'))).toBe(true);
  await expect(lobby.loadMap(box.path('m.txt'))).rejects.toThrow(/no such file or bundled map/);
  expect(lobby.completePath(`${box.home}/`)).toEqual([]);
  expect((await lobby.loadMap('undercity')).game).toBe(classic);
});

test('a user with no recordings may watch the demo, but not remove it', () => {
  const lobby = lobbyIn(sandbox().home);
  const [{ id, demo }] = lobby.recordings();
  expect(demo).toBe(true);
  expect(lobby.watch(id).replay.length).toBeGreaterThan(0);
  expect(() => lobby.remove(id)).toThrow(/no recording/);
});

test('closing a game stops its clock and releases its file', () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const live = startClassic(lobbyIn(sandbox().home, { autopilot: true, paced: true }));
  vi.advanceTimersToNextTimer();
  const lock = `${live.recordedAt()}.locked`;
  expect([vi.getTimerCount(), existsSync(lock)]).toEqual([2, true]);
  live.close();
  expect([vi.getTimerCount(), existsSync(lock)]).toEqual([0, false]);
});

test('plain mode plays on any streams', async () => {
  const stdin = Readable.from([Buffer.from('hello\nwait\n')]);
  const stdout = new PassThrough();
  const live = startClassic(lobbyIn(sandbox().home));
  await playPlain(createLineConsole({ stdin, stdout, stderr: new PassThrough() }), live);
  expect(await text(stdout.end())).toBe('Gold to win: 2\nYou wait\n');
});

test("a villain's game that is resumed at one keyboard has its bot back", () => {
  const lobby = lobbyIn(sandbox().home);
  const first = lobby.start(lobby.standardMap(classic), { bots: 1 }, '1');
  first.controller.takeBotSeat(1, 'Vic');
  first.controller.pass(0);
  first.close();
  const { controller } = lobby.resume(lobby.unfinished().id);
  expect([controller.villains, controller.seatsToAct, controller.progress.turns]).toEqual([[], [0], 1]);
});

test.each([false, true])(
  "plain mode prints only its own side's replies (describing: %s)",
  async (describe) => {
    const lobby = lobbyIn(sandbox().home);
    const live = lobby.start(lobby.standardMap(classic), { bots: 1 }, '1');
    const { controller } = live;
    controller.takeBotSeat(1, 'Vic');
    const session = controller.join(atSeat(1));
    const [stdin, stdout] = [new PassThrough(), new PassThrough()];
    const lines = createLineConsole({ stdin, stdout, stderr: new PassThrough() });
    const playing = playPlain(lines, { ...live, session }, { describe });
    controller.join(atSeat(0)).send('hello');
    stdin.end('where\nwait\nquit\n');
    await playing;
    const printed = await text(stdout.end());
    expect(printed).toMatch(
      /^You are the villain[\s\S]*Caught: 0 of 1[\s\S]*You wait[\s\S]*Vic leaves the hunt/,
    );
    expect(printed).not.toContain('Gold to win');
  },
);
