// What is said when there is too little room, or the same thing twice.
import { expect, test } from 'vitest';
import { row, textOf } from '../source/engine/status.ts';
import { lastWordsThatFit } from '../source/ui/fitting.ts';
import { passageRows } from '../source/ui/log/passage-rows.ts';
import { paletteFor } from '../source/ui/palettes.ts';
import { panelLines } from '../source/ui/status.tsx';

test.each([
  [22, 'The Overgrown Cloister'],
  [18, 'Overgrown Cloister'],
  [3, 'Cloister'],
])('in %i cells a title is %s', (width, title) => {
  expect(lastWordsThatFit('The Overgrown Cloister', width)).toBe(title);
});

test.each([
  [9, 'In view (6) '],
  [8, 'In view (5 of 6) '],
])('in a panel of %i rows, a list of six is headed %s', (height, heading) => {
  const rows = [...'abcdef'].map((name) => ({ count: 1, ...row('thingsInView', [[[name, 'text']]]) }));
  const lines = panelLines([{ heading: 'In view', count: 6, rows }], { width: 22, height, isTall: false });
  expect(textOf(lines[0][0])).toContain(heading);
});

test('the count of a repeated line follows its text', () => {
  const passage = { turn: 1, repeats: 2, lines: [{ text: 'A wall blocks the way.' }] };
  const rows = passageRows(passage, false, { width: 78, palette: paletteFor('dark', 'true'), tokens: [] });
  expect(rows.map(textOf)).toEqual(['   1  A wall blocks the way. (×2)']);
});
