// The server's section of the benchmark.

import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { delay, range } from 'es-toolkit';
import { askExpert } from '../../source/cli/expert.ts';
import { userStoreConfig } from '../../source/cli/user-store.ts';
import { LAYOUTS } from '../../source/games/layouts.ts';
import { openGameServer } from '../../source/server/serve.ts';
import { Outbox } from '../../source/server/ssh/outbox.ts';
import { startServer } from '../../source/server/ssh/server.ts';
import { itemAt } from '../../source/util/lists.ts';
import { keysFor } from './descent.ts';
import { CLI, median, percentile, report, SCRATCH, scratchFile } from './measure.ts';
import { type Credentials, newPlayer, Visitor } from './visitor.ts';

const MEGABYTE = 1024 * 1024;
const SECOND_MS = 1000;
const KEYS_EACH = 30;
/** A key that has no frame by then counts as infinitely slow, so that the benchmark still ends. */
const PATIENCE_MS = 5 * SECOND_MS;

/** Loaded into the server, to answer each message with its peak memory, and its heap once that is collected. */
const PROBE = `process.on('message', () => {
  gc();
  process.send({ peak: process.resourceUsage().maxRSS * 1024, heap: process.memoryUsage().heapUsed });
});`;

const freshFolder = (): string => mkdtempSync(join(SCRATCH, 'server-'));

async function memoryOf(server: ChildProcess): Promise<{ peak: number; heap: number }> {
  server.send('memory');
  const [{ peak, heap }] = await once(server, 'message');
  return { peak: peak / MEGABYTE, heap: heap / MEGABYTE };
}

/** Runs the built `dod serve` for as long as a measurement takes. */
async function withServer(
  measure: (port: number, server: ChildProcess) => Promise<void>,
  home = freshFolder(),
): Promise<void> {
  const server = fork(CLI, ['serve', '--port', '0'], {
    env: { DOD_HOME: home },
    execArgv: ['--expose-gc', '--require', scratchFile('probe.cjs', PROBE)],
    silent: true,
  });
  // A visitor's failure may end the benchmark from outside this function.
  process.once('exit', () => server.kill('SIGKILL'));
  try {
    if (!server.stdout) throw new Error('the server has no output');
    const [listening] = await once(createInterface(server.stdout), 'line');
    await measure(Number(String(listening).split(':').at(-1)), server);
  } finally {
    server.kill('SIGKILL');
  }
}

/** Seeds whose first floor takes enough keys to walk. */
const walks = (): { seed: string; keys: string[] }[] =>
  range(1, 21)
    .map((seed) => ({ seed: `${seed}`, keys: keysFor(`${seed}`).slice(0, KEYS_EACH) }))
    .filter(({ keys }) => keys.length === KEYS_EACH);

async function pressEachSecond(visitor: Visitor, keys: readonly string[]): Promise<number[]> {
  const times = [];
  for (const key of keys) {
    const unanswered = sleep(PATIENCE_MS, Number.POSITIVE_INFINITY, { ref: false });
    const [ms] = await Promise.all([Promise.race([visitor.press(key), unanswered]), delay(SECOND_MS)]);
    times.push(ms);
  }
  return times;
}

interface Walker {
  readonly visitor: Visitor;
  readonly keys: readonly string[];
}

async function seatHundred(port: number): Promise<Walker[]> {
  const known = walks();
  const players = [];
  for (const index of range(100)) {
    const { seed, keys } = itemAt(known, index % known.length);
    players.push({ keys, visitor: await Visitor.arrive(port, `play descent --seed ${seed}`) });
  }
  return players;
}

/** The time from each key to its frame. */
async function playAll(players: readonly Walker[]): Promise<number[]> {
  // People do not press their keys in step, so each begins at their own moment of the second.
  const playing = players.map(async ({ visitor, keys }, index) => {
    await delay(SECOND_MS + (index * SECOND_MS) / players.length);
    return pressEachSecond(visitor, keys);
  });
  return (await Promise.all(playing)).flat();
}

async function manyPlayers(port: number, server: ChildProcess): Promise<void> {
  const players = await seatHundred(port);
  const times = await playAll(players);
  report('100 descents at a key a second: key to frame, median', median(times), 'ms');
  report('  95th percentile', percentile(times, 95), 'ms', 50);
  report("  the server's peak memory", (await memoryOf(server)).peak, 'MB', 250);
  await Promise.all(players.map(({ visitor }) => visitor.drop()));
}

async function manyWatchers(port: number): Promise<void> {
  const { seed, keys } = itemAt(walks(), 0);
  const player = await Visitor.arrive(port, `play descent --seed ${seed} --table stage`);
  const watchers: Visitor[] = [];
  for (const _ of range(50)) watchers.push(await Visitor.arrive(port, 'watch stage'));
  const [own, last] = [[], []] as [number[], number[]];
  for (const key of keys) {
    await delay(SECOND_MS);
    const seen = Promise.all(watchers.map((watcher) => watcher.nextFrame()));
    own.push(await player.press(key));
    last.push(Math.max(...(await seen)));
  }
  report('one player with 50 watchers: key to frame, median', median(own), 'ms', 20);
  report('  95th percentile', percentile(own, 95), 'ms');
  report("  key to the last watcher's frame, median", median(last), 'ms');
  await Promise.all([player, ...watchers].map((visitor) => visitor.drop()));
}

async function reconnections(port: number, server: ChildProcess): Promise<void> {
  const player = newPlayer();
  await (await Visitor.arrive(port, 'play descent --table held', player)).drop();
  async function heapAfter(visits: number): Promise<number> {
    for (const _ of range(visits)) await (await Visitor.arrive(port, 'join held', player)).drop();
    await delay(SECOND_MS);
    return (await memoryOf(server)).heap;
  }
  const warm = await heapAfter(100);
  report('heap after 100 reconnections', warm, 'MB');
  report('  and after 200 more, against that', (await heapAfter(200)) / warm, '×', 1.05);
}

/** The queue cannot be seen from outside, so this server runs in the benchmark's own process. */
async function stalledClient(): Promise<void> {
  const { send } = Outbox.prototype;
  let mostQueued = 0;
  Outbox.prototype.send = function (...args) {
    send.apply(this, args);
    mostQueued = Math.max(mostQueued, this.queuedBytes);
  };
  const folder = freshFolder();
  const games = await openGameServer({
    layouts: LAYOUTS,
    ...userStoreConfig(),
    folder,
    expert: askExpert,
    log: () => undefined,
  });
  const server = await startServer({ address: '127.0.0.1', port: 0, folder, ...games });
  // A terminal that answers is sent nothing more while it is behind, so a silent one is the worst case.
  const visitor = await Visitor.arrive(server.port, 'play descent --graphics sixel', newPlayer(), true);
  visitor.channel.pause();
  // Each change of size asks for a whole frame, and these come to several times what ssh itself will buffer.
  for (const turn of range(200)) {
    visitor.channel.setWindow(80, 250 - (turn % 2), 0, 0);
    await delay(110);
  }
  report('most queued for a client that has stopped reading', mostQueued / 1024, 'KB', 128);
  await visitor.drop();
  games.close();
  await server.close();
}

export async function benchServer(): Promise<void> {
  for (const measure of [manyPlayers, manyWatchers, reconnections]) await withServer(measure);
  await stalledClient();
}

const LOBBY_STAY_MS = 10 * SECOND_MS;
const REPLAY_STAY_MS = 3 * SECOND_MS;
/** More than the server keeps in memory, so that every replay is read from the disk. */
const LONG_GAMES = 8;

/** A data folder whose server has some finished games, all with this recording. */
function homeWith(recording: string): string {
  const home = freshFolder();
  const write = (folder: string, name: string, text: string): void => {
    mkdirSync(join(home, 'server', folder), { recursive: true });
    writeFileSync(join(home, 'server', folder, name), text);
  };
  const players = [{ seat: 0, side: 'explorer', name: 'guest-old', hasLeft: false }];
  for (const number of range(LONG_GAMES)) {
    const recordingId = `long-${number}.dod`;
    write('recordings', recordingId, recording);
    write(
      'tables',
      `${number}.json`,
      JSON.stringify({ table: 'long', players, origin: 'fresh', recordingId, isOver: true }),
    );
  }
  return home;
}

/** Logs in, stays a while, and hangs up. */
async function visitLobby(port: number, member: Credentials, speaks: boolean): Promise<void> {
  const visitor = await Visitor.arrive(port, 'lobby', member);
  if (speaks) visitor.channel.write('#hello, all\r');
  await delay(LOBBY_STAY_MS);
  await visitor.drop();
}

/** Logs in, and watches the start of a replay. Returns how long that took to open. */
async function watchReplay(port: number, index: number): Promise<number> {
  const visitor = await Visitor.arrive(port, 'lobby');
  await visitor.typeUntil('rec\r', 'lost');
  const ms = await visitor.typeUntil(`${'\x1b[B'.repeat(index % LONG_GAMES)}\r`, 'everything');
  await delay(REPLAY_STAY_MS);
  await visitor.drop();
  return ms;
}

/** Begins a task at a steady rate, however slow the server is, until the signal is aborted. */
async function repeat<Result>(
  everyMs: number,
  signal: AbortSignal,
  task: (index: number) => Promise<Result>,
): Promise<Result[]> {
  const tasks: Promise<Result>[] = [];
  const timer = setInterval(() => tasks.push(task(tasks.length)), everyMs);
  await once(signal, 'abort');
  clearInterval(timer);
  return Promise.all(tasks);
}

async function busyEvening(port: number, server: ChildProcess): Promise<void> {
  const players = await seatHundred(port);
  const evening = new AbortController();
  const members = range(100).map(newPlayer);
  const lobby = repeat(LOBBY_STAY_MS / 50, evening.signal, (index) =>
    visitLobby(port, itemAt(members, index % members.length), index % 5 === 0),
  );
  // The lobby has its 50 once the first of them leaves.
  await delay(LOBBY_STAY_MS);
  const replays = repeat(SECOND_MS, evening.signal, (index) => watchReplay(port, index));
  const times = await playAll(players);
  evening.abort();
  const [openings] = await Promise.all([replays, lobby]);
  report('100 playing, 50 in the lobby, a replay a second: median', median(times), 'ms');
  report('  95th percentile', percentile(times, 95), 'ms', 50);
  report('  worst', Math.max(...times), 'ms', 250);
  report('  opening a 10,000-turn replay, median', median(openings), 'ms');
  report("  the server's peak memory", (await memoryOf(server)).peak, 'MB');
  await Promise.all(players.map(({ visitor }) => visitor.drop()));
}

export const benchClub = (longRecording: string): Promise<void> =>
  withServer(busyEvening, homeWith(longRecording));
