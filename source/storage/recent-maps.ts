// The map files that a user has opened, so that the menus can offer them again.

import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { attempt, isEqual, partition, uniqBy } from 'es-toolkit';
import * as z from 'zod';
import type { Game } from '../engine/game.ts';
import { loadJson, saveJson } from './files.ts';
import type { LoadedMap } from './maps.ts';

const MOST_A_GAME = 5;

const recentMapSchema = z.object({ game: z.string(), title: z.string(), path: z.string() });
export type RecentMap = z.infer<typeof recentMapSchema>;

/** The list is only a convenience, so a file that cannot be read or written never stops a game. */
export class RecentMaps {
  constructor(private readonly path: string) {}

  /** Newest first, and only those whose files are still there. */
  of({ id }: Game): RecentMap[] {
    return this.#read().filter(({ game, path }) => game === id && existsSync(path));
  }

  /** Does nothing unless `name` is a file's. A bundled map is offered anyway, and a pipe cannot be read twice. */
  add(name: string, { game, world }: LoadedMap): void {
    attempt(() => {
      if (!statSync(name).isFile()) return;
      const opened = { game: game.id, title: game.maps.nameOf(world), path: resolve(name) };
      const [own, others] = partition(this.#read(), (each) => each.game === game.id);
      // This comes before a game's first frame, so nothing is written unless the list changes.
      if (isEqual(own[0], opened)) return;
      const earlier = own.filter(({ path }) => existsSync(path));
      const latest = uniqBy([opened, ...earlier], ({ path }) => path).slice(0, MOST_A_GAME);
      saveJson(this.path, [...latest, ...others.filter(({ path }) => path !== opened.path)]);
    });
  }

  #read(): RecentMap[] {
    return loadJson(this.path, z.array(recentMapSchema)) ?? [];
  }
}
