import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Keyboard } from '../source/terminal/input/keyboard.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Feeds each chunk so many milliseconds after the last; danger appears on the key numbered `dangerAt`. */
function pressed(chunks, dangerAt = 0) {
  const names = [];
  const keyboard = new Keyboard(
    ({ name }) => names.push(name) === dangerAt && keyboard.dropQueued(),
    ({ kind }) => names.push(kind),
  );
  for (const [ms, input] of chunks) {
    vi.advanceTimersByTime(ms);
    keyboard.feed(input);
  }
  vi.runAllTimers();
  return names;
}

test.each([5, 60, 85])('an arrow whose bytes are %i ms apart is one step', (ms) => {
  for (const chunks of [[...'\x1b[C'], [...'\x1bOC'], ['\x1b', '[C'], ['\x1b[', 'C']])
    expect(pressed(chunks.map((chunk) => [ms, chunk]))).toEqual(['right']);
});

test('an escape alone is Escape within a tenth of a second', () => {
  expect(
    pressed([
      [0, '\x1b'],
      [100, 'a'],
    ]),
  ).toEqual(['escape', 'char']);
});

const [IN, OUT, CLICK, WHEEL] = ['\x1b[I', '\x1b[O', '\x1b[<0;3;4M\x1b[<0;3;4m', '\x1b[<65;3;4M'];

test.each([
  [
    'just after the focus',
    [
      [0, OUT],
      [900, IN],
      [30, CLICK],
    ],
    [],
  ],
  ['with the focus', [[0, IN + CLICK]], []],
  [
    'before the focus',
    [
      [0, OUT],
      [900, CLICK + IN],
    ],
    [],
  ],
  [
    'after a split report',
    [
      [0, '\x1b'],
      [60, '['],
      [60, 'I'],
      [0, CLICK],
    ],
    [],
  ],
  [
    'that follows the focusing one',
    [
      [0, OUT + IN + CLICK],
      [100, CLICK],
    ],
    ['click'],
  ],
  [
    'well after Alt-Tab',
    [
      [0, OUT + IN],
      [400, CLICK],
    ],
    ['click'],
  ],
  [
    'after a key, if the focus was never told',
    [
      [0, OUT],
      [900, 'a'],
      [900, CLICK],
    ],
    ['char', 'click'],
  ],
  [
    'after scrolling from behind',
    [
      [0, OUT + WHEEL],
      [900, CLICK],
    ],
    ['wheelDown'],
  ],
])('a click %s', (_, chunks, events) => {
  expect(pressed(chunks)).toEqual(events);
});

const RIGHT = '\x1b[C';
const holding = (rate) => [[0, RIGHT], [500, RIGHT], ...Array(20).fill([rate, RIGHT])];

test.each([15, 33, 85, 120])(
  'a key repeating every %i ms stops at danger, until it is pressed afresh',
  (rate) => {
    expect(pressed([...holding(rate), [300, RIGHT]], 6)).toHaveLength(7);
  },
);

test.each([
  [33, 2],
  [85, 2],
  [120, 3],
])('a key that meets danger as it goes down stops once its %i ms rhythm is plain', (rate, presses) => {
  expect(pressed(holding(rate), 1)).toHaveLength(presses);
});

test('repeats that pile up behind a slow frame are still the held key', () => {
  expect(pressed([...holding(33), [250, RIGHT.repeat(7)], [20, RIGHT]], 22)).toHaveLength(22);
});

test('keys tapped by a finger are not taken for a held one', () => {
  const taps = [0, 150, 118, 134, 112, 160, 125, 141, 110, 128].map((ms) => [ms, RIGHT]);
  expect(pressed(taps, 4)).toHaveLength(10);
});

test('a reply is dropped whole, wherever it is split', () => {
  for (const reply of ['\x1bP>|xterm\x1b\\', '\x1b_Gi=1;OK\x1b\\', '\x1b[M`!!', '\x1b[3$', '\x1b[?1;2$y'])
    for (let cut = 1; cut < reply.length; cut++)
      expect(
        pressed([
          [0, reply.slice(0, cut)],
          [5, `${reply.slice(cut)}\t`],
        ]),
      ).toEqual(['tab']);
});

test('a paste of many lines is cut to the command limit, and typing goes on after it', () => {
  const chunks = Array(1000).fill([1, 'abc\r'.repeat(1024)]);
  for (const paste of [chunks, [[0, '\x1b[200~'], ...chunks, [1, '\x1b[2'], [1, '01~']]]) {
    const names = pressed([...paste, [200, '\t']]);
    expect(names.filter((name) => name === 'enter')).toHaveLength(250);
    expect(names.at(-1)).toBe('tab');
  }
});
