import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Keyboard } from '../source/terminal/input/keyboard.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Feeds each chunk so many milliseconds after the last; danger appears on the key numbered `dangerAt`. */
function pressed(chunks, dangerAt = 0) {
  const names = [];
  const keyboard = new Keyboard(({ name }) => names.push(name) === dangerAt && keyboard.dropQueued());
  for (const [ms, input] of chunks) {
    vi.advanceTimersByTime(ms);
    keyboard.feed(input);
  }
  vi.runAllTimers();
  return names;
}

test('an arrow whose bytes are 5 ms apart is an arrow, and an escape alone is Escape', () => {
  expect(
    pressed([
      [0, '\x1b'],
      [5, '['],
      [5, 'C'],
      [5, '\x1b'],
      [100, 'a'],
    ]),
  ).toEqual(['right', 'escape', 'char']);
});

test('a held key stops at danger, until it is pressed afresh', () => {
  const held = Array(10).fill([33, '\x1b[C']);
  expect(pressed([...held, [300, '\x1b[C']], 4)).toHaveLength(5);
});

test('keys tapped by a finger are not taken for a held one', () => {
  expect(pressed(Array(10).fill([120, '\x1b[C']), 4)).toHaveLength(10);
});
