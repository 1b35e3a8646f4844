import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import * as z from 'zod';
import type { Arguments } from '../cli/arguments.ts';
import { settingsFile } from '../cli/places.ts';
import { type Options, parseChoice } from '../engine/options.ts';
import { GAMES } from '../games/registry.ts';
import { type Settings, THEME_NAMES } from '../lobby/lobby.ts';

const storedSchema = z.object({
  theme: z.enum(THEME_NAMES).catch('dark'),
  options: z.record(z.string(), z.record(z.string(), z.unknown())).catch({}),
});

function stored(): z.infer<typeof storedSchema> {
  try {
    return storedSchema.parse(JSON.parse(readFileSync(settingsFile(), 'utf8')));
  } catch {
    return storedSchema.parse({});
  }
}

/** What the menus were left at. Anything that a menu does not offer is forgotten, so a bad file does no harm. */
export function loadSettings(): Settings {
  const { theme, options } = stored();
  const entries = GAMES.map(({ id, options: { menu } }): [string, Options] => {
    const offered = menu.flatMap(({ option, values }) =>
      values.filter(({ value }) => value === options[id]?.[option]).map(({ value }) => [option, value]),
    );
    return [id, Object.fromEntries(offered)];
  });
  return { theme, options: Object.fromEntries(entries) };
}

export function saveSettings(settings: Settings): void {
  const file = settingsFile();
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(`${file}.${process.pid}`, `${JSON.stringify(settings, undefined, 2)}\n`);
    renameSync(`${file}.${process.pid}`, file);
  } catch {
    // The choice still holds for this run, and recording will warn of the folder.
  }
}

export const themeOf = ({ flags }: Arguments): Settings['theme'] =>
  flags.theme === undefined ? stored().theme : parseChoice('theme', flags.theme, THEME_NAMES);
