// One user's settings: the theme, and each game's menu as it was left.
import { mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import * as z from 'zod';
import type { Game } from '../engine/game.ts';
import type { Options } from '../engine/options.ts';

export const THEME_NAMES = ['dark', 'light', 'contrast', 'ascii'] as const;
export const LAYOUT_NAMES = ['arrows', 'vi', 'wasd', 'numpad'] as const;

/** What is remembered from one run to the next. */
export interface Settings {
  readonly theme: (typeof THEME_NAMES)[number];
  /** The choices in each game's menu, by the game's id. */
  readonly options: Readonly<Record<string, Options>>;
}

const fileSchema = z.object({
  theme: z.enum(THEME_NAMES).catch('dark'),
  options: z.record(z.string(), z.record(z.string(), z.unknown())).catch({}),
});

export class SettingsStore {
  constructor(
    private readonly path: string,
    private readonly games: readonly Game[],
  ) {}

  /** Anything that a menu does not offer is forgotten, so a bad file does no harm. */
  load(): Settings {
    const { theme, options } = this.#readFile();
    const byGame = this.games.map(({ id, options: { menu } }): [string, Options] => {
      const offered = menu.flatMap(({ option, values }) =>
        values.filter(({ value }) => value === options[id]?.[option]).map(({ value }) => [option, value]),
      );
      return [id, Object.fromEntries(offered)];
    });
    return { theme, options: Object.fromEntries(byGame) };
  }

  save(settings: Settings): void {
    try {
      mkdirSync(dirname(this.path), { recursive: true });
      // This runs on a key press in a menu, which should not wait for the disk.
      writeFileAtomic.sync(this.path, `${JSON.stringify(settings, undefined, 2)}\n`, { fsync: false });
    } catch {
      // The choice still holds for this run, and the first recording will warn that the folder is unusable.
    }
  }

  #readFile(): z.infer<typeof fileSchema> {
    try {
      return fileSchema.parse(JSON.parse(readFileSync(this.path, 'utf8')));
    } catch {
      return fileSchema.parse({});
    }
  }
}
