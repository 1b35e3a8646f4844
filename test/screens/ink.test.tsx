// Ordinary Ink components work on our stage, and look as Ink itself would draw them.
import { Box, Newline, renderToString, Spacer, Text, Transform, useInput } from 'ink';
import TextInput from 'ink-text-input';
import { useState } from 'react';
import { expect, test } from 'vitest';
import { ChalkBox } from '../../source/terminal/canvas.tsx';
import { emulate } from '../support/emulator.ts';
import { show } from '../support/memory-terminal.ts';
import { KEY } from '../support/terminal.ts';

const SIZE = { columns: 30, rows: 8 };

const EXAMPLES = {
  'styles and colours': (
    <Text color="#ff8800">
      plain <Text bold>bold</Text> <Text dimColor>dim</Text> <Text italic>it</Text> <Text underline>u l</Text>{' '}
      <Text strikethrough>s</Text> <Text inverse>inv</Text>
      <Newline />
      <Text color="rgb(1, 2, 3)" backgroundColor="#abc">
        nested
      </Text>
    </Text>
  ),
  wrapping: (
    <Box width={12}>
      <Text>several words wrap, andaverylongonebreaks</Text>
    </Box>
  ),
  truncation: (
    <Box width={9} flexDirection="column">
      <Text wrap="truncate">the end is cut</Text>
      <Text wrap="truncate-start">its start is gone</Text>
      <Text wrap="truncate-middle">this middle goes</Text>
      <Text wrap="truncate">宝物宝物宝物</Text>
    </Box>
  ),
  borders: (
    <Box columnGap={1}>
      <Box borderStyle="round" borderColor="#00ff00" borderTopColor="#0000ff" paddingX={1}>
        <Text>round</Text>
      </Box>
      <Box borderStyle="double" borderLeft={false} borderBottom={false}>
        <Text>open</Text>
      </Box>
    </Box>
  ),
  backgrounds: (
    <Box backgroundColor="#202040" width={20} padding={1}>
      <Text>left</Text>
      <Spacer />
      <Text backgroundColor="#402020">right</Text>
    </Box>
  ),
  clipping: (
    <Box borderStyle="single" width={8} height={4} overflow="hidden">
      <Box width={20} height={3} flexShrink={0}>
        <Text>{'first line is long\nsecond\nthird'}</Text>
      </Box>
    </Box>
  ),
  transforms: (
    <Transform transform={(text) => text.toUpperCase()}>
      <Text>shout</Text>
    </Transform>
  ),
};

/** Each cell as it looks. A plain space shows only its background. */
function looks(terminal) {
  const lookAt = (x, y) => {
    const cell = terminal.cellAt(x, y);
    const glyph = cell.getChars() || ' ';
    const marks = [cell.isInverse(), cell.isUnderline(), cell.isStrikethrough()].map(Boolean);
    if (glyph === ' ' && !marks.includes(true)) return `${cell.getBgColor()}`;
    const weights = [cell.isBold(), cell.isDim(), cell.isItalic()].map(Boolean);
    return `${glyph} ${cell.getFgColor()} on ${cell.getBgColor()} ${marks} ${weights}`;
  };
  return Array.from({ length: SIZE.rows }, (_, y) =>
    Array.from({ length: SIZE.columns }, (_, x) => lookAt(x, y)),
  );
}

const settled = (terminal) => new Promise((resolve) => terminal.screen.write('', resolve));

test.each(Object.entries(EXAMPLES))('%s come out as Ink draws them', async (_name, example) => {
  const ours = show(example, SIZE);
  const inks = emulate(SIZE.columns, SIZE.rows);
  inks.receive(renderToString(example, SIZE).replaceAll('\n', '\r\n'));
  await Promise.all([settled(ours), settled(inks)]);
  expect(ours.text().trim()).not.toBe('');
  expect(looks(ours)).toEqual(looks(inks));
});

test('named and indexed colours are brought down to what the terminal has', async () => {
  const screen = show(
    <Text color="red">
      a<Text color="ansi256(208)">b</Text>
    </Text>,
    { colours: 'basic' },
  );
  await screen.sees('ab');
  expect(screen.output()).not.toMatch(/[34]8;/);
  expect(screen.cellAt(0, 0).getFgColor()).toBe(1);
});

test('useInput gets the text that is typed, with fresh state for each key, and no other keys', async () => {
  function Keys() {
    const [seen, setSeen] = useState([]);
    useInput((input) => setSeen([...seen, `<${input}>`]));
    return <Text>{seen.join('')}</Text>;
  }
  await show(<Keys />).press(`a${KEY.up}B${KEY.enter}${KEY.backspace}${KEY.ctrl('g')}é`, /^<a><B><é>/);
});

test('the stock text input shows its text, its placeholder and its cursor', async () => {
  function Form() {
    const [value, setValue] = useState('');
    return (
      <ChalkBox flexDirection="column">
        <TextInput value={value} onChange={setValue} placeholder="your name" />
      </ChalkBox>
    );
  }
  const screen = show(<Form />);
  await screen.sees('your name');
  await screen.press('Al', /^Al/);
  expect([0, 1, 2, 3].map((x) => Boolean(screen.cellAt(x, 0).isInverse()))).toEqual([
    false,
    false,
    true,
    false,
  ]);
});

test('escape codes in text are spelt out, colour codes included', async () => {
  const screen = show(<Text bold>{'\x1b[31mred\x1b[7m\x1b]0;title\x07\x9b2J'}</Text>);
  await screen.sees('^[[31mred^[[7m^[]0;title^G<U+009B>2J');
  expect(screen.cellAt(7, 0).isFgDefault()).toBe(true);
});

test('what follows a wide symbol is drawn in its own column', async () => {
  const screen = show(
    <Text color="#ff0000">
      ⌚<Text color="#00ff00">a</Text> b
    </Text>,
  );
  await screen.sees('b');
  expect([2, 4].map((x) => screen.cellAt(x, 0).getChars())).toEqual(['a', 'b']);
});
