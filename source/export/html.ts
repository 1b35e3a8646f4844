// A page that plays by itself, offline: the layers of the SVG animation, and a small script to show them.
import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import type { Clip, Format } from './format.ts';
import { CELL_STYLES, escapeXml, layersOf } from './svg/draw.ts';
import { CELL_HEIGHT, CELL_WIDTH } from './svg/shapes.ts';

// This script and these styles run in the exported page. `encode` writes the elements that they name.
const PLAYER_SCRIPT = `
const [picture, button, slider, speed, label, data] =
  ['picture', 'play', 'seek', 'speed', 'label', 'data'].map((id) => document.getElementById(id));
const bytes = Uint8Array.from(atob(data.textContent), (character) => character.charCodeAt(0));
const unzipped = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
const { layers, symbols } = await new Response(unzipped).json();
document.getElementById('symbols').innerHTML = symbols;
const last = layers.length - 1;
let shown = -1;
let timer;

const clock = (ms) => Math.floor(ms / 60000) + ':' + String(Math.floor(ms / 1000) % 60).padStart(2, '0');

function show(index) {
  const keyframe = layers.findLastIndex((layer, at) => at <= index && layer.isKeyframe);
  const canStack = keyframe <= shown && shown <= index;
  if (!canStack) picture.replaceChildren();
  const added = layers.slice(canStack ? shown + 1 : keyframe, index + 1);
  picture.insertAdjacentHTML('beforeend', added.map((layer) => layer.markup).join(''));
  shown = index;
  slider.value = layers[index].ms;
  label.textContent = clock(layers[index].ms) + ' / ' + clock(layers[last].ms);
  slider.setAttribute('aria-valuetext', 'After turn ' + layers[index].turn);
}

function setPlaying(isPlaying) {
  clearTimeout(timer);
  timer = undefined;
  if (isPlaying && shown < last) {
    timer = setTimeout(() => seek(shown + 1, true), (layers[shown + 1].ms - layers[shown].ms) / speed.value);
  }
  button.textContent = timer ? 'Pause' : shown < last ? 'Play' : 'Replay';
}

function seek(index, isPlaying) {
  show(Math.max(0, Math.min(last, index)));
  setPlaying(isPlaying);
}

const toggle = () => seek(shown < last ? shown : 0, !timer);

/** Goes to the last frame of the turn before or after, in which everything has come to rest. */
function stepTurn(by) {
  const isEndOfTurn = (index) => layers[index + 1]?.turn !== layers[index].turn;
  let index = shown + by;
  while (layers[index] && !isEndOfTurn(index)) index += by;
  seek(index, false);
}

const keys = {
  ' ': toggle,
  ArrowLeft: () => stepTurn(-1),
  ArrowRight: () => stepTurn(1),
  Home: () => seek(0, false),
  End: () => seek(last, false),
};
document.onkeydown = (event) => {
  if (!keys[event.key] || event.target === speed || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  keys[event.key]();
};
button.onclick = picture.onclick = toggle;
slider.max = layers[last].ms;
slider.oninput = () => seek(layers.findLastIndex((layer) => layer.ms <= slider.value), Boolean(timer));
seek(0, !matchMedia('(prefers-reduced-motion: reduce)').matches);
`;

const PLAYER_STYLES = `
body{margin:0;min-height:100vh;display:grid;place-items:center;background:#17171f;color:#d8d4c8;
  font:15px system-ui,sans-serif;color-scheme:dark}
main{width:min(100vw - 48px,(100vh - 170px)*var(--aspect) + 24px);min-width:300px}
h1{margin:0 0 10px;font-size:17px;white-space:nowrap;overflow:hidden;text-overflow:ellipsis}
#symbols{position:absolute;width:0;height:0}
#picture{display:block;box-sizing:border-box;width:100%;padding:12px;border-radius:10px;background:var(--page);
  cursor:pointer;user-select:none}
nav{display:flex;align-items:center;gap:12px;margin-top:12px}
button,select{padding:6px 10px;border:0;border-radius:6px;background:#30303e;color:inherit;font:inherit;cursor:pointer}
button{width:76px;background:#f0b849;color:#17171f;font-weight:600}
input{flex:1;min-width:0;accent-color:#f0b849}
:focus-visible{outline:2px solid #f0b84966;outline-offset:3px;border-radius:6px}
#label{white-space:nowrap;font-variant-numeric:tabular-nums}
p{margin:10px 0 0;color:#9a97a6;font-size:13px;text-align:center}
@media(pointer:coarse){#keys{display:none}}
`;

const SIGNATURE = '<!doctype html>\n<!-- Exported by Dungeon of Doom -->\n';

/** The browser is to make no request, and to run no script but the player. */
function securityPolicy(): string {
  const hash = createHash('sha256').update(PLAYER_SCRIPT).digest('base64');
  return `default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${hash}'`;
}

function* encode({ title, size, frames }: Clip): Generator<string> {
  const { layers, symbols, background } = layersOf(frames);
  const width = size.columns * CELL_WIDTH;
  const height = size.rows * CELL_HEIGHT;
  // Besides being far smaller, base64 has no character that could end the element that holds it.
  const data = gzipSync(JSON.stringify({ layers, symbols })).toString('base64');
  yield `${SIGNATURE}<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${securityPolicy()}">
<meta name="viewport" content="width=device-width,initial-scale=1">
<link rel="icon" href="data:,">
<title>${escapeXml(title)}</title>
<style>:root{--aspect:${width / height};--page:${background}}${PLAYER_STYLES}${CELL_STYLES}</style>
<main>
<h1>${escapeXml(title)}</h1>
<svg id="symbols" aria-hidden="true"></svg>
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
  hasImages: true,
  encode,
  wrote: (start) => start.startsWith(SIGNATURE),
};
