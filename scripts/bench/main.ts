// npm run bench [SECTION...]. docs/performance.md has the figures and the method.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { range, sum } from 'es-toolkit';
import { mapOpener } from '../../source/cli/typed-paths.ts';
import { userStore } from '../../source/cli/user-store.ts';
import { randomFor } from '../../source/engine/random.ts';
import { crawler } from '../../source/games/crawler/game.ts';
import { generateLevel } from '../../source/games/crawler/maps/generator.ts';
import { GAMES } from '../../source/games/registry.ts';
import type { LoadedMap } from '../../source/lobby/lobby.ts';
import { adviceFor } from '../../source/match/turn.ts';
import { Playback } from '../../source/recording/playback.ts';
import { readRecording } from '../../source/recording/reader.ts';
import { benchDescent } from './descent.ts';
import { benchImages } from './images.ts';
import { median, report, scratchFile, timeCommand, timed } from './measure.ts';
import { benchPar } from './par.ts';
import { fieldMap, hallLevels, hallwayLevels, lockedWorld, record, tangledWorld } from './samples.ts';
import { benchClub, benchServer } from './server.ts';
import { GameProcess, LEFT, measureAndClose, RIGHT } from './terminal.ts';

const store = userStore();
const load = (name: string): Promise<LoadedMap> =>
  store.maps.load({ name, open: mapOpener(store), optionsFor: () => ({}) });
const playArguments = (map: string, ...flags: string[]): string[] => [
  'play',
  '--map',
  scratchFile('map.txt', map),
  '--seed',
  '1',
  ...flags,
];
const keyToFrame = (args: string[], cols?: number, rows?: number): Promise<{ ms: number; bytes: number }> =>
  measureAndClose(new GameProcess(args, cols, rows), (game) => game.keyToFrame());

async function firstFrame(args: string[]): Promise<number> {
  const times = [];
  for (const _ of range(5)) times.push(await measureAndClose(new GameProcess(args), (game) => game.started));
  return median(times);
}

/** So many turns of pacing up and down, while three bots roam on the other side of a wall, and then QUIT. */
async function longGame(turns: number): Promise<(write: (text: string) => void) => void> {
  const { game, world } = await load(scratchFile('long.txt', fieldMap(60, 30, 3, true)));
  return (write) =>
    record(
      game,
      world,
      { seed: '1' },
      ({ progress }) => (progress.turns < turns ? `MOVE ${progress.turns % 40 < 20 ? 'E' : 'W'}` : 'QUIT'),
      write,
    );
}

async function longRecording(turns: number): Promise<string> {
  const lines: string[] = [];
  (await longGame(turns))((line) => lines.push(line));
  return lines.join('');
}

const SECTIONS: Record<string, () => Promise<void>> = {
  async screen() {
    const args = playArguments(fieldMap(120, 80), '--bots', '0', '--sight', 'all');
    for (const [cols, rows] of [
      [80, 24],
      [200, 60],
    ]) {
      const { ms, bytes } = await keyToFrame(args, cols, rows);
      report(`key to frame, full map, ${cols}×${rows}`, ms, 'ms');
      report('  bytes a move', bytes, 'B', 600);
    }
    report('first frame, process start included', await firstFrame(args), 'ms');
    const classicFrame = await keyToFrame(playArguments(fieldMap(120, 80), '--bots', '0'));
    const crawlerFrame = await keyToFrame(['play', 'crawler', '--names', 'A', '--seed', '3', '--bots', '0']);
    report('key to frame, classic by lamplight', classicFrame.ms, 'ms');
    report('  bytes a move', classicFrame.bytes, 'B');
    report('key to frame, crawler', crawlerFrame.ms, 'ms');
    report('  bytes a move', crawlerFrame.bytes, 'B');
    report('  against classic', crawlerFrame.ms / classicFrame.ms, '×', 1.5);
  },

  async recordings() {
    const maps = [...(await Promise.all(readdirSync('maps').map(load))), store.maps.standard(crawler, {})];
    for (const { game, world } of maps) {
      let size = 0;
      const count = (text: string): void => {
        size += text.length;
      };
      const turns = range(10).map((number) =>
        record(
          game,
          world,
          { seed: `${number}` },
          (played) =>
            played.progress.turns < 2000 ? adviceFor(played.match, played.state, 0).command : undefined,
          count,
        ),
      );

      report(`bytes a turn, header included, ${game.maps.nameOf(world)}`, size / sum(turns), 'B', 500);
    }
    const [short, long] = [await longRecording(10), await longRecording(10_000)];
    const [quick, slow] = [
      await firstFrame(['replay', scratchFile('short.dod', short)]),
      await firstFrame(['replay', scratchFile('long.dod', long)]),
    ];
    report('first frame of a 10,000-turn replay', slow, 'ms');
    report('  against a 10-turn one', slow / quick, '×', 3);
    const playback = new Playback(readRecording(Buffer.from(long), GAMES).recording);
    const random = randomFor('seek');
    const seeks = range(500).map(() =>
      timed(() => {
        playback.seek(random.int(0, playback.length));
        playback.snapshot();
      }),
    );
    report('slowest of 500 seeks in it', Math.max(...seeks), 'ms', 50);
  },

  async worlds() {
    const levels = range(200).map((number) => timed(() => generateLevel(`${number}`, 1 + (number % 10))));
    report('generating a level, median of 200', median(levels), 'ms');
    report('  slowest', Math.max(...levels), 'ms', 50);
    report(
      'dod check of a 2,000-room world, laid out',
      timeCommand('check', scratchFile('world.json', tangledWorld(2000))) / 1000,
      's',
      2,
    );
    report(
      'dod check of a 200-room world with 30 locks',
      timeCommand('check', scratchFile('locks.json', lockedWorld(200, 30))) / 1000,
      's',
      2,
    );
  },

  async levels() {
    for (const [name, text] of Object.entries({
      'four 1,000×1,000 halls': hallLevels(4, 1000),
      'a hundred 200×200 halls': hallLevels(100, 200),
      'a hundred 1,000×1,000 hallways': hallwayLevels(100, 1000),
    })) {
      const file = scratchFile('limits.levels', text);
      report(
        `first frame of ${name}`,
        (await firstFrame(['play', '--map', file, '--seed', '1'])) / 1000,
        's',
        2,
      );
      report('  dod check', timeCommand('check', file) / 1000, 's', 5);
    }
  },

  async arena() {
    report('1,000 classic games', timeCommand('arena', '--games', '1000') / 1000, 's', 5);
    report('100 crawler games', timeCommand('arena', 'crawler', '--games', '100') / 1000, 's', 15);
    const withPilot = (file: string, games: number): number =>
      timeCommand('arena', '--pilot', `examples/${file}`, '--games', String(games)) / 1000;
    report('200 classic games by a Python pilot', withPilot('pilot.py', 200), 's', 15);
    report('1,000 classic games by a module', withPilot('pilot.mjs', 1000), 's', 10);
  },

  descent: benchDescent,
  par: benchPar,

  images: benchImages,

  server: benchServer,

  club: async () => benchClub(await longRecording(10_000)),

  async growth() {
    const [few, many] = [await longGame(2000), await longGame(20_000)];
    const cost = (play: typeof few): number => timed(() => play(() => undefined));
    const ratios = range(5).map(() => cost(many) / (sum(range(10).map(() => cost(few))) / 10));
    report('20,000 recorded turns against 2,000', median(ratios), '×', 12);

    const moveOn = async (side: number): Promise<number> =>
      (await keyToFrame(playArguments(fieldMap(side, side, 3, true)))).ms;
    const small = await moveOn(100);
    report('a move on 316×316 against 100×100', (await moveOn(316)) / small, '×', 2);
    report('a move on 1,000×1,000 against 100×100', (await moveOn(1000)) / small, '×', 2);
    for (const bot of ['classic', 'hunter']) {
      await measureAndClose(
        new GameProcess(playArguments(fieldMap(1000, 1000), '--bots', '100', '--bot', bot)),
        async (game) => {
          report(`1,000×1,000 with 100 ${bot} bots: first frame`, await game.started, 'ms');
          report('  key to frame', (await game.keyToFrame()).ms, 'ms', 50);
        },
      );
    }
  },

  async memory() {
    await measureAndClose(new GameProcess(playArguments(fieldMap(60, 30, 3, true))), async (game) => {
      await game.started;
      const sizes = [];
      for (let move = 1; move <= 20_000; move++) {
        await game.press(move % 40 < 20 ? RIGHT : LEFT);
        if (move % 500 === 0) sizes.push(game.residentMegabytes());
      }
      const [early, late] = [Math.max(...sizes.slice(0, 10)), Math.max(...sizes.slice(-10))];
      report('resident memory, peak of the first 5,000 moves', early, 'MB');
      report('  and of the last 5,000 of 20,000', late, 'MB', 160);
      report('  growth', late / early, '×', 1.15);
    });
  },
};

const wanted = process.argv.slice(3);
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const [name, section] of Object.entries(SECTIONS)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  console.log(`\n${name}`);
  await section();
}
