import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { PREFERENCES } from '../source/engine/preferences.ts';
import { GAMES } from '../source/games/registry.ts';
import { SettingsStore } from '../source/storage/settings.ts';
import { ACTION_NAMES, OFFERED_TOGETHER } from '../source/ui/keymap/actions.ts';
import { keymapFor } from '../source/ui/keymap/bindings.ts';
import { keyNamed } from '../source/ui/keymap/key-names.ts';
import { sandbox } from './support/cli.ts';

const RELEASED = readFileSync('test/fixtures/v1-settings.json', 'utf8');

function storeWith(content) {
  const path = sandbox({ 'settings.json': content }).path('settings.json');
  return { store: new SettingsStore(path, GAMES), text: () => readFileSync(path, 'utf8') };
}

describe('the settings file', () => {
  test.each([
    ['as the first release wrote it', RELEASED],
    ['with a capital and a stray space', RELEASED.replace('"light"', '"Light "')],
    ['with a byte-order mark', `\ufeff${RELEASED}`],
    ['in UTF-16, with CRLF', Buffer.from(`\ufeff${RELEASED.replaceAll('\n', '\r\n')}`, 'utf16le')],
    [
      'with comments and a trailing comma',
      `// Mine\n${RELEASED.replace('"hunter"', '"hunter", /* hard */')}`,
    ],
  ])('opens whole %s, before and after a save', (_, content) => {
    const { store } = storeWith(content);
    const stored = { theme: 'light', options: { classic: { bots: 1, bot: 'hunter' } }, warnings: [] };
    expect(store.load()).toMatchObject({ ...stored, keys: 'arrows', mouse: true, animations: true });
    store.open().remember({ keys: 'vi' });
    expect(store.load()).toMatchObject({ ...stored, keys: 'vi' });
  });

  test('saving keeps comments, bindings good and bad, and fields and games that it does not know', () => {
    const kept = ['// Mine', '"undo": "u"', '"jump": 3', '"volume": 11', '"chess"'];
    const { store, text } = storeWith(
      '// Mine\n{ "bindings": { "undo": "u", "jump": 3 }, "volume": 11, "options": { "chess": { "side": "white" } } }',
    );
    store.open().remember({ theme: 'ascii', options: { classic: { bots: 0 } } });
    for (const piece of kept) expect(text()).toContain(piece);
    expect(store.load()).toMatchObject({ theme: 'ascii', options: { classic: { bots: 0 } }, warnings: [] });
  });

  test('an option that is put back to "as mapped" stays so', () => {
    const { store } = storeWith(RELEASED);
    store.open().remember({ options: { classic: { bots: undefined } } });
    expect(store.load().options.classic).toEqual({ bot: 'hunter' });
  });

  test.each([
    ['{\n"bindings": { "undo": u }\n}', /line 2: broken JSON/],
    ['["vi"]', /should be a JSON object/],
    ['['.repeat(100_000), /nest deeper/],
  ])('one that cannot be read gets a warning, and is not overwritten (%#)', (content, warning) => {
    const { store, text } = storeWith(content);
    expect(store.load()).toMatchObject({ theme: 'dark', warnings: [expect.stringMatching(warning)] });
    store.open().remember({ theme: 'light' });
    expect(text()).toBe(content);
  });

  test('a bad field is named, and costs only itself', () => {
    const { store } = storeWith(
      '{ "theme": "light", "keys": "emacs", "mouse": "no", "binding": {}, "bindings": [] }',
    );
    const { theme, warnings } = store.load();
    expect(theme).toBe('light');
    for (const name of ['"keys" should', '"mouse" should', '"binding"; did you mean', '"bindings" should'])
      expect(warnings.join('\n')).toContain(name);
  });
});

describe('the keymap', () => {
  test.each(PREFERENCES.keys.values)(
    'in %s, arrows move, and no two actions on offer together share a key',
    (layout) => {
      const { keymap } = keymapFor(layout, {});
      expect(keymap.actionsOf(keyNamed('up'))).toEqual(['up']);
      for (const group of OFFERED_TOGETHER) {
        const keys = group.flatMap((action) => keymap.keysOf(action));
        expect(keys).toEqual([...new Set(keys)]);
      }
    },
  );

  test('the manual names every action, and its example has no fault', () => {
    const page = readFileSync('docs/controls.md', 'utf8');
    expect(ACTION_NAMES.filter((name) => !name.startsWith('use') && !page.includes(`\`${name}\``))).toEqual(
      [],
    );
    const { keys, bindings } = JSON.parse(/```json\n([\s\S]*?)```/.exec(page)[1]);
    expect(keymapFor(keys, bindings).warnings).toEqual([]);
  });

  test('two actions can swap keys, and a key may be spelt in several ways', () => {
    const { keymap, warnings } = keymapFor('arrows', {
      act: 'TAB',
      onward: ' ',
      undo: ['Ctrl+U', 'PageUp'],
      scrollLogUp: [],
    });
    expect(warnings).toEqual([]);
    expect(['act', 'onward', 'undo'].map((action) => keymap.keysOf(action))).toEqual([
      ['tab'],
      ['space'],
      ['ctrl-u', 'pgup'],
    ]);
  });

  test.each([
    [{ unod: 'u' }, 'Binding "unod": there is no such action'],
    [{ undo: 'f13' }, 'Binding "undo": there is no key "f13"'],
    [{ undo: 7 }, 'Binding "undo": give a key in quotes'],
    [{ undo: 'ctrl-c' }, 'Binding "undo": "ctrl-c" cannot be rebound'],
    [{ undo: '?' }, 'Binding "undo": "?" is already the key for "help"'],
    [{ takeOver: 'left' }, 'Binding "takeOver": "left" is already the key for "left"'],
    [{ goAhead: 'space' }, 'Binding "goAhead": "space" is already the key for "act"'],
    [{ up: 'y' }, 'Binding "up": "y" is already the key for "goAhead"'],
  ])('%j is left out with a warning, and the other bindings hold', (bad, warning) => {
    const { keymap, warnings } = keymapFor('arrows', { ...bad, hint: '#' });
    expect(warnings).toEqual([expect.stringContaining(warning)]);
    expect([keymap.keysOf('hint'), keymap.keysOf('undo')]).toEqual([['#'], ['<']]);
  });
});
