// Real images: first the encoders, on pictures whose every pixel is known, and then the game on a pseudo-terminal.
import { EventEmitter } from 'node:events';
import { readFileSync } from 'node:fs';
import { range } from 'es-toolkit';
import { useLayoutEffect } from 'react';
import { describe, expect, test } from 'vitest';
import { Canvas } from '../../source/terminal/canvas.tsx';
import { CLEAR } from '../../source/terminal/render/bitmap.ts';
import { useKeys, useScreen } from '../../source/terminal/screen.ts';
import { Stage } from '../../source/terminal/stage.tsx';
import { capabilitiesOf } from '../../source/terminal/terminal.ts';
import { CLI } from '../support/cli.ts';
import { withImages } from '../support/images.ts';
import { show } from '../support/memory-terminal.ts';
import { eventually, visit } from '../support/ssh.ts';
import { choose, KEY, launch, select } from '../support/terminal.ts';
import { hostGames, player } from '../support/visits.ts';

const KINDS = ['sixel', 'kitty'];
// Sixel gives colours as percentages, and these come through that unchanged.
const [RED, GREEN, BLUE, WHITE] = [0xff0000, 0x00ff00, 0x0000ff, 0xffffff];

const bitmap = (width, ...pixels) => ({
  width,
  height: pixels.length / width,
  pixels: Int32Array.from(pixels),
});
const QUARTERS = bitmap(2, RED, GREEN, BLUE, WHITE);
const tile = (x, y) => ({ x, y, width: 2, height: 1 });
/** A picture that no encoding can shorten much. */
const noise = (seed) => bitmap(16, ...range(256).map((index) => ((index * seed * 7919) % 61) * 0x040201));

/** A screen that is one canvas. `draw` replaces what it shows, and waits for that. */
function easel(kind, { graphics = 'auto', terminal = {}, ...answering } = {}) {
  const changes = new EventEmitter();
  const subscribe = (listener) => {
    changes.on('change', listener);
    return () => changes.off('change', listener);
  };
  const keys = [];
  let [picture, count] = [(_area) => undefined, 0];
  function Easel() {
    const { hasImages, setGraphics } = useScreen();
    useLayoutEffect(() => setGraphics(graphics), [setGraphics]);
    useKeys((key) => void keys.push(key));
    const paint = (area) => {
      if (hasImages) picture(area);
      area.write(60, 23, `${hasImages ? 'images' : 'text'} ${count}.`, {});
    };
    return <Canvas flexGrow={1} subscribe={subscribe} paint={paint} />;
  }
  const screen = show(<Easel />, terminal);
  function change(next) {
    picture = next;
    count++;
    changes.emit('change');
  }
  async function draw(next) {
    change(next);
    await screen.sees(`images ${count}.`);
  }
  return { screen, images: withImages(screen, kind, answering), keys, change, draw };
}

describe.each(KINDS)('by %s', (kind) => {
  test('a bitmap fills its cells exactly, with no blur', async () => {
    const { images, draw } = easel(kind);
    await draw((area) => area.putImage({ x: 1, y: 1, width: 4, height: 2 }, QUARTERS, 0));
    const across = [10, 11, 32, 33, 54, 55];
    expect(across.map((x) => images.pixel(x, 43))).toEqual([undefined, RED, RED, GREEN, GREEN, undefined]);
    const down = [21, 22, 43, 44, 65, 66];
    expect(down.map((y) => images.pixel(33, y))).toEqual([undefined, GREEN, GREEN, WHITE, WHITE, undefined]);
  });

  test('only what changed is sent, and what has gone leaves nothing, even under clear pixels', async () => {
    const { images, draw } = easel(kind);
    const row = (area) => range(5).map((x) => area.putImage(tile(2 * x, 0), { ...QUARTERS }, 0));
    await draw(row);
    expect(images.cells().size).toBe(10);
    await draw((area) => {
      row(area);
      area.putImage(tile(4, 0), bitmap(2, BLUE, CLEAR), 0);
      area.part(tile(8, 0)).clear(0);
    });
    expect([44, 55, 66, 88].map((x) => images.pixel(x, 0))).toEqual([BLUE, undefined, RED, undefined]);
    expect(images.cellsPainted).toBe(10 + 2);
    if (kind === 'kitty') expect(images.uploads).toBe(2);
  });

  test('text takes its own cells from an image, and a tint changes the rest', async () => {
    const { images, draw } = easel(kind);
    const whole = (area) => area.putImage({ x: 0, y: 0, width: 6, height: 4 }, QUARTERS, 0);
    await draw(whole);
    await draw((area) => {
      whole(area);
      area.tint((colour) => colour & GREEN);
      area.write(2, 1, 'hi', {});
    });
    expect(images.cells().size).toBe(24 - 2);
    expect(images.hiddenText()).toBe('');
    expect([images.pixel(11, 22), images.pixel(44, 22), images.pixel(65, 87)]).toEqual([0, GREEN, GREEN]);
    await draw(whole);
    expect([images.cells().size, images.pixel(22, 22)]).toEqual([24, RED]);
  });

  test('a slow line is sent few of the frames, and always the last', async () => {
    const { screen, images, draw, change } = easel(kind);
    await draw(() => undefined);
    images.isHeld = true;
    for (const frame of range(1, 31)) {
      change((area) => range(8).map((x) => area.putImage(tile(2 * x, 0), noise(frame + x / 8), 0)));
      await new Promise(setImmediate);
    }
    change((area) => area.putImage(tile(0, 0), QUARTERS, 0));
    await new Promise(setImmediate);
    expect(screen.output().split('\x1b[?2026h').length).toBeLessThan(15);
    expect(images.cells().size).toBe(16);
    images.answer();
    await screen.sees('images 32.');
    expect([images.cells().size, images.pixel(0, 0)]).toEqual([2, RED]);
  });

  test("a picture that passes a frame's limit is finished by later frames", async () => {
    const frameLimit = { bytes: 3000, whenSent: setImmediate };
    const { screen, images, draw } = easel(kind, { terminal: { frameLimit } });
    await draw((area) => range(12).map((y) => area.putImage(tile(0, y), noise(y + 1), 0)));
    await screen.sees(() => images.cells().size === 24);
    const frames = screen.output().split('\x1b[?2026h');
    expect(Math.max(...frames.map(({ length }) => length))).toBeLessThan(2 * frameLimit.bytes);
  });

  test('a change of font is followed', async () => {
    const { screen, images, draw } = easel(kind);
    await draw((area) => area.putImage(tile(0, 0), QUARTERS, 0));
    images.isHeld = true;
    const asked = images.questions;
    await screen.press(KEY.ctrl('l'), () => images.cells().size === 2 && images.questions > asked);
    const sent = images.cellsPainted;
    images.cell = { width: 16, height: 32 };
    screen.type('\x1b[6;32;16t\x1b[?63;4c');
    await screen.sees(() => images.cells().size === 2 && images.cellsPainted > sent);
    expect([images.pixel(15, 15), images.pixel(16, 16), images.pixel(31, 31)]).toEqual([RED, WHITE, WHITE]);
  });
});

test('sixel keeps off the last row, and within the colours that the terminal allows', async () => {
  const { images, draw } = easel('sixel', { palette: 16 });
  await draw((area) => area.putImage({ x: 0, y: 22, width: 2, height: 2 }, noise(1), 0));
  expect([...images.cells().keys()]).toEqual(['0,22', '1,22']);
  expect(images.mostColours).toBe(16);
  expect(range(22).map((x) => images.pixel(x, 22 * 22))).not.toContain(undefined);
});

test('kitty is asked to keep only so many pictures, is sent again those that it lost, and keeps none after we leave', async () => {
  const { screen, images, draw } = easel('kitty', { cell: { width: 1, height: 1 } });
  const kept = [];
  for (const frame of [0, 1, 2, 1]) {
    const dot = (index) => ({ x: index % 50, y: Math.floor(index / 50), width: 1, height: 1 });
    await draw((area) =>
      range(400).map((index) => area.putImage(dot(index), bitmap(1, 400 * frame + index), 0)),
    );
    expect(images.pixel(1, 0)).toBe(400 * frame + 1);
    kept.push(images.pictures.size);
  }
  expect(kept).toEqual([400, 800, 400, 800]);
  await screen.press(KEY.ctrl('c'), () => images.cells().size === 0);
  expect(images.pictures.size).toBe(0);
});

test('an answer may be cut anywhere and come among keys, and none of it is typed', async () => {
  const { screen, keys } = easel('kitty', { isHeld: true });
  await screen.sees('text');
  for (const character of 'a\x1b_Gi=31;OK\x1b\\b\x1b[6;22;11t\x1b[?62;cc') screen.type(character);
  await screen.sees('images');
  expect(keys.map(({ text }) => text)).toEqual(['a', 'b', 'c']);
});

test('leaving waits for an answer that is on its way, which the shell would take for typing', async () => {
  const { screen, images, draw } = easel('kitty');
  await draw(() => undefined);
  images.isHeld = true;
  screen.type(KEY.ctrl('l') + KEY.ctrl('c'));
  await screen.sees(() => screen.screen.buffer.active.type === 'normal');
  expect(await Promise.race([screen.ended, 'waiting'])).toBe('waiting');
  images.answer();
  expect(await screen.ended).toBeUndefined();
});

test.each([
  ['graphics that are off', { graphics: 'off' }],
  ['NO_COLOR', { graphics: 'kitty', terminal: capabilitiesOf({ NO_COLOR: '1' }) }],
  ['tmux', { terminal: capabilitiesOf({ TERM: 'xterm-256color', TMUX: '/tmp/tmux' }) }],
  ['the Linux console', { terminal: capabilitiesOf({ TERM: 'linux' }) }],
])('with %s, the terminal is asked nothing', async (_name, options) => {
  const { screen, images } = easel('kitty', options);
  await screen.sees('text');
  expect([images.cells().size, images.questions]).toEqual([0, 0]);
});

test.each([
  ['no images', 'text', {}],
  ['cells too large to be true', 'sixel', { cell: { width: 9000, height: 9000 } }],
])('a terminal that answers with %s keeps text cells', async (_name, kind, options) => {
  const { screen, images, change } = easel(kind, { ...options, isHeld: true });
  await screen.sees('text');
  images.answer();
  await new Promise(setImmediate);
  change((area) => area.putImage(tile(0, 0), QUARTERS, 0));
  await screen.sees('text 1.');
  expect([images.cells().size, images.questions]).toEqual([0, 1]);
});

test('a protocol that is chosen by name is used though the terminal never answers', async () => {
  const { images, draw } = easel('sixel', {
    graphics: 'sixel',
    isHeld: true,
    cell: { width: 10, height: 20 },
  });
  await draw((area) => area.putImage(tile(0, 0), QUARTERS, 0));
  expect(images.pixel(19, 19)).toBe(WHITE);
});

test('a stage with no terminal can have images, and a change to one makes a frame', () => {
  let [picture, frames] = [QUARTERS, 0];
  let repaint = () => undefined;
  const subscribe = (listener) => {
    repaint = listener;
    return () => undefined;
  };
  const canvas = (
    <Canvas flexGrow={1} subscribe={subscribe} paint={(area) => area.putImage(tile(0, 0), picture, 0)} />
  );
  const stage = new Stage(
    canvas,
    { columns: 4, rows: 2 },
    { colours: 'true', hasImages: true, write: () => frames++ },
  );
  stage.draw();
  picture = noise(1);
  repaint();
  expect(stage.draw().images[1]).toEqual({ bitmap: picture, columns: 2, rows: 1, column: 1, row: 0 });
  expect(frames).toBe(2);
  stage.unmount();
});

describe('the game', () => {
  const PLAY = 'play descent --seed 1 --lessons off';
  const showsMap = (images) => () => images.cells().size > 400;
  const showsNone = (images) => () => images.cells().size === 0;

  test('by sixel: a dialog and a resize leave no image over text, and Settings turns images off for good', async () => {
    const game = launch(PLAY);
    const images = withImages(game, 'sixel');
    await game.sees(showsMap(images));
    game.resize(100, 30);
    await game.sees(() => game.lines()[29].includes('esc: menu') && images.cells().size > 400);
    expect(images.hiddenText()).toBe('');
    await game.press(KEY.escape, 'Settings');
    await choose(game, 'Settings', 'Graphics');
    await select(game, 'Graphics');
    expect(images.hiddenText()).toBe('');
    await game.press(KEY.left, showsNone(images));
    await eventually(() => readFileSync(game.box.path('settings.json'), 'utf8')).toContain(
      '"graphics": "off"',
    );
  });

  test("by kitty's protocol: a dialog, suspending and a crash leave no image behind", async () => {
    const files = {
      'fault.cjs':
        'process.stdin.on("data", (keys) => { if (keys.includes("!")) throw new Error("boom"); });',
    };
    const game = launch('', { files, command: ['sh', '-i'], env: { PS1: 'shell> ' } });
    const images = withImages(game, 'kitty');
    await game.sees('shell>');
    await game.press(`"${process.execPath}" --require ./fault.cjs "${CLI}" ${PLAY}\r`, showsMap(images));
    await game.press(KEY.escape, 'Settings');
    expect(images.hiddenText()).toBe('');
    await game.press(KEY.ctrl('z'), /Stopped[\s\S]*shell>/);
    expect([images.cells().size, images.pictures.size]).toEqual([0, 0]);
    await game.press('fg\r', () => game.text().includes('Settings') && images.cells().size > 0);
    await game.press('!', /boom[\s\S]*shell>/);
    expect([images.cells().size, images.pictures.size]).toEqual([0, 0]);
    expect(game.text()).not.toMatch(/62;c|;22;11t|Gi=/);
  });

  test('is played in text cells while the terminal is silent, and in images once it answers', async () => {
    const game = launch(PLAY);
    const images = withImages(game, 'sixel', { isHeld: true });
    await game.sees('Round 1');
    await game.press(' ', 'Round 2');
    expect(images.cells().size).toBe(0);
    images.isHeld = false;
    images.answer();
    await game.sees(showsMap(images));
    expect(game.text()).not.toMatch(/63;1|;22;11t|Gi=/);
    await game.press(KEY.ctrl('c'), 'dod resume');
    expect(images.cells().size).toBe(0);
  });

  test('over ssh, each spectator gets what their own terminal and theme allow', async () => {
    const server = await hostGames();
    async function arrive(name, command, kind) {
      const screen = visit(server, command, player(name));
      const images = withImages(screen, kind);
      await screen.sees('Round 1');
      return { screen, images };
    }
    const ada = await arrive('ada', 'play descent --seed 1 --table den', 'sixel');
    const [bo, cy, di] = await Promise.all([
      arrive('bo', 'watch den', 'kitty'),
      arrive('cy', 'watch den', 'text'),
      arrive('di', 'watch den --theme ascii', 'kitty'),
    ]);
    for (const { screen, images } of [ada, bo]) await screen.sees(showsMap(images));
    ada.screen.type(' ');
    await Promise.all([bo, cy, di].map(({ screen }) => screen.sees('Round 2')));
    expect([cy, di].map(({ images }) => images.cells().size)).toEqual([0, 0]);
    expect(cy.screen.text()).not.toBe(bo.screen.text());
  });
});
