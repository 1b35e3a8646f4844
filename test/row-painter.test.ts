import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Surface } from '../source/terminal/render/surface.ts';
import { RowPainter } from '../source/ui/styled-line.ts';

const PAGE = 0x101010;

// Few texts and styles, so that rows often repeat, or differ in one thing only.
const span = fc.tuple(
  fc.constantFrom('', 'Gold', 'a line that is cut', '竜'),
  fc.constantFrom({ fg: 1 }, { fg: 2 }, { fg: 1, bold: true }, { fg: 1, bg: 3 }),
);
const line = fc.array(span, { maxLength: 2 });
const frame = fc.array(fc.tuple(line, line), { maxLength: 4 });

function paintAll(frames) {
  const surface = new Surface(12, 3);
  const painter = new RowPainter(PAGE);
  surface.area().clear(PAGE);
  for (const [index, rows] of frames.entries()) painter.paint(surface.area(), rows, index > 0);
  return { surface, painter };
}

const cellsOf = ({ glyphs, foregrounds, backgrounds }) => ({ glyphs, foregrounds, backgrounds });

test('painting only the changes leaves what painting afresh would', () => {
  fc.assert(
    fc.property(fc.array(frame, { minLength: 1 }), (frames) => {
      expect(cellsOf(paintAll(frames).surface)).toEqual(cellsOf(paintAll(frames.slice(-1)).surface));
    }),
  );
});

test('a row that reads the same is left alone, unless the canvas was lost', () => {
  const rowsAt = (turn) => [
    [[['Gold 0', { fg: 1 }]], []],
    [[[`Turn ${turn}`, { fg: 1 }]], []],
  ];
  const { surface, painter } = paintAll([rowsAt(1)]);
  surface.dirtyRows.fill(0);
  painter.paint(surface.area(), rowsAt(2), true);
  expect([...surface.dirtyRows]).toEqual([0, 1, 0]);
  surface.area().clear(PAGE);
  painter.paint(surface.area(), rowsAt(2), false);
  expect(surface.glyphs.join('')).toMatch(/Gold 0 +Turn 2/);
});
