// Gives an emulated terminal images: it answers questions as a terminal of one kind does, and decodes what it is sent.
import { inflateSync } from 'node:zlib';
import { decode } from 'sixel';

const ESC = '\x1b';
const TOKEN = new RegExp(
  `${ESC}(?:\\[(?<csi>[0-?]*[@-~])|P(?<sixel>[^${ESC}]*)${ESC}\\\\|_G(?<kitty>[^${ESC}]*)${ESC}\\\\|\\][^${ESC}]*${ESC}\\\\|[78])|(?<text>[^${ESC}]+)`,
  'y',
);

const colourOf = (rgba) => ((rgba & 0xff) << 16) | (rgba & 0xff00) | ((rgba >> 16) & 0xff);

/** `kind` is sixel, kitty or text. While `isHeld`, answers wait for `answer`, as they do on a slow line. */
export function withImages(
  game,
  kind,
  { cell = { width: 11, height: 22 }, palette = 256, isHeld = false } = {},
) {
  /** Sixel: each cell's pixels, by "x,y". Text erases them. */
  const painted = new Map();
  /** Kitty: pictures by their number, and placements by that and their own. Text erases none. */
  const pictures = new Map();
  const placements = new Map();
  const terminal = { cell, isHeld, pictures, uploads: 0, questions: 0, cellsPainted: 0, mostColours: 0 };
  let [x, y, read, due] = [0, 0, 0, ''];
  let upload = { keys: undefined, data: '' };

  function onControl(code) {
    const [first, second] = code.match(/\d+/g)?.map(Number) ?? [];
    if (code.endsWith('H')) [x, y] = [(second ?? 1) - 1, (first ?? 1) - 1];
    else if (code.endsWith('C')) x += first;
    else if (code.endsWith('D')) x -= first;
    else if (code === '2J') painted.clear();
    else if (code === '16t') due += `${ESC}[6;${terminal.cell.height};${terminal.cell.width}t`;
    else if (code === '?1;1;0S' && kind === 'sixel') due += `${ESC}[?1;0;${palette}S`;
    else if (code === 'c') {
      terminal.questions++;
      due += kind === 'sixel' ? `${ESC}[?63;1;4;22c` : `${ESC}[?62;c`;
    }
  }

  function onSixel(body) {
    if (kind !== 'sixel') throw new Error('a sixel was sent to a terminal that has none');
    if (!body.startsWith('0;1;q')) throw new Error('the last band would paint over the row below');
    if (y >= game.screen.rows - 1) throw new Error('a sixel on the last row scrolls the screen');
    const { width, height, data32 } = decode(body.slice('0;1;q'.length), { fillColor: 0, memoryLimit: 0 });
    const size = terminal.cell;
    if (height !== size.height || width % size.width) throw new Error(`a sixel of ${width}×${height} spills`);
    terminal.mostColours = Math.max(terminal.mostColours, body.match(/#\d+;2/g).length);
    for (let column = 0; column < width / size.width; column++) {
      const under = painted.get(`${x + column},${y}`);
      terminal.cellsPainted++;
      painted.set(`${x + column},${y}`, (across, down) => {
        const rgba = data32[down * width + column * size.width + across];
        return rgba ? colourOf(rgba) : under?.(across, down);
      });
    }
  }

  function onUpload(keys, data) {
    upload = { keys: upload.keys ?? keys, data: upload.data + data };
    if (data.length > 4096) throw new Error('a chunk is too long');
    if (keys.m === '1') return;
    const { i, s, v } = upload.keys;
    const bytes = inflateSync(Buffer.from(upload.data, 'base64'));
    if (bytes.length !== 4 * s * v) throw new Error('a picture is not of its stated size');
    pictures.set(i, { width: Number(s), bytes });
    terminal.uploads++;
    upload = { keys: undefined, data: '' };
  }

  function onDelete({ d, i, p }) {
    for (const [key, placed] of placements) {
      if (d !== 'A' && (placed.i !== i || (p && placed.p !== p))) continue;
      placements.delete(key);
      if (d === 'A') pictures.delete(placed.i);
    }
    if (d !== 'I') return;
    // As kitty 0.26 does, this frees every picture that is not showing, and not only the one named.
    const showing = new Set([...placements.values()].map((placed) => placed.i));
    for (const id of pictures.keys()) if (!showing.has(id)) pictures.delete(id);
  }

  function onKitty(body) {
    const [header, data] = body.split(';');
    const keys = Object.fromEntries(header.split(',').map((pair) => pair.split('=')));
    if (keys.a === 'q') due += kind === 'kitty' ? `${ESC}_Gi=${keys.i};OK${ESC}\\` : '';
    else if (kind !== 'kitty') throw new Error("kitty's protocol was sent to a terminal that lacks it");
    else if (keys.a === 'd') onDelete(keys);
    else if (keys.a !== 'p') onUpload(keys, data);
    else if (!pictures.has(keys.i)) throw new Error(`picture ${keys.i} was placed, but is not kept`);
    else {
      placements.set(`${keys.i},${keys.p}`, { ...keys, x, y });
      terminal.cellsPainted += keys.c * keys.r;
    }
  }

  function catchUp() {
    const output = game.output();
    for (TOKEN.lastIndex = read; ; read = TOKEN.lastIndex) {
      const token = TOKEN.exec(output)?.groups;
      if (!token) break;
      if (token.csi) onControl(token.csi);
      else if (token.sixel) onSixel(token.sixel);
      else if (token.kitty) onKitty(token.kitty);
      else for (const _ of token.text ?? '') painted.delete(`${x++},${y}`);
    }
  }

  /** Each cell that has an image, by "x,y", with how to read its pixels. */
  function cells() {
    catchUp();
    const all = new Map(painted);
    for (const { i, x: left, y: top, c, r } of placements.values()) {
      const { width, bytes } = pictures.get(i);
      for (let index = 0; index < c * r; index++) {
        const [column, row] = [index % c, Math.floor(index / c)];
        const key = `${left + column},${top + row}`;
        if (all.has(key)) throw new Error(`two placements overlap at ${key}`);
        all.set(key, (across, down) => {
          const at = (row * terminal.cell.height + down) * width + column * terminal.cell.width + across;
          const rgba = bytes.readUInt32LE(4 * at);
          return rgba ? colourOf(rgba) : undefined;
        });
      }
    }
    return all;
  }

  /** The colour of one pixel of the screen, or undefined where no image covers it. */
  function pixel(across, down) {
    const { width, height } = terminal.cell;
    return cells().get(`${Math.floor(across / width)},${Math.floor(down / height)}`)?.(
      across % width,
      down % height,
    );
  }

  function answer() {
    catchUp();
    const answers = due;
    due = '';
    if (answers) game.type(answers);
  }

  game.screen.onWriteParsed(() => (terminal.isHeld ? catchUp() : answer()));
  /** The text that an image hides, which should be none. */
  const hiddenText = () =>
    [...cells().keys()]
      .map((key) =>
        game
          .cellAt(...key.split(',').map(Number))
          ?.getChars()
          .trim(),
      )
      .join('');
  return Object.assign(terminal, { cells, pixel, answer, hiddenText });
}
