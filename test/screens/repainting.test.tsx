// A frame paints only what changed, and must come out the same as a frame that paints everything.

import { Text } from 'ink';
import { useState } from 'react';
import { expect, test } from 'vitest';
import { PlayerBoard } from '../../source/app/play/player-board.tsx';
import { useWarmUp } from '../../source/app/play/warm-up.tsx';
import { HOT_SEAT } from '../../source/engine/viewer.ts';
import { descent } from '../../source/games/descent/game.ts';
import { LAYOUTS } from '../../source/games/layouts.ts';
import { Controller } from '../../source/match/controller.ts';
import { Canvas } from '../../source/terminal/canvas.tsx';
import { key } from '../../source/terminal/input/keys.ts';
import { encodeLines } from '../../source/terminal/render/encoder.ts';
import { useKeys } from '../../source/terminal/screen.ts';
import { Stage } from '../../source/terminal/stage.tsx';
import { Page } from '../../source/ui/components/page.tsx';
import { drawn } from '../games/descent-drawing.ts';
import { show } from '../support/memory-terminal.ts';

const SIZE = { columns: 80, rows: 24 };
const stageFor = (content) => new Stage(content, SIZE, { colours: 'true', write() {} });

const newGame = () =>
  new Controller(
    { game: descent, seed: '1' },
    { state: drawn('.ZP...\n.....E', { relics: ['leap'] }).state },
  );

test('questions, aiming, typing and dialogs leave the same cells as a fresh start', () => {
  const stage = stageFor(
    <Page layouts={LAYOUTS} preferences={{ animations: false }}>
      <PlayerBoard session={newGame().join(HOT_SEAT)} menuItems={[]} closeItem={() => ({ label: 'Close' })} />
    </Page>,
  );
  const seen = [];
  for (const name of [' ', ' ', 'escape', '1', 'escape', 'l', 'escape', 'escape', 'escape', ' ', 'right']) {
    stage.draw();
    stage.batch(() => stage.press(name.length > 1 ? key(name) : key('char', name)));
    const partly = encodeLines(stage.surface, 'true');
    stage.redraw(SIZE);
    expect(partly).toEqual(encodeLines(stage.surface, 'true'));
    seen.push(...encodeLines(stage.surface, 'none'));
  }
  stage.unmount();
  for (const words of ['Go anyway?', 'Leap ·', '› l', 'Close']) expect(seen.join('\n')).toContain(words);
});

test('a canvas is left alone when only other rows change', () => {
  let paints = 0;
  function Counter() {
    const [count, setCount] = useState(0);
    useKeys(() => setCount(count + 1));
    return <Text>count {count}</Text>;
  }
  const stage = stageFor(
    <>
      <Canvas height={3} paint={() => paints++} />
      <Counter />
    </>,
  );
  stage.draw();
  stage.batch(() => stage.press(key('up')));
  expect(encodeLines(stage.surface, 'none')[3]).toBe('count 1');
  expect(paints).toBe(1);
  stage.unmount();
});

test('warming up plays copies of the game into danger and to their ends, and leaves the game itself alone', async () => {
  const [game, copies] = [newGame(), []];
  const [session, before] = [game.join(HOT_SEAT), game.state];
  function copy() {
    const { state } = drawn('ZPZ\nZZZ', { hearts: 1 });
    copies.push(new Controller({ game: descent, seed: '1' }, { state }));
    return copies.at(-1).join(HOT_SEAT);
  }
  function Playing() {
    useWarmUp(session, copy);
    return null;
  }
  show(<Playing />);
  await expect.poll(() => copies.length, { timeout: 30_000 }).toBeGreaterThan(1);
  expect(copies[0].progress.outcome.won).toBe(false);
  expect(game.state).toBe(before);
});
