// One user's settings. People also edit the file by hand, so a mistake in it costs only one setting, and saving
// changes only what the menus changed.

import { existsSync } from 'node:fs';
import { attempt, isPlainObject, mapValues, uniq } from 'es-toolkit';
import { applyEdits, modify } from 'jsonc-parser';
import * as z from 'zod';
import type { Game } from '../engine/game.ts';
import { LIMITS } from '../engine/limits.ts';
import type { Options } from '../engine/options.ts';
import { choosePreferences, PREFERENCES, type Preference, type Preferences } from '../engine/preferences.ts';
import { positionFinder, ReadError } from '../engine/problem.ts';
import { decodeText } from '../parsing/decode.ts';
import { parseJson } from '../parsing/json.ts';
import { didYouMean, foldText, formatList, quote } from '../util/text.ts';
import { readBytes, reasonOf, saveText } from './files.ts';

/** What the menus remember from one run to the next. */
export interface SavedChoices extends Preferences {
  /** The choices in each game's menu, by the game's id. */
  readonly options: Readonly<Record<string, Options>>;
}

/** The settings file, as it was read. */
export interface Settings extends SavedChoices {
  /** The user's own keys for actions, as written. The keymap checks them. */
  readonly bindings: Readonly<Record<string, unknown>>;
  readonly path: string;
  /** What is wrong in the file, a sentence each. */
  readonly warnings: readonly string[];
}

/** The settings that are in force. */
export interface OpenSettings {
  settings(): Settings;
  /** Changes the settings, for this run and later ones. */
  remember(changes: Partial<SavedChoices>): void;
}

type Fields = Readonly<Record<string, unknown>>;

const FIELD_NAMES = [...Object.keys(PREFERENCES), 'bindings', 'options'];
const optionsSchema = z.record(z.string(), z.record(z.string(), z.unknown())).catch({});
const EDIT_STYLE = { formattingOptions: { insertSpaces: true, tabSize: 2 } };

/** The file's text, and what it holds. Throws a ReadError unless it is missing, empty or a JSON object. */
function readFile(path: string): { text: string; fields: Fields } {
  const text = existsSync(path) ? decodeText(readBytes(path, LIMITS.settingsBytes)) : '';
  if (text.trim() === '') return { text: '{}\n', fields: {} };
  const { value: fields } = parseJson(text, {
    mostValues: LIMITS.entries,
    refuse(message, offset) {
      throw new ReadError(message, positionFinder(text)(offset));
    },
  });
  if (!isPlainObject(fields)) throw new ReadError('it should be a JSON object, in { }');
  return { text, fields };
}

function unreadableWarning({ problem: { line, message } }: ReadError): string {
  const where = line === undefined ? '' : ` at line ${line}`;
  return `The file cannot be read${where}: ${message}. Until it is mended, it is neither used nor changed.`;
}

const unsavedWarning = (thrown: unknown): string =>
  thrown instanceof ReadError
    ? unreadableWarning(thrown)
    : `Your choice could not be saved: ${reasonOf(thrown)}. It holds until you leave.`;

/** A deep merge in which `undefined` removes a value. In es-toolkit's it would keep the old one. */
const merged = (old: unknown, change: unknown): unknown =>
  isPlainObject(old) && isPlainObject(change)
    ? { ...old, ...mapValues(change, (value, key) => merged(old[key], value)) }
    : change;

export class SettingsStore {
  constructor(
    private readonly path: string,
    private readonly games: readonly Game[],
  ) {}

  defaults(): Settings {
    return this.#settingsFrom({});
  }

  load(): Settings {
    try {
      return this.#settingsFrom(readFile(this.path).fields);
    } catch (thrown) {
      if (!(thrown instanceof ReadError)) throw thrown;
      return { ...this.defaults(), warnings: [unreadableWarning(thrown)] };
    }
  }

  /** Edits the file as it is now, so that bindings, comments and fields that we do not know all stay. */
  save(changes: Partial<SavedChoices>): void {
    const { text, fields } = readFile(this.path);
    let edited = text;
    for (const [name, value] of Object.entries(changes))
      edited = applyEdits(edited, modify(edited, [name], merged(fields[name], value), EDIT_STYLE));
    saveText(this.path, edited);
  }

  /** The settings for one run. A change that cannot be saved holds all the same, and is saved with the next. */
  open(settings = this.load(), { saves = true } = {}): OpenSettings {
    let current = settings;
    let unsaved: Partial<SavedChoices> = {};
    return {
      settings: () => current,
      remember: (changes) => {
        unsaved = { ...unsaved, ...changes };
        const [thrown] = attempt(() => saves && this.save(unsaved));
        if (!thrown) unsaved = {};
        current = { ...current, ...changes };
        if (thrown) current = { ...current, warnings: uniq([...current.warnings, unsavedWarning(thrown)]) };
      },
    };
  }

  #settingsFrom(fields: Fields): Settings {
    const warnings: string[] = [];
    // An unknown field may belong to a later release, so it gets a warning only if it looks like a typing slip.
    for (const name of Object.keys(fields).filter((each) => !FIELD_NAMES.includes(each))) {
      const suggestion = didYouMean(name, FIELD_NAMES);
      if (suggestion) warnings.push(`There is no setting ${quote(name)}${suggestion}`);
    }

    function oneOf(name: string, { values }: Preference): string | boolean {
      const written = fields[name];
      if (written === undefined) return values[0];
      const value = values.find(
        (each) => each === (typeof written === 'string' ? foldText(written) : written),
      );
      if (value !== undefined) return value;
      const allowed = values.map((each) => JSON.stringify(each));
      warnings.push(`"${name}" should be ${formatList(allowed, 'or')}.`);
      return values[0];
    }

    const { bindings = {} } = fields;
    if (!isPlainObject(bindings))
      warnings.push('"bindings" should be an object, such as { "undo": "ctrl-u" }.');
    return {
      ...choosePreferences(oneOf),
      bindings: isPlainObject(bindings) ? bindings : {},
      options: this.#offeredOptions(optionsSchema.parse(fields.options)),
      path: this.path,
      warnings,
    };
  }

  /** Anything that a game's menu does not offer is left out, so a bad file does no harm. */
  #offeredOptions(stored: z.infer<typeof optionsSchema>): Settings['options'] {
    const byGame = this.games.map(({ id, options: { menu } }): [string, Options] => {
      const offered = menu.flatMap(({ option, values }) =>
        values.filter(({ value }) => value === stored[id]?.[option]).map(({ value }) => [option, value]),
      );
      return [id, Object.fromEntries(offered)];
    });
    return Object.fromEntries(byGame);
  }
}
