// The tests' own terminal, which must give the same result however a program's output is cut up or delayed.
import { expect, test } from 'vitest';
import { emulate } from './support/emulator.ts';
import { launch } from './support/terminal.ts';

// Several reads' worth, in characters that a read can cut in two.
const LAST_WORDS = '█'.repeat(5000);

test('all that a program wrote has arrived by the time that it has exited', { repeats: 20 }, async () => {
  const program = launch('', { files: { words: LAST_WORDS }, command: ['cat', 'words'] });
  expect(await program.exited).toBe(0);
  expect(program.output()).toBe(LAST_WORDS);
});

test("the game's frames are shown whole, though they arrive a character at a time", async () => {
  const game = launch('play --map default --bots 0');
  await game.sees('esc: menu');
  const { receive, screen, text } = emulate(80, 24);
  const pictures = new Set();
  for (const character of game.output()) {
    receive(character);
    screen.write('', () => pictures.add(text()));
  }
  await new Promise((resolve) => screen.write('', resolve));
  const [blank, first] = pictures;
  expect(blank.trim()).toBe('');
  expect(first).toMatch(/Gold[\s\S]*Turn 1[\s\S]*esc: menu/);
});
