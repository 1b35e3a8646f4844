// What the map's symbols, marks and ground mean, for as many as fit in its border.
import { partition, uniqBy } from 'es-toolkit';
import { deepEqual } from 'fast-equals';
import memoizeOne from 'memoize-one';
import { type ReactElement, useMemo } from 'react';
import type { AttackKind, Thing, TileScene, View } from '../../engine/view.ts';
import type { Session } from '../../match/session.ts';
import { Canvas } from '../../terminal/canvas.tsx';
import type { Bitmap } from '../../terminal/render/bitmap.ts';
import { truncate, widthOf } from '../../terminal/render/glyphs.ts';
import type { Area, Style } from '../../terminal/render/surface.ts';
import { useScreen } from '../../terminal/screen.ts';
import { figureBitmap } from '../art/figure-bitmaps.ts';
import { asManyAsFit } from '../fitting.ts';
import { POSES } from '../map/figures.ts';
import { SIGNS } from '../map/forecasts.ts';
import { centred, flatten, type Layer } from '../map/images/layers.ts';
import { FORECAST_SKULL, FORECAST_STAR, SNORE, STARS } from '../map/images/signs.ts';
import { landscapeOf, sampleOf } from '../map/images/terrain.ts';
import { layersOf } from '../map/images/tile-layers.ts';
import type { Mark } from '../map/marks.ts';
import type { Picture } from '../map/picture.ts';
import { TilePictures } from '../map/tile-pictures.ts';
import { type Palette, thingStyle } from '../palettes.ts';
import { icon, joinLines, lineWidth, paintLine, type StyledLine } from '../styled-line.ts';
import { useTheme } from '../theme.ts';
import { useSession } from '../use-session.ts';

const LONGEST_NAME = 14;

interface LegendItem {
  readonly symbol: string;
  readonly style: Style;
  readonly meaning: string;
}

/** What a scene lists of its own marks and ground. */
type Ground = Pick<TileScene, 'features' | 'depth' | 'setting'> & Required<Pick<TileScene, 'attacks'>>;

/** All that the legend reads of a view. It is cheap to compare, which drawing the items is not. */
interface Explained {
  readonly legend: readonly Thing[];
  readonly ground?: Ground;
  readonly mayBeMarked?: boolean;
}

/** One entry as it is written: its symbol in its style, and then some text. */
interface Entry {
  readonly symbol: string;
  readonly style: Style;
  readonly text: string;
}

const entryWidth = ({ symbol, text }: Entry): number => widthOf(symbol + text);

const inFull = ({ symbol, style, meaning }: LegendItem): Entry => ({ symbol, style, text: ` ${meaning}` });

/** A symbol that is the first letter of its name stands for that letter: "Zombie" in place of "Z zombie". */
function inShort(item: LegendItem): Entry {
  const { symbol, style, meaning } = item;
  return meaning.startsWith(symbol.toLowerCase())
    ? { symbol, style, text: meaning.slice(symbol.length) }
    : inFull(item);
}

/** A trace has the name of the figure that left it, so its state says more: "last seen". */
const meaningOf = ({ role, name, state }: Thing): string =>
  truncate(role === 'trace' && state ? state : name, LONGEST_NAME);

/** The first cell of a picture of the smallest size. */
function swatch(picture: Picture, meaning: string): LegendItem {
  const { glyph, style } = picture.cellAt(0, 0);
  return { symbol: glyph, style, meaning };
}

const markItem = (pictures: TilePictures, mark: Mark, meaning: string): LegendItem =>
  swatch(pictures.pictureOf({ terrain: 'floor', light: 1 }, 0, false, { mark }), meaning);

/** A scene's common marks, and then its ground and its rarer marks, as the map draws them. */
function groundItems(
  { attacks, features = [], depth, setting }: Ground,
  palette: Palette,
): [marks: LegendItem[], rest: LegendItem[]] {
  const pictures = new TilePictures(palette, 2, depth, setting);
  const marks = attacks.map((kind) => markItem(pictures, kind === 'blow' ? 'blowE' : kind, kind));
  const ground = features.map((terrain) => {
    const item = swatch(pictures.pictureOf({ terrain, light: 1 }, 0, false, undefined), terrain);
    // Blackness needs ground round it, to be seen on a dark page.
    const isVoid = terrain === 'pit' && palette.shaded;
    return isVoid ? { ...item, symbol: '■', style: { fg: item.style.bg, bg: palette.hues.grey } } : item;
  });
  const [rare, common] = partition(marks, ({ meaning }) => meaning === 'arrival');
  return [common, [...ground, ...rare]];
}

/** The signs that stand beside figures. */
function signItems(palette: Palette): LegendItem[] {
  const forecast = { fg: palette.hues.cyan, bold: true };
  return [
    { symbol: SIGNS.dies.glyph, style: forecast, meaning: 'would die' },
    { symbol: SIGNS.stunned.glyph, style: forecast, meaning: 'would stun' },
    { symbol: POSES.asleep, style: palette.strong, meaning: 'asleep' },
    { symbol: POSES.stunned, style: palette.strong, meaning: 'stunned' },
  ];
}

const SIGN_IMAGES = {
  'would die': FORECAST_SKULL,
  'would stun': FORECAST_STAR,
  asleep: SNORE,
  stunned: STARS,
};

function explainedIn({ legend, scene, threats, inView }: View): Explained {
  if (scene.kind !== 'tiles') return { legend };
  const { attacks, features, depth, setting } = scene;
  if (!attacks) return { legend, mayBeMarked: threats > 0 || inView[0]?.thing.role === 'foe' };
  // Nothing can strike a villain, so there is no mark to explain.
  return attacks.length > 0 ? { legend, ground: { attacks, features, depth, setting } } : { legend };
}

/** What explains a scene's danger, its things, and all the rest. */
function itemsOf(
  { legend, ground, mayBeMarked }: Explained,
  palette: Palette,
): Record<'marks' | 'things' | 'rest', LegendItem[]> {
  const things = uniqBy(legend, meaningOf).map((thing) => ({
    symbol: thing.symbol,
    style: thingStyle(thing, palette),
    meaning: meaningOf(thing),
  }));
  if (ground) {
    const [marks, rest] = groundItems(ground, palette);
    return { marks, things, rest: [...rest, ...signItems(palette)] };
  }
  const marks = mayBeMarked ? [markItem(new TilePictures(palette, 2, 0), 'danger', 'foe can strike')] : [];
  return { marks, things, rest: [] };
}

/** Letters are the hardest to guess, so if the marks and things do not all fit, the things go first, in short. */
function layOut(explained: Explained, palette: Palette, width: number): { entries: Entry[]; gap: string } {
  const { marks, things, rest } = itemsOf(explained, palette);
  const fit = (entries: Entry[], gap: string): Entry[] => asManyAsFit(entries, entryWidth, width, gap.length);
  const needed = [...marks, ...things];
  return fit(needed.map(inFull), '  ').length === needed.length
    ? { entries: fit([...needed, ...rest].map(inFull), '  '), gap: '  ' }
    : { entries: fit([...things, ...marks, ...rest].map(inShort), ' '), gap: ' ' };
}

function lettered(explained: Explained, palette: Palette, width: number): StyledLine {
  const { entries, gap } = layOut(explained, palette, width);
  return joinLines(
    entries.map(({ symbol, style, text }) => [
      [symbol, style],
      [text, palette.dim],
    ]),
    gap,
  );
}

/** The legend of a map that is drawn in images. A figure speaks for itself there, so the marks always come first. */
function pictured({ legend, ground, mayBeMarked }: Explained, palette: Palette, width: number): StyledLine {
  const landscape = landscapeOf(ground ?? { depth: 0 });
  const entry = (image: Bitmap, meaning: string): StyledLine => [
    icon(image, palette.page),
    [` ${meaning}`, palette.dim],
  ];
  const onFloor = (layers: Layer[], meaning: string): StyledLine =>
    entry(flatten(sampleOf('floor', landscape), layers), meaning);
  function markEntry(mark: Mark, meaning: string): StyledLine {
    const layers = layersOf({ terrain: 'floor', light: 1 }, { mark });
    return onFloor([...layers.ground, ...layers.marks], meaning);
  }

  const things = uniqBy(legend, meaningOf).map((thing): StyledLine => {
    const image = figureBitmap(thing, palette);
    return image
      ? entry(image, meaningOf(thing))
      : [
          [thing.symbol, thingStyle(thing, palette)],
          [` ${meaningOf(thing)}`, palette.dim],
        ];
  });
  const attackEntry = (kind: AttackKind): StyledLine => markEntry(kind === 'blow' ? 'blowE' : kind, kind);
  const [rare, common] = partition(ground?.attacks ?? [], (kind) => kind === 'arrival');
  const entries = [
    ...(mayBeMarked ? [markEntry('danger', 'foe can strike')] : common.map(attackEntry)),
    ...things,
    ...(ground?.features ?? []).map((terrain) => entry(sampleOf(terrain, landscape), terrain)),
    ...rare.map(attackEntry),
    ...(ground
      ? Object.entries(SIGN_IMAGES).map(([meaning, sign]) => onFloor([centred(sign)], meaning))
      : []),
  ];
  return joinLines(asManyAsFit(entries, lineWidth, width, 2), '  ');
}

/** `mapWidth` includes the map's border. */
export function Legend({ session, mapWidth }: { session: Session; mapWidth: number }): ReactElement {
  const { palette } = useTheme();
  const { hasImages } = useScreen();
  const width = mapWidth - 6;
  const lineFor = useMemo(
    () =>
      memoizeOne(
        (explained: Explained) => (hasImages ? pictured : lettered)(explained, palette, width),
        deepEqual,
      ),
    [palette, width, hasImages],
  );
  const line = useSession(session, ({ view }) => lineFor(explainedIn(view)));
  function paint(area: Area): void {
    area.clear(palette.page);
    paintLine(area, 1, 0, line);
  }
  return <Canvas width={lineWidth(line) + 2} height={1} paint={paint} />;
}
