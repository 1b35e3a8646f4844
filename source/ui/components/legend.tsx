// What the map's symbols, marks and ground mean, for as many as fit in its border.
import { partition, range, uniqBy } from 'es-toolkit';
import { deepEqual } from 'fast-equals';
import { Text } from 'ink';
import memoizeOne from 'memoize-one';
import { type ReactElement, useMemo } from 'react';
import type { Thing, TileScene, View } from '../../engine/view.ts';
import type { Session } from '../../match/session.ts';
import { truncate, widthOf } from '../../terminal/render/glyphs.ts';
import { toHex } from '../../terminal/render/ink-colours.ts';
import type { Style } from '../../terminal/render/surface.ts';
import { asManyAsFit } from '../fitting.ts';
import { POSES } from '../map/figures.ts';
import { SIGNS } from '../map/forecasts.ts';
import { MARKS } from '../map/marks.ts';
import type { Picture } from '../map/picture.ts';
import { TilePictures } from '../map/tile-pictures.ts';
import { type Palette, thingStyle } from '../palettes.ts';
import { textProps, useTheme } from '../theme.ts';
import { useSession } from '../use-session.ts';

const GAP = '  ';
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

const itemWidth = ({ symbol, meaning }: LegendItem): number => widthOf(`${symbol} ${meaning}`);

/** A trace has the name of the figure that left it, so its state says more: "last seen". */
const meaningOf = ({ role, name, state }: Thing): string =>
  truncate(role === 'trace' && state ? state : name, LONGEST_NAME);

/** The first cells of a picture of the smallest size, which have one style. */
function swatch(picture: Picture, cells: number, meaning: string): LegendItem {
  const symbol = range(cells)
    .map((x) => picture.cellAt(x, 0).glyph)
    .join('');
  return { symbol, style: picture.cellAt(0, 0).style, meaning };
}

/** A scene's marks and ground, as the map draws them. */
function groundItems({ attacks, features = [], depth, setting }: Ground, palette: Palette): LegendItem[] {
  const pictures = new TilePictures(palette, 2, depth, setting);
  const marks = attacks.map((kind) => {
    const mark = kind === 'blow' ? 'blowE' : kind;
    return swatch(pictures.pictureOf({ terrain: 'floor', light: 1 }, 0, false, { mark }), 1, kind);
  });
  const ground = features.map((terrain) => {
    const item = swatch(pictures.pictureOf({ terrain, light: 1 }, 0, false, undefined), 2, terrain);
    // Blackness needs ground round it, to be seen on a dark page.
    const isVoid = terrain === 'pit' && palette.shaded;
    return isVoid ? { ...item, symbol: '■', style: { fg: item.style.bg, bg: palette.hues.grey } } : item;
  });
  const [rare, common] = partition(marks, ({ meaning }) => meaning === 'arrival');
  return [...common, ...ground, ...rare];
}

/** The signs that stand beside figures. */
function signItems(palette: Palette): LegendItem[] {
  const forecast = { fg: palette.hues.cyan, bold: true };
  return [
    { symbol: SIGNS.dies.glyph, style: forecast, meaning: 'would die' },
    { symbol: SIGNS.stunned.glyph, style: forecast, meaning: 'would stun' },
    { symbol: POSES.asleep, style: palette.text, meaning: 'asleep' },
    { symbol: POSES.stunned, style: { fg: palette.hues.yellow, bold: true }, meaning: 'stunned' },
  ];
}

function explainedIn({ legend, scene, threats, inView }: View): Explained {
  if (scene.kind !== 'tiles') return { legend };
  const { attacks, features, depth, setting } = scene;
  if (!attacks) return { legend, mayBeMarked: threats > 0 || inView[0]?.thing.role === 'foe' };
  // Nothing can strike a villain, so there is no mark to explain.
  return attacks.length > 0 ? { legend, ground: { attacks, features, depth, setting } } : { legend };
}

function itemsOf({ legend, ground, mayBeMarked }: Explained, palette: Palette): LegendItem[] {
  const things = uniqBy(legend, meaningOf).map((thing) => ({
    symbol: thing.symbol,
    style: thingStyle(thing, palette),
    meaning: meaningOf(thing),
  }));
  if (ground) return [...groundItems(ground, palette), ...things, ...signItems(palette)];
  if (!mayBeMarked) return things;
  const { glyph, hue } = MARKS.danger;
  return [
    { symbol: glyph, style: { fg: palette.hues[hue], bold: true }, meaning: 'foe can strike' },
    ...things,
  ];
}

export function Legend({ session, width }: { session: Session; width: number }): ReactElement {
  const { palette, dim } = useTheme();
  const fittingItems = useMemo(
    () =>
      memoizeOne(
        (explained: Explained) => asManyAsFit(itemsOf(explained, palette), itemWidth, width, GAP.length),
        deepEqual,
      ),
    [palette, width],
  );
  const items = useSession(session, ({ view }) => fittingItems(explainedIn(view)));
  return (
    <Text color={dim}>
      {items.map(({ symbol, style, meaning }, index) => (
        <Text key={index}>
          {index > 0 && GAP}
          <Text {...textProps(style)} backgroundColor={style.bg === undefined ? undefined : toHex(style.bg)}>
            {symbol}
          </Text>{' '}
          {meaning}
        </Text>
      ))}
    </Text>
  );
}
