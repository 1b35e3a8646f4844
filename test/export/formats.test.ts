import { existsSync, writeFileSync } from 'node:fs';
import { once } from 'es-toolkit';
import { describe, expect, test, vi } from 'vitest';
import { classic } from '../../source/games/classic/game.ts';
import { LONG_MAP, SHORT_MAP, sandbox, words } from '../support/cli.ts';
import { emulate } from '../support/emulator.ts';
import { runHere } from '../support/run-here.ts';
import { startTables } from '../support/tables.ts';
import {
  contentsOfPage,
  DESCENT,
  exported,
  exportedHere,
  exportHere,
  inEachFormat,
  layersOfPage,
  layersOfSvg,
  playCast,
  recorded,
  textOf,
} from './support.ts';

const lettersOf = (screen) => screen.split('\n').map((line) => line.replace(/[^a-z0-9]/gi, ' ').trimEnd());

test('without images, a part of a descent shows the same screens as a cast, an SVG and a page', async () => {
  const box = sandbox();
  const [cast, svg, page] = await inEachFormat(
    box,
    DESCENT,
    ...words('--from 2 --to 9 --size 100x30 --theme ascii'),
  );
  const { header, events, screens } = await playCast(cast);
  expect(header).toMatchObject({ version: 2, width: 100, height: 30 });
  const times = events.map(([seconds]) => seconds);
  expect(times).toEqual(times.toSorted((a, b) => a - b));
  expect([screens[0], screens.at(-1)].map((screen) => /(\d+)\/\d+\s*$/.exec(screen)[1])).toEqual(['2', '9']);

  const layers = layersOfSvg(svg);
  expect(layers.map((_, index) => lettersOf(textOf(layers.slice(0, index + 1))))).toEqual(
    screens.map(lettersOf),
  );
  expect(layersOfPage(page)).toEqual(layers);
  expect(svg.match(/@keyframes/g)).toHaveLength(layers.length);
  expect(svg).not.toContain('<script');
});

test('the map is drawn in pictures, each defined once and inside the file', async () => {
  const box = sandbox();
  const svg = exported(box, DESCENT, 'a.svg', '--to', '3');
  const page = await exportedHere(box, DESCENT, 'a.html', '--to', '3');
  const symbols = Array.from(svg.matchAll(/<symbol id="(\w+)" (.*?)<\/symbol>/g));
  const used = new Set(Array.from(svg.matchAll(/href="([^"]*)"/g), ([, target]) => target));
  expect(used).toEqual(new Set(symbols.map(([, id]) => `#${id}`)));
  expect(new Set(symbols.map(([, , picture]) => picture)).size).toBe(symbols.length);
  expect(symbols.length).toBeGreaterThan(10);
  expect(layersOfSvg(svg).filter((layer) => layer.includes('<use')).length).toBeGreaterThan(3);
  expect(contentsOfPage(page).symbols).toBe(symbols.map(([markup]) => markup).join(''));
});

test('--turn makes a still of that turn', async () => {
  const svg = await exportedHere(sandbox(), DESCENT, 'a.SVG', '--turn', '5');
  expect(layersOfSvg(svg)).toHaveLength(1);
  expect(svg).not.toContain('animation');
  // librsvg reads only the first of a list of places.
  expect(svg).not.toMatch(/ x="\d+ /);
  expect(textOf(layersOfSvg(svg))).toMatch(/Floor 1[\s\S]* 5\/\d+\s*$/);
});

test.each(['a.cast', 'a.json', 'a'])('%s is an 80x24 asciicast of the whole game', async (name) => {
  const { header, screens } = await playCast(await exportedHere(recorded(), 'a.dod', name));
  expect(header).toMatchObject({ version: 2, width: 80, height: 24, title: 'Dungeon of Doom: Short' });
  expect(screens[2]).toContain('You pocket a gold coin');
  expect(screens.at(-1)).toContain('You escaped into daylight');
});

test('a cast leaves the terminal in its own colours', async () => {
  const { events } = await playCast(await exportedHere(recorded(), 'a.dod', 'a.cast'));
  const { screen } = emulate(80, 24);
  await new Promise((done) => screen.write(`${events.map(([, , output]) => output).join('')}$`, done));
  const { baseY, cursorY } = screen.buffer.active;
  const prompt = screen.buffer.active.getLine(baseY + cursorY).getCell(0);
  expect([prompt.getChars(), prompt.isAttributeDefault()]).toEqual(['$', true]);
});

test.each([
  ['a.gif', 'agg game.cast game.gif'],
  ['a.MP4', 'ffmpeg -i game.gif'],
  ['a.webm', 'yuv420p game.webm'],
  ['a.png', 'rsvg-convert game.svg'],
  ['a.jpg', 'magick game.png game.jpg'],
  ['a.pdf', '-f pdf -o game.pdf'],
  ['a.cast --turn 1', 'must end in .svg'],
  ['a.svg --turn 1 --to 2', 'not both'],
  ['a.svg --turn 9999', '--turn takes a whole number from 0 to'],
  ['a.svg --from 3 --to 2', '--from 3 comes after --to 2'],
  ['a.html --size 39x12', 'from 40x12 to 300x100'],
  ['a.html --size big', '--size takes COLUMNSxROWS'],
])('%s is refused, with "%s"', async (line, message) => {
  const box = sandbox();
  const [name, ...flags] = line.split(' ');
  const { status, stderr } = await exportHere(box, [DESCENT, name, ...flags]);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(existsSync(box.path(name))).toBe(false);
});

test('an animation too large for a browser is refused, with the way round', () => {
  const box = sandbox({ 'm.txt': LONG_MAP });
  box.run('play --map m.txt --bots 0 --record a.dod', Array(130).fill('MOVE E'));
  const { status, stderr } = box.run('export a.dod a.svg --size 300x100');
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/130 moves .* limit of 128 .* --from and --to/),
  ]);
});

test('the theme comes from the settings, and a fault in them is told', async () => {
  const box = recorded({ 'settings.json': '{ "theme": "light" }' });
  const light = await exportedHere(box, 'a.dod', 'a.svg');
  writeFileSync(box.path('settings.json'), '{ "theme": "lihgt" }');
  expect(await exportedHere(box, 'a.dod', 'a.svg', '--theme', 'light')).toBe(light);
  expect(await exportHere(box, 'a.dod a.svg')).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^warning: .*settings\.json: "theme" should be .*\n$/),
  });
});

describe('what people wrote stays text', () => {
  const SVG_TAGS = ['defs', 'g', 'path', 'rect', 'style', 'svg', 'symbol', 'text', 'title', 'tspan', 'use'];
  const tagsOf = (markup) => Array.from(markup.matchAll(/<([a-z]\w*)/gi), ([, name]) => name);
  const plainPage = once(() => exportedHere(sandbox(), DESCENT, 'plain.html', '--to', '0'));

  /** Every screen of the recording in each format, having checked that no markup or control code got in. */
  async function screensOf(box, recording) {
    const [cast, svg, page] = await inEachFormat(box, recording, '--size', '140x40');
    const { events, screens } = await playCast(cast);
    expect(events.map(([, , output]) => output).join('')).not.toContain('\x1b]');
    expect(SVG_TAGS).toEqual(expect.arrayContaining(tagsOf(svg)));
    expect(svg).not.toMatch(/&(?!amp;|lt;|gt;|quot;|#39;)|\]\]>|[^\P{Cc}\n]|\uffff/u);
    expect(tagsOf(page)).toEqual(tagsOf(await plainPage()));
    const stacked = (layers) => layers.map((_, index) => textOf(layers.slice(0, index + 1)));
    return [screens, stacked(layersOfSvg(svg)), stacked(layersOfPage(page))].map((each) => each.join('\n'));
  }

  test("in players' names", async () => {
    const box = sandbox();
    const names = ['</script><b>', '"\'&lt;]]>', '\x1b]0;x\x07', '龍é\uffff'];
    await runHere(
      box,
      ['play', 'descent', '--names', names.join(), '--seed', '1', '--record', 'a.dod'],
      ['WAIT'],
    );
    for (const shown of await screensOf(box, 'a.dod'))
      for (const name of ['</script><b>', '"\'&lt;]]>', '^[]0;x^G', '龍é']) expect(shown).toContain(name);
  });

  test("in a map's name, which is also the title", async () => {
    const box = recorded({ 'm.txt': SHORT_MAP.replace('Short', '</title><img src=x>\x1b]0;x\x07') });
    for (const shown of await screensOf(box, 'a.dod')) expect(shown).toContain('</title><img src=x>^[]0;x^G');
    const { header } = await playCast(await exportedHere(box, 'a.dod', 'a.cast'));
    expect(header.title).toBe('Dungeon of Doom: </title><img src=x>^[]0;x^G');
  });

  test('in what a player typed', async () => {
    const box = sandbox();
    await runHere(box, 'play adventure --seed 1 --record a.dod', ['take <i>&amp;</i>']);
    for (const shown of await screensOf(box, 'a.dod')) expect(shown).toContain('<i>&amp;</i>');
  });

  test("and a table's chat stays at the table", async () => {
    const { seat, standard, store } = startTables();
    const [ada] = seat(standard(classic), ['ada', 'bo']);
    ada.session.send('say <script>secret</script>');
    ada.session.send('LOOK');
    vi.useRealTimers();
    const [{ id }] = store.recordings.list();
    for (const shown of await screensOf(sandbox(), store.recordings.open(id).path)) {
      expect(shown).toContain('ada');
      expect(shown).not.toContain('secret');
    }
  });
});
