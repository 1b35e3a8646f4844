// Gives each visitor the ordinary game, on a store of their own: the full screen, or plain mode.
import { createHash } from 'node:crypto';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { UserError } from '../engine/problem.ts';
import { createLobby, type FileAccess } from '../lobby/create-lobby.ts';
import { Launcher } from '../lobby/launcher.ts';
import type { Lobby } from '../lobby/lobby.ts';
import { createLineConsole } from '../plain/console.ts';
import { playPlain } from '../plain/play.ts';
import { openMapFile } from '../storage/map-file.ts';
import { createStore, type Store, type StoreConfig } from '../storage/store.ts';
import { FullScreen } from '../terminal/full-screen.ts';
import { App } from '../ui/app.tsx';
import type { Serve, Visitor } from './visitor.ts';

/** `folder` is the server's own. */
export interface ServeConfig extends StoreConfig {
  /** A folder of maps that the host shares. */
  readonly sharedMaps: string | undefined;
}

/** A shared map is found by its name in the folder's listing, so what a visitor types is never a path. */
function sharedMapsIn(folder: string, { maps }: Store): FileAccess {
  const open = (name: string): ReturnType<typeof openMapFile> =>
    readdirSync(folder).includes(name) ? openMapFile(join(folder, name)) : maps.openBundled(name);
  return { locateMap: (name) => ({ name, open }), completePath: () => [] };
}

async function show({ terminal, streams }: Visitor, lobby: Lobby): Promise<void> {
  if (terminal)
    await new FullScreen(<App lobby={lobby} first={{ screen: 'title' }} given={{}} />, terminal).finished;
  else await playPlain(createLineConsole(streams), lobby.start(lobby.standardMap(lobby.games[0]), {}));
}

export function createServe({ sharedMaps, ...config }: ServeConfig): Serve {
  return async (visitor) => {
    const { identity, command, terminal } = visitor;
    if (command !== '') throw new UserError('This server takes no commands, and has no shell.', 2);
    const folder = identity.key
      ? join(config.folder, 'stores', createHash('sha256').update(identity.key).digest('hex'))
      : mkdtempSync(join(tmpdir(), 'dod-guest-'));
    const store = createStore({ ...config, folder });
    const launcher = new Launcher(store, { record: 'all', paced: terminal !== undefined });
    const files = sharedMaps === undefined ? undefined : sharedMapsIn(sharedMaps, store);
    try {
      await show(visitor, createLobby({ store, launcher, files }));
      return 0;
    } finally {
      launcher.latest?.close();
      if (!identity.key) rmSync(folder, { recursive: true, force: true });
    }
  };
}
