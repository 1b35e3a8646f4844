// The tests' own terminal, on which every test of a program's last words depends.
import { expect, test } from 'vitest';
import { launch } from './support/terminal.ts';

// Several reads' worth, in characters that a read can cut in two.
const LAST_WORDS = '█'.repeat(5000);

test('all that a program wrote has arrived by the time that it has exited', { repeats: 20 }, async () => {
  const program = launch('', { files: { words: LAST_WORDS }, command: ['cat', 'words'] });
  expect(await program.exited).toBe(0);
  expect(program.output()).toBe(LAST_WORDS);
});
