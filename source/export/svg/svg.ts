// One frame is a picture. More are a looping animation, in CSS and with no script, so that GitHub plays it.
import { itemAt } from '../../util/lists.ts';
import { type Clip, type Format, LAST_FRAME_MS } from '../format.ts';
import { CELL_STYLES, escapeXml, layersOf, type SvgLayer } from './draw.ts';
import { CELL_HEIGHT, CELL_WIDTH } from './shapes.ts';

const SIGNATURE = '<!-- Exported by Dungeon of Doom -->\n<svg ';
const MARGIN = 12;

/** Each layer shows from its own time until the next keyframe's. With no animation, the first shows alone. */
function animationRules(layers: readonly SvgLayer[]): string[] {
  const totalMs = Math.round(itemAt(layers, layers.length - 1).ms + LAST_FRAME_MS);
  const percent = (ms: number): string => `${Number(((100 * ms) / totalMs).toFixed(4))}%`;
  const rules = layers.map(({ ms }, index) => {
    const next = layers.find((layer, at) => at > index && layer.isKeyframe);
    const steps = `${percent(ms)}{visibility:visible}${percent(next?.ms ?? totalMs)}{visibility:hidden}`;
    return `@keyframes f${index}{${steps}}#f${index}{animation-name:f${index}}`;
  });
  return [`g g{animation:${totalMs}ms step-end infinite}g+g{visibility:hidden}`, ...rules];
}

function* encode({ title, size, frames }: Clip): Generator<string> {
  const { layers, symbols, background } = layersOf(frames);
  const width = size.columns * CELL_WIDTH + 2 * MARGIN;
  const height = size.rows * CELL_HEIGHT + 2 * MARGIN;
  const rules = [CELL_STYLES, ...(layers.length > 1 ? animationRules(layers) : [])];
  yield `${SIGNATURE}xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">
<title>${escapeXml(title)}</title>
<style>${rules.join('\n')}</style>
<defs>${symbols}</defs>
<rect width="${width}" height="${height}" rx="10" fill="${background}"/>
<g transform="translate(${MARGIN} ${MARGIN})">
`;
  for (const [index, { markup }] of layers.entries()) yield `<g id="f${index}">${markup}</g>\n`;
  yield '</g>\n</svg>\n';
}

export const svg: Format = {
  name: 'an SVG animation',
  maxMoves: 2000,
  hasImages: true,
  encode,
  wrote: (start) => start.startsWith(SIGNATURE),
};
