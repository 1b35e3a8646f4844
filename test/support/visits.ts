// The real games behind a server in this process, where a test can set the clock and the tables' times.

import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';
import { LAYOUTS } from '../../source/games/layouts.ts';
import { GAMES } from '../../source/games/registry.ts';
import { openGameServer } from '../../source/server/serve.ts';
import { sandbox } from './cli.ts';
import { idleExpert } from './runs.ts';
import { host, makeKey } from './ssh.ts';

/** Two players in a row, gold one step east of the second, and the exit one beyond. */
export const PAIR_MAP = 'name Pair\nwin 1\n#######\n#PPGE.#\n#.....#\n#######\n';

export const player = (name) => ({ name, key: makeKey() });

/** Writes a folder of maps in a sandbox, and returns its path. */
export function shareMaps(box, maps) {
  const folder = box.path('shared');
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(maps)) writeFileSync(join(folder, name), text);
  return folder;
}

export async function hostGames({
  box = sandbox(),
  maps = { 'pair.txt': PAIR_MAP },
  limits = {},
  ...config
} = {}) {
  const logged = [];
  const folder = box.path('server');
  mkdirSync(folder, { recursive: true });
  const games = await openGameServer({
    layouts: LAYOUTS,
    folder,
    games: GAMES,
    expert: idleExpert,
    bundledMapsFolder: resolve('maps'),
    sharedMaps: shareMaps(box, maps),
    log: (line) => logged.push(line),
    ...config,
  });
  const server = await host(games.serve, { box, limits, people: games.people });
  const close = () => {
    games.close();
    return server.close();
  };
  onTestFinished(close);
  return {
    ...server,
    close,
    obey: (line) => games.obey(line).join('\n'),
    disk: games.disk,
    log: () => [...logged, server.log()].join('\n'),
  };
}
