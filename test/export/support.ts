// Reads exports back, as a browser or a terminal would show them.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { memoize, unescape as unescapeHtml } from 'es-toolkit';
import { expect } from 'vitest';
import { SHORT_MAP, SHORT_WIN, sandbox, words } from '../support/cli.ts';
import { emulate } from '../support/emulator.ts';
import { runHere } from '../support/run-here.ts';

export const DESCENT = resolve('test/fixtures/v1-descent.dod');

/** The recording of a short win on this map. Each map is played only once. */
const recordingOn = memoize((map) => {
  const box = sandbox({ 'm.txt': map });
  box.run('play --map m.txt --bots 0 --seed 1 --record a.dod', SHORT_WIN);
  return readFileSync(box.path('a.dod'));
});

/** A sandbox that holds a.dod, a short game of classic. */
export const recorded = (files = {}) =>
  sandbox({ 'a.dod': recordingOn(files['m.txt'] ?? SHORT_MAP), ...files });

/** Exports a recording, which must succeed in silence, and returns the file's text. */
export function exported(box, recording, name, ...flags) {
  expect(box.run(['export', recording, name, ...flags])).toMatchObject({ status: 0, stdout: '', stderr: '' });
  return readFileSync(box.path(name), 'utf8');
}

/** Runs `dod export` in this process. */
export async function exportHere(box, args) {
  const { status, stdout, stderr } = await runHere(box, ['export', ...words(args)]);
  return { status, stdout, stderr };
}

/** As `exported`, but in this process. */
export async function exportedHere(box, recording, name, ...flags) {
  expect(await exportHere(box, [recording, name, ...flags])).toEqual({ status: 0, stdout: '', stderr: '' });
  return readFileSync(box.path(name), 'utf8');
}

/** The same export as a cast, an SVG and a page. */
export async function inEachFormat(box, recording, ...flags) {
  const texts = [];
  for (const name of ['a.cast', 'a.svg', 'a.html'])
    texts.push(await exportedHere(box, recording, name, ...flags));
  return texts;
}

export const layersOfSvg = (svg) => Array.from(svg.matchAll(/<g id="f\d+">(.*)<\/g>/g), ([, layer]) => layer);

export const dataOfPage = (page) => /<script id="data"[^>]*>([^<]*)</.exec(page)[1];

export const contentsOfPage = (page) => JSON.parse(gunzipSync(Buffer.from(dataOfPage(page), 'base64')));

export const layersOfPage = (page) => contentsOfPage(page).layers.map(({ markup }) => markup);

/** The text that these layers leave in sight, each painted over the last. Blocks and lines are left blank. */
export function textOf(layers) {
  const rows = [];
  function put(x, y, glyph) {
    const row = Math.floor(y / 20);
    rows[row] ??= [];
    rows[row][x / 10] = glyph;
  }
  const element = /<path [^>]* d="([^"]*)"|<text x="([^"]*)" y="(\d+)"([^>]*)>([^<]*)/g;
  const markup = layers
    .join('')
    .replace(/<text (y=[^>]*)>(.*?)<\/text>/g, (_, style, spans) =>
      spans.replace(/<tspan (x="\d+")/g, `<text $1 ${style}`),
    );
  for (const [, path = '', xs, y, attributes, text] of markup.matchAll(element)) {
    for (const [, left, top, width] of path.matchAll(/M(\d*0) (\d+)h(\d+0)v20/g))
      for (let x = 0; x < width; x += 10) put(Number(left) + x, top, ' ');
    if (text === undefined) continue;
    const glyphs = attributes.includes('textLength') ? [unescapeHtml(text)] : [...unescapeHtml(text)];
    if (attributes.includes('textLength="20"')) put(Number(xs) + 10, y, '');
    for (const [index, x] of xs.split(' ').entries()) put(x, y, glyphs[index]);
  }
  return rows.map((row) => row.join('')).join('\n');
}

/** A cast's header, and the screen after each frame. */
export async function playCast(cast) {
  const [header, ...events] = cast.trim().split('\n').map(JSON.parse);
  const { screen, text } = emulate(header.width, header.height);
  const screens = [];
  // The first event only clears the screen, and the last only brings back the cursor.
  for (const [, , output] of events.slice(1, -1)) {
    await new Promise((done) => screen.write(output, done));
    screens.push(text());
  }
  return { header, events, screens };
}
