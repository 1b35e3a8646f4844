import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ReadError } from '../source/engine/problem.ts';
import { ROOM_RENDERER } from '../source/games/adventure/screen/map/renderer.ts';
import { GAMES } from '../source/games/registry.ts';
import { decodeText } from '../source/parsing/decode.ts';
import { withUnixNewlines } from '../source/parsing/lines.ts';
import { makeLine } from '../source/recording/format.ts';
import { Playback } from '../source/recording/playback.ts';
import { gameOfFile } from '../source/storage/maps.ts';
import { decodeKeys } from '../source/terminal/input/decode.ts';
import { printScene } from '../source/ui/map/print.ts';
import { TILE_RENDERER } from '../source/ui/map/tile-renderer.ts';
import { paletteFor } from '../source/ui/palettes.ts';
import { open, read, recordedTable, SETUPS, table } from './support/games.ts';
import { mutate, mutations, runs } from './support/mutations.ts';

const PYTHON = `rooms = {'Hall': {'North': 'Loft', 'East': 'Den'}, 'Loft': {'South': 'Hall', 'item': ['Cup', "Pen"]},
  'Den': {'West': 'Hall', 'item': 'Bear'}}  # villain
here = 'Hall'
if here == 'Den' and len(bag) < 2:
    print(f'Game over in {here}')
`;
const draw = (scene) =>
  printScene(
    scene,
    scene.kind === 'tiles' ? TILE_RENDERER : ROOM_RENDERER,
    80,
    paletteFor('dark', 'true'),
    'none',
  );

test.each([
  ...['counting_house.txt', 'three_crypts.levels', 'castle.json'].map((name) => [
    name,
    readFileSync(`maps/${name}`, 'utf8'),
  ]),
  ['puzzles.json', readFileSync('test/fixtures/every-field.json', 'utf8')],
  ['placed.levels', /```\n([\s\S]*?)```/.exec(readFileSync('docs/maps.md', 'utf8'))[1]],
  ['game.py', PYTHON],
])('a mangled %s is refused with a place, or can be drawn, saved and won', async (name, sample) => {
  await fc.assert(
    fc.asyncProperty(mutations, async (edits) => {
      const text = withUnixNewlines(decodeText(Buffer.from(mutate(sample, edits))));
      const game = gameOfFile(GAMES, { name, text });
      const { world, problems } = await read(game, text, {}, name);
      const report = world && game.maps.format.report(world, '1');
      for (const { scene } of report?.drawings() ?? []) draw(scene);
      const errors = problems.filter(({ severity }) => severity === 'error');
      for (const { line } of errors) expect(line).toBeGreaterThan(0);
      if (errors.length > 0) return;
      const { controller, say } = table(game, game.rules.start(world, { seed: '1', bots: 0 }));
      say(...report.solution);
      expect(controller.progress.outcome.won).toBe(true);
      expect(game.saved.restore(controller.state, game.saved.version)).toBeDefined();
    }),
    runs(5),
  );
});

/** Mends the checksums, as someone who meant harm would. */
function mendChecksums(text) {
  let sum = 0;
  return text.replace(/^.+$/gm, (line) => {
    try {
      const mended = makeLine({ ...JSON.parse(line), sum: undefined }, sum);
      sum = mended.sum;
      return mended.line;
    } catch {
      return line;
    }
  });
}

test.each(SETUPS)(
  'a mangled recording of %s is refused, or plays back and plays on',
  (_name, game, world, options) => {
    const { controller, session, written } = recordedTable(
      game,
      game.rules.start(world, { ...options, seed: '1' }),
      '1',
    );
    session.startAutopilot();
    for (let move = 0; move < 12; move++) controller.advance();

    fc.assert(
      fc.property(mutations, fc.boolean(), (edits, forged) => {
        const mangled = mutate(written.text, edits);
        try {
          const { recording } = open(forged ? mendChecksums(mangled) : mangled);
          const playback = new Playback(recording);
          playback.seek(recording.length);
          playback.toggleSight();
          draw(playback.snapshot().view.scene);
          table(game, undefined, { resumePoint: recording.resumePointAt(recording.length) }).say(
            'hint',
            'n',
            'look',
            'explore',
            'undo',
          );
        } catch (thrown) {
          expect(thrown).toBeInstanceOf(ReadError);
        }
      }),
      runs(4),
    );
  },
);

const INPUT = [
  '\x1b',
  '[',
  'O',
  'A',
  '~',
  '3',
  ';',
  '\r',
  'a',
  '宝',
  '\x03',
  '\x1b[200~',
  '\x1b[201~',
  '\x1b[C',
  '\x1b]1',
  '\x07',
  '\x9b',
];

test('keys are the same however the input is split, and never hold a control code', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...INPUT), { maxLength: 20 }), fc.nat(), (parts, at) => {
      const input = parts.join('');
      const cut = at % (input.length + 1);
      const first = decodeKeys(input.slice(0, cut));
      const second = decodeKeys(first.pending + input.slice(cut), true);
      expect([...first.keys, ...second.keys]).toEqual(decodeKeys(input, true).keys);
      expect(second.pending).toBe('');
      for (const { text } of second.keys) expect(text).not.toMatch(/\p{Cc}/u);
    }),
    runs(25),
  );
});
