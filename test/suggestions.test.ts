import { expect, test } from 'vitest';
import { invalidCommand, MOVE_PHRASES } from '../source/engine/commands.ts';

const answerTo = (line) => invalidCommand(line, [...MOVE_PHRASES, 'look', 'get', 'inventory']);

test.each([
  ['lok', 'look'],
  ['gte', 'get'],
  ['nroth', 'north'],
  ['invetry', 'inventory'],
  ['mvoe n', 'MOVE N'],
  ['gonorth', 'go north'],
])('%j is offered %j', (line, meant) => {
  expect(answerTo(line)).toContain(`Did you mean ${meant}?`);
});

test.each(['examine tide', 'x', 'rest', 'wait', 'hello', 'let', 'book', 'move left', 'move x'])(
  '%j is offered nothing',
  (line) => {
    expect(answerTo(line)).toBe(`Invalid command "${line}". Type help for the list.`);
  },
);
