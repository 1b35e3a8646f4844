// A page that plays by itself, offline: the layers of the SVG animation, and a small script to show them.
import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import type { Clip, Format } from '../format.ts';
import { CELL_STYLES, escapeXml, layersOf } from '../svg/draw.ts';
import { CELL_HEIGHT, CELL_WIDTH } from '../svg/shapes.ts';
import { PLAYER_SCRIPT, PLAYER_STYLES } from './player.ts';

const SIGNATURE = '<!doctype html>\n<!-- Exported by Dungeon of Doom -->\n';

/** The browser is to make no request, and to run no script but the player. */
function securityPolicy(): string {
  const hash = createHash('sha256').update(PLAYER_SCRIPT).digest('base64');
  return `default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${hash}'`;
}

function* encode({ title, size, frames }: Clip): Generator<string> {
  const { layers, background } = layersOf(frames);
  const width = size.columns * CELL_WIDTH;
  const height = size.rows * CELL_HEIGHT;
  // Besides being far smaller, base64 has no character that could end the element that holds it.
  const data = gzipSync(JSON.stringify(layers)).toString('base64');
  yield `${SIGNATURE}<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${securityPolicy()}">
<meta name="viewport" content="width=device-width,initial-scale=1">
<link rel="icon" href="data:,">
<title>${escapeXml(title)}</title>
<style>:root{--aspect:${width / height};--page:${background}}${PLAYER_STYLES}${CELL_STYLES}</style>
<main>
<h1>${escapeXml(title)}</h1>
<svg id="picture" role="img" aria-label="The game's screen" viewBox="0 0 ${width} ${height}"></svg>
<nav>
<button id="play">Play</button>
<input id="seek" type="range" aria-label="Seek" value="0" step="any">
<span id="label"></span>
<select id="speed" aria-label="Speed">
<option value="0.5">½×<option value="1" selected>1×<option value="2">2×<option value="4">4×
</select>
</nav>
<p id="keys">Space plays or pauses · ← → step a turn · Home and End jump</p>
<noscript><p>This replay needs JavaScript.</p></noscript>
</main>
<script id="data" type="text/plain">${data}</script>
<script type="module">${PLAYER_SCRIPT}</script>
</html>
`;
}

export const html: Format = {
  name: 'a web page',
  maxMoves: 20_000,
  encode,
  wrote: (start) => start.startsWith(SIGNATURE),
};
