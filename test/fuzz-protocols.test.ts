// What arrives from programs, visitors and hand-edited settings. fuzz.test.ts has maps, recordings and keys.

import { readFileSync, writeFileSync } from 'node:fs';
import { attempt } from 'es-toolkit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseDecision } from '../source/cli/bots/decision.ts';
import { PREFERENCES } from '../source/engine/preferences.ts';
import { UserError } from '../source/engine/problem.ts';
import { GAMES } from '../source/games/registry.ts';
import { parseCommand } from '../source/server/commands/parse.ts';
import { parseName } from '../source/server/people/names.ts';
import { SettingsStore } from '../source/storage/settings.ts';
import { keymapFor } from '../source/ui/keymap/bindings.ts';
import { sandbox } from './support/cli.ts';
import { mutate, mutations, runs } from './support/mutations.ts';
import { runHere } from './support/run-here.ts';

const mangled = (...samples) =>
  fc.tuple(fc.constantFrom(...samples), mutations).map(([sample, edits]) => mutate(sample, edits));

test("a bot's mangled answer is refused in a few words, or holds a memory that can be saved", () => {
  const answers = mangled('MOVE N', '"WAIT"', '{"command": "MOVE E", "memory": {"seen": [[1, 2]], "n": 3}}');
  fc.assert(
    fc.property(answers, (line) => {
      const [refusal, decision] = attempt(() => parseDecision(line));
      if (refusal) {
        expect(refusal.constructor).toBe(Error);
        expect(refusal.message.length).toBeLessThan(200);
      } else {
        expect(decision.command).toBeTypeOf('string');
        expect(JSON.parse(JSON.stringify(decision))).toEqual(decision);
      }
    }),
    runs(25),
  );
});

test("a visitor's mangled command is understood, or refused in a few words", () => {
  const commands = mangled(
    'play descent --table den --players 2 --peril 3',
    'play classic --map "old keep" --as bot --seed=1',
    'join den --as bot --theme light',
    'replay 12 --plain -h',
  );
  fc.assert(
    fc.property(commands, (line) => {
      const [refusal, command] = attempt(() => parseCommand(line, GAMES));
      if (refusal) {
        expect(refusal).toBeInstanceOf(UserError);
        expect(refusal.message.length).toBeLessThan(200);
      } else for (const value of Object.values(command.flags)) expect(value).toBeTypeOf('string');
    }),
    runs(25),
  );
});

test('a name that is accepted is letters, digits and joiners, and is kept as it is', () => {
  fc.assert(
    fc.property(fc.oneof(mangled('Zoë_2', 'ada'), fc.string({ unit: 'binary', maxLength: 3 })), (text) => {
      const name = parseName(text);
      if (name === undefined) return;
      expect(name).toMatch(/^[\p{Script=Latin}\d._-]{1,16}$/u);
      expect(parseName(name)).toBe(name);
    }),
    runs(25),
  );
});

test('mangled settings load as usable ones, and saving either works or leaves the file alone', () => {
  const path = sandbox().path('settings.json');
  const store = new SettingsStore(path, GAMES);
  const files = mangled(
    readFileSync('test/fixtures/v1-settings.json', 'utf8'),
    '{"keys": "vi", "mouse": false, /* mine */ "bindings": {"undo": ["ctrl-u", "z"], "hint": "f2"}}',
  );
  fc.assert(
    fc.property(files, (text) => {
      writeFileSync(path, text);
      const before = readFileSync(path);
      const settings = store.load();
      expect(PREFERENCES.theme.values).toContain(settings.theme);
      expect(PREFERENCES.keys.values).toContain(settings.keys);
      expect(() => keymapFor(settings.keys, settings.bindings)).not.toThrow();
      store.open().remember({ theme: 'contrast' });
      if (settings.warnings[0]?.includes('cannot be read')) expect(readFileSync(path)).toEqual(before);
      else expect(store.load().theme).toBe('contrast');
    }),
    runs(5),
  );
});

test.each(GAMES.map(({ id }) => id))('%s answers each mangled line of --json with one line', async (game) => {
  const commands = mangled(
    'move north',
    'MOVE E',
    'goto 3 4',
    'travel exit',
    'inspect 1 1',
    'get key',
    'use 1',
  );
  const lines = fc.sample(commands, runs(3)).map((line) => line.replaceAll('\n', ' '));
  const {
    status,
    stderr,
    lines: answers,
  } = await runHere(sandbox(), `play ${game} --json --seed 1 --no-record`, lines);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(answers).toHaveLength(lines.length + 1);
  for (const answer of answers) expect(JSON.parse(answer).observation.game).toBe(game);
});
