// Puts the game's side of the server together: its tables, maps, recordings and daily dungeon.

import { join } from 'node:path';
import { preferencesOf } from '../engine/preferences.ts';
import type { Expert } from '../lobby/par.ts';
import { DailyPuzzles } from '../lobby/puzzle-book.ts';
import { createLineConsole } from '../plain/console.ts';
import { dayOf } from '../scores/daily.ts';
import { createStore, type StoreConfig } from '../storage/store.ts';
import type { Layouts } from '../ui/layouts.ts';
import { plural } from '../util/text.ts';
import { BackgroundQueue } from './background.ts';
import { Host, isHostCommand } from './commands/host.ts';
import { parseCommand } from './commands/parse.ts';
import { CommandRunner } from './commands/run.tsx';
import type { Serve } from './connection.ts';
import { Disk } from './disk.ts';
import { Archive } from './lobby/archive.ts';
import { ConnectionLobby, type LobbyContext } from './lobby/connection-lobby.ts';
import { DailyDungeon, loadDailySecret } from './lobby/daily.ts';
import { KeptScores } from './lobby/kept-scores.ts';
import { Leaderboards } from './lobby/leaderboards.ts';
import { ServerMaps } from './lobby/maps.ts';
import { People } from './people/people.ts';
import type { TableTimes } from './tables/limits.ts';
import { TableRegistry } from './tables/registry.ts';

/** `folder` is the server's own. */
export interface GameServerConfig extends Omit<StoreConfig, 'demoRecording'> {
  /** A folder of maps that the host shares. */
  readonly sharedMaps?: string | undefined;
  readonly layouts: Layouts;
  readonly expert: Expert;
  /** For the host's eyes. */
  log(line: string): void;
  /** Asked for only once the server is listening, as its port may not be known until then. */
  readonly sshArguments?: () => string;
  /** A new bound on the folder's size, in bytes. */
  readonly diskBytes?: number | undefined;
  readonly times?: Partial<TableTimes>;
  readonly now?: () => Date;
}

/** The games behind a server, with every unfinished table brought back. */
export interface GameServer {
  readonly serve: Serve;
  readonly people: People;
  readonly disk: Disk;
  /** Answers a line that the host has typed at the server's own terminal. */
  obey(line: string): string[];
  /** Stops every table as it stands. Call it before the sessions are ended, so that nobody is taken to have left. */
  close(): void;
}

export async function openGameServer(config: GameServerConfig): Promise<GameServer> {
  const { folder, games, bundledMapsFolder, log, times = {}, now = () => new Date() } = config;
  const people = new People(folder, log);
  const store = createStore({ folder, games, bundledMapsFolder, answersFolder: config.answersFolder });
  const maps = await ServerMaps.read(store.maps, config.sharedMaps, log);
  const { index } = store.recordings;
  store.recordings.list({ waits: false });
  if (index.progress) log(`Reading ${plural(index.progress.total, 'recording')}...`);
  await index.scanned;
  const background = new BackgroundQueue();
  const disk = new Disk(folder, log);
  const keptScores = new KeptScores(join(folder, 'scores'), log);
  const archive = new Archive(
    store.recordings,
    () => registry.recordedTables(),
    keptScores,
    people.players,
    log,
    background,
  );
  const daily = new DailyDungeon(loadDailySecret(folder), archive, () => dayOf(now()), config.expert);
  // Their seed is not the dungeon's, which a puzzle must not help anyone to guess.
  const dailyPuzzles = new DailyPuzzles(daily.today, (day) => daily.seedOf(`puzzles ${day}`));
  const registry: TableRegistry = new TableRegistry({
    store,
    folder: join(folder, 'tables'),
    log,
    times,
    background,
    disk,
    mayWatchDaily: (identity, day) => daily.mayWatch(identity, day),
  });
  const { sshArguments = () => 'NAME@HOST' } = config;
  const leaderboards = new Leaderboards(archive, daily, people.players);
  const context: LobbyContext = {
    folder,
    games,
    log,
    maps,
    archive,
    daily,
    dailyPuzzles,
    leaderboards,
    sshArguments,
  };
  const host = new Host({ folder, people, tables: registry.tables, disk, sshArguments, log });
  await disk.start({ archive, daily, leaderboards, tables: registry.tables }, config.diskBytes);

  return {
    people,
    disk,
    obey: (line) => host.obey(line),
    async serve(connection) {
      if (isHostCommand(connection.command)) {
        createLineConsole(connection.streams).print(host.obeyVisitor(connection, connection.command));
        return 0;
      }
      const command = parseCommand(connection.command, games);
      const preferences = preferencesOf(command.flags);
      const tables = registry.enter(connection.identity);
      const unfollow = host.follow(connection, tables);
      try {
        const lobby = new ConnectionLobby(context, connection.identity, tables, preferences);
        return await new CommandRunner(connection, lobby, maps, host, config.layouts).run(command);
      } finally {
        unfollow();
        tables.leave();
      }
    },
    close() {
      disk.stop();
      registry.close();
    },
  };
}
