import { expect, onTestFinished, test, vi } from 'vitest';
import { BackgroundQueue } from '../../source/server/background.ts';

test('long jobs take turns, and the event loop goes round between any two pieces', async () => {
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  const order = [];
  function* job(name) {
    for (let step = 0; step < 2; step++) {
      now += 10;
      order.push(name);
      setImmediate(() => order.push('key'));
      yield;
    }
    return name;
  }
  const queue = new BackgroundQueue();
  expect(await Promise.all([queue.run(job('a')), queue.run(job('b'))])).toEqual(['a', 'b']);
  expect(order.join(' ')).toBe('a key b key a key b key');
});
