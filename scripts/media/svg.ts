import { BOLD, COLOUR_MASK, INVERSE, type Surface } from '../../source/terminal/render/surface.ts';
import { appendTo } from '../../source/util/lists.ts';

const WIDTH = 10;
const HEIGHT = 20;
const MARGIN = 12;

export interface Cell {
  readonly glyph: string;
  readonly fg: string;
  readonly bg: string;
  readonly bold: boolean;
}

export interface Frame {
  readonly columns: number;
  readonly cells: readonly Cell[];
  /** How long it shows. */
  readonly ms: number;
}

const hex = (colour: number): string => `#${(colour & COLOUR_MASK).toString(16).padStart(6, '0')}`;

export function frameOf({ glyphs, foregrounds, backgrounds, width }: Surface, ms: number): Frame {
  const cells = glyphs.map((glyph, cell) => {
    const foreground = foregrounds[cell] ?? 0;
    const [fg, bg] = [hex(foreground), hex(backgrounds[cell] ?? 0)];
    return {
      glyph,
      bold: Boolean(foreground & BOLD),
      ...(foreground & INVERSE ? { fg: bg, bg: fg } : { fg, bg }),
    };
  });
  return { columns: width, cells, ms };
}

/** Blocks and lines are drawn as rectangles (x, y, width, height), as fonts leave gaps between them. */
const SHAPES: Readonly<Record<string, readonly (readonly [number, number, number, number])[]>> = {
  '█': [[0, 0, 10, 20]],
  '▀': [[0, 0, 10, 10]],
  '▄': [[0, 10, 10, 10]],
  '▁': [[0, 18, 10, 2]],
  '▏': [[0, 0, 2, 20]],
  '▌': [[0, 0, 5, 20]],
  '▐': [[5, 0, 5, 20]],
  '·': [[4, 9, 2, 2]],
  '■': [[1, 6, 8, 8]],
  '─': [[0, 9, 10, 1]],
  '│': [[4, 0, 1, 20]],
  '━': [[0, 8, 10, 3]],
  '═': [[0, 8, 10, 3]],
  '║': [[3, 0, 3, 20]],
  '╭': [
    [4, 9, 6, 1],
    [4, 9, 1, 11],
  ],
  '╮': [
    [0, 9, 5, 1],
    [4, 9, 1, 11],
  ],
  '╰': [
    [4, 9, 6, 1],
    [4, 0, 1, 10],
  ],
  '╯': [
    [0, 9, 5, 1],
    [4, 0, 1, 10],
  ],
  '╔': [
    [3, 8, 7, 3],
    [3, 8, 3, 12],
  ],
  '╗': [
    [0, 8, 6, 3],
    [3, 8, 3, 12],
  ],
  '╚': [
    [3, 8, 7, 3],
    [3, 0, 3, 11],
  ],
  '╝': [
    [0, 8, 6, 3],
    [3, 0, 3, 11],
  ],
};

const escaped = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** The cells that differ from the frame before, to be drawn over it. */
function changes({ cells, columns }: Frame, before: Frame | undefined): string {
  const [papers, shapes] = [new Map<string, string[]>(), new Map<string, string[]>()];
  const texts = new Map<string, { x: number; glyph: string }[]>();
  const changed = cells.map((cell, index) => JSON.stringify(cell) !== JSON.stringify(before?.cells[index]));
  let run = 0;
  for (const [index, { glyph, fg, bg, bold }] of cells.entries()) {
    if (!changed[index]) continue;
    const [x, y] = [(index % columns) * WIDTH, Math.floor(index / columns) * HEIGHT];
    run += WIDTH;
    if ((index + 1) % columns === 0 || !changed[index + 1] || cells[index + 1]?.bg !== bg) {
      appendTo(papers, bg, `M${x + WIDTH - run} ${y}h${run}v${HEIGHT}h-${run}`);
      run = 0;
    }
    const shape = SHAPES[glyph];
    if (shape)
      for (const [left, top, across, down] of shape)
        appendTo(shapes, fg, `M${x + left} ${y + top}h${across}v${down}h-${across}`);
    else if (glyph !== ' ')
      appendTo(texts, `y="${y + 15}" fill="${fg}"${bold ? ' class="b"' : ''}`, { x, glyph });
  }
  return [
    ...[...papers, ...shapes].map(([colour, path]) => `<path fill="${colour}" d="${path.join('')}"/>`),
    ...[...texts].map(
      ([style, row]) =>
        `<text x="${row.map(({ x }) => x).join(' ')}" ${style}>${escaped(row.map(({ glyph }) => glyph).join(''))}</text>`,
    ),
  ].join('');
}

/** One frame is a picture; more are a looping animation, in CSS, which GitHub plays. */
export function svgOf(frames: readonly [Frame, ...Frame[]]): string {
  const [{ columns, cells }] = frames;
  const [width, height] = [columns * WIDTH + 2 * MARGIN, (cells.length / columns) * HEIGHT + 2 * MARGIN];
  const total = frames.reduce((ms, frame) => ms + frame.ms, 0);
  const styles = [
    'text{font:16px "DejaVu Sans Mono",Menlo,Consolas,monospace}.b{font-weight:bold}path{shape-rendering:crispEdges}',
  ];
  let elapsed = 0;
  const groups = frames.map((frame, index) => {
    const from = ((100 * elapsed) / total).toFixed(2);
    elapsed += frame.ms;
    if (index > 0) {
      styles.push(
        `@keyframes f${index}{0%{visibility:hidden}${from}%,100%{visibility:visible}}#f${index}{visibility:hidden;animation:f${index} ${total}ms steps(1) infinite}`,
      );
    }
    return `<g id="f${index}">${changes(frame, frames[index - 1])}</g>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">
<style>${styles.join('\n')}</style>
<rect width="${width}" height="${height}" rx="10" fill="#0c0c12"/>
<g transform="translate(${MARGIN} ${MARGIN})">
${groups.join('\n')}
</g>
</svg>
`;
}
