// What the map's symbols, marks and ground mean: as many as fit in its border, and all of them on request.

import { partition, uniqBy } from 'es-toolkit';
import { deepEqual } from 'fast-equals';
import { Text } from 'ink';
import memoizeOne from 'memoize-one';
import { type ReactElement, useMemo, useState } from 'react';
import { ARROWS } from '../../engine/space.ts';
import type { AttackKind, Feature, Terrain, Thing, TileScene, View } from '../../engine/view.ts';
import type { Session } from '../../match/session.ts';
import { Canvas } from '../../terminal/canvas.tsx';
import type { Bitmap } from '../../terminal/render/bitmap.ts';
import { bitmapOf, pixelAt } from '../../terminal/render/bitmap.ts';
import { truncate, widthOf } from '../../terminal/render/glyphs.ts';
import type { Area, Style } from '../../terminal/render/surface.ts';
import { useKeys, useScreen } from '../../terminal/screen.ts';
import { memoizeWeak } from '../../util/lists.ts';
import { figureBitmap } from '../art/figure-bitmaps.ts';
import { asManyAsFit } from '../fitting.ts';
import { useActions, useKeymap } from '../keymap/use-actions.ts';
import { POSES } from '../map/figures.ts';
import { centred, flatten, type Layer } from '../map/images/layers.ts';
import { AIMS, FORECAST_SKULL, FORECAST_STAR, PRIMED, SKULL, SNORE, STARS } from '../map/images/signs.ts';
import { landscapeOf, sampleOf } from '../map/images/terrain.ts';
import { layersOf } from '../map/images/tile-layers.ts';
import type { Mark } from '../map/marks.ts';
import { warningStyle } from '../map/marks.ts';
import { SIGN_GLYPHS } from '../map/signs.ts';
import { TilePictures } from '../map/tile-pictures.ts';
import { type Palette, thingStyle } from '../palettes.ts';
import { icon, joinLines, lineWidth, paintLine, type StyledLine } from '../styled-line.ts';
import { useTheme } from '../theme.ts';
import { useSession } from '../use-session.ts';
import type { KeyHint } from './hints.tsx';
import { HintRow } from './hints.tsx';

const LONGEST_NAME = 14;
const GAP = '  ';
const MORE: KeyHint = [['legend'], 'more'];
const LESS: KeyHint = [['legend'], 'less'];

/** What a scene lists of its own marks and ground. */
type Ground = Pick<TileScene, 'features' | 'depth' | 'landscape'> & Required<Pick<TileScene, 'attacks'>>;

/** All that the legend reads of a view. It is cheap to compare, which drawing the entries is not. */
interface Explained {
  readonly legend: readonly Thing[];
  readonly ground?: Ground;
  readonly mayBeMarked?: boolean;
}

function explainedIn({ legend, scene, threats, inView }: View): Explained {
  if (scene.kind !== 'tiles') return { legend };
  const { attacks, features, depth, landscape } = scene;
  if (!attacks) return { legend, mayBeMarked: threats > 0 || inView[0]?.thing.role === 'foe' };
  // Nothing can strike a villain, so there is no mark to explain.
  return attacks.length > 0 ? { legend, ground: { attacks, features, depth, landscape } } : { legend };
}

/** The signs that stand beside figures. */
const FIGURE_SIGNS = ['under a blow', 'wound up', 'asleep', 'stunned', 'would die', 'would stun'] as const;
type FigureSign = (typeof FIGURE_SIGNS)[number];

/** How one kind of map draws a sample of each thing that the legend explains. */
interface Samples {
  thing(thing: Thing): StyledLine;
  mark(mark: Mark): StyledLine;
  terrain(terrain: Feature): StyledLine;
  readonly signs: Readonly<Record<FigureSign, StyledLine>>;
}

function letteredSamples(ground: Ground | undefined, palette: Palette): Samples {
  const pictures = new TilePictures(palette, 2, ground?.depth ?? 0, ground?.landscape);
  const firstCell = (terrain: Terrain, mark?: Mark): { glyph: string; style: Style } =>
    pictures.pictureOf({ terrain, light: 1 }, 0, false, mark && { mark }).cellAt(0, 0);
  const forecast = { fg: palette.hues.cyan, bold: true };
  const warning = warningStyle('blow', palette);
  return {
    thing: (thing) => [[thing.symbol, thingStyle(thing, palette)]],
    mark(mark) {
      const { glyph, style } = firstCell('floor', mark);
      return [[glyph, style]];
    },
    terrain(terrain) {
      const { glyph, style } = firstCell(terrain);
      // Blackness needs ground round it, to be seen on a dark page.
      return [
        terrain === 'pit' && palette.shaded ? ['■', { fg: style.bg, bg: palette.hues.grey }] : [glyph, style],
      ];
    },
    signs: {
      'under a blow': [[SIGN_GLYPHS.dies, warning]],
      'wound up': [[ARROWS.E + POSES.primed, warning]],
      asleep: [[POSES.asleep, palette.strong]],
      stunned: [[POSES.stunned, palette.strong]],
      'would die': [[SIGN_GLYPHS.dies, forecast]],
      'would stun': [[SIGN_GLYPHS.stunned, forecast]],
    },
  };
}

function picturedSamples(ground: Ground | undefined, palette: Palette): Samples {
  const landscape = landscapeOf(ground ?? { depth: 0 });
  const onFloor = (layers: Layer[]): StyledLine => [
    icon(flatten(sampleOf('floor', landscape), layers), palette.page),
  ];
  const signs = (...bitmaps: Bitmap[]): StyledLine =>
    bitmaps.flatMap((sign) => onFloor([centred(enlarged(sign))]));
  return {
    thing(thing) {
      const image = figureBitmap(thing, palette);
      return [image ? icon(image, palette.page) : [thing.symbol, thingStyle(thing, palette)]];
    },
    mark(mark) {
      const layers = layersOf({ terrain: 'floor', light: 1 }, { mark });
      return onFloor([...layers.ground, ...layers.marks]);
    },
    terrain: (terrain) => [icon(sampleOf(terrain, landscape), palette.page)],
    signs: {
      'under a blow': signs(SKULL),
      'wound up': signs(AIMS.E.bitmap, PRIMED),
      asleep: signs(SNORE),
      stunned: onFloor([centred(STARS)]),
      'would die': signs(FORECAST_SKULL),
      'would stun': signs(FORECAST_STAR),
    },
  };
}

/** A sign is a few pixels of its tile, which in a line of text would be a speck. */
const enlarged = memoizeWeak((sign: Bitmap) =>
  bitmapOf(2 * sign.width, 2 * sign.height, (x, y) => pixelAt(sign, x >> 1, y >> 1)),
);

interface Entry {
  readonly sample: StyledLine;
  readonly meaning: string;
  /** What the whole legend adds. */
  readonly detail?: string | undefined;
}

const ATTACK_DETAILS: Partial<Record<AttackKind, string>> = { bite: 'hurts you', blow: 'hurts foes too' };

/** A trace has the name of the figure that left it, so its state says more: "last seen". */
const meaningOf = ({ role, name, state }: Thing): string =>
  truncate(role === 'trace' && state ? state : name, LONGEST_NAME);

/** Danger comes first. Foes come after other things, as the status panel names them too. */
function entriesOf(
  { legend, ground, mayBeMarked }: Explained,
  isPictured: boolean,
  palette: Palette,
): Entry[] {
  const samples = (isPictured ? picturedSamples : letteredSamples)(ground, palette);
  const things = uniqBy(legend, meaningOf);
  const thingEntry = (thing: Thing): Entry => ({ sample: samples.thing(thing), meaning: meaningOf(thing) });
  if (!ground) {
    const marks = mayBeMarked ? [{ sample: samples.mark('danger'), meaning: 'foe can strike' }] : [];
    return [...marks, ...things.map(thingEntry)];
  }
  const attackEntry = (kind: AttackKind): Entry => ({
    sample: kind === 'blow' ? [...samples.mark('blowE'), ...samples.mark('blow')] : samples.mark(kind),
    meaning: kind,
    detail: ATTACK_DETAILS[kind],
  });
  const [rare, common] = partition(ground.attacks, (kind) => kind === 'arrival');
  const [foes, objects] = partition(things, ({ role }) => role === 'foe');
  return [
    ...common.map(attackEntry),
    ...[...objects, ...foes].map(thingEntry),
    ...(ground.features ?? []).map((terrain) => ({ sample: samples.terrain(terrain), meaning: terrain })),
    ...rare.map(attackEntry),
    ...FIGURE_SIGNS.map((meaning) => ({ sample: samples.signs[meaning], meaning })),
  ];
}

const inFull = ({ sample, meaning }: Entry, palette: Palette): StyledLine => [
  ...sample,
  [` ${meaning}`, palette.dim],
];

/** A symbol that is the first letter of its name stands for that letter: "Zombie" in place of "Z zombie". */
function inShort(entry: Entry, palette: Palette): StyledLine {
  const { sample, meaning } = entry;
  const symbol = sample.map(([text]) => text).join('');
  return meaning.startsWith(symbol.toLowerCase())
    ? [...sample, [meaning.slice(symbol.length), palette.dim]]
    : inFull(entry, palette);
}

/** As many entries as fit in a line, in short if that is needed for the first so many. */
function lineOf(
  entries: readonly Entry[],
  needed: number,
  width: number,
  palette: Palette,
): { line: StyledLine; isWhole: boolean } {
  const full = entries.map((entry) => inFull(entry, palette));
  const isRoomy = lineWidth(joinLines(full.slice(0, needed), GAP)) <= width;
  const gap = isRoomy ? GAP : ' ';
  const shown = asManyAsFit(
    isRoomy ? full : entries.map((entry) => inShort(entry, palette)),
    lineWidth,
    width,
    gap.length,
  );
  return { line: joinLines(shown, gap), isWhole: shown.length === entries.length };
}

function rowsOf(entries: readonly Entry[], width: number, palette: Palette): StyledLine[] {
  const rows: StyledLine[] = [];
  for (const { sample, meaning, detail } of entries) {
    const line: StyledLine = [
      ...sample,
      [` ${meaning}`, palette.text],
      [detail ? ` (${detail})` : '', palette.dim],
    ];
    const longer = joinLines([rows.at(-1) ?? [], line], GAP);
    if (rows.length > 0 && lineWidth(longer) <= width) rows[rows.length - 1] = longer;
    else rows.push(line);
  }
  return rows;
}

/** The whole legend in rows so wide, from when its key is pressed until the next key. At other times it is undefined. */
export function useWholeLegend(
  session: Session,
  width: number,
  isOffered: boolean,
  isHeldOpen: boolean,
): readonly StyledLine[] | undefined {
  const { palette } = useTheme();
  const keymap = useKeymap();
  const { hasImages = false } = useScreen();
  const [isOpen, setOpen] = useState(false);
  useActions({ legend: isOffered && (() => setOpen(!isOpen)) });
  useKeys((key) => {
    if (isOpen && !keymap.means(key, 'legend')) setOpen(false);
  });
  return useSession(session, ({ view }) =>
    isOpen || isHeldOpen
      ? rowsOf(entriesOf(explainedIn(view), hasImages, palette), width, palette)
      : undefined,
  );
}

interface Props {
  readonly session: Session;
  /** It includes the map's border. */
  readonly mapWidth: number;
  /** How the whole legend stands. Left out where no key can show it. */
  readonly whole?: 'offered' | 'shown' | undefined;
}

export function Legend({ session, mapWidth, whole }: Props): ReactElement {
  const { palette } = useTheme();
  const key = useKeymap().label('legend');
  const { hasImages = false } = useScreen();
  const width = mapWidth - 6;
  const hintWidth = whole && key ? widthOf(`${key}: more `) + 1 : 0;
  const layOut = useMemo(
    () =>
      memoizeOne((explained: Explained) => {
        const entries = entriesOf(explained, hasImages, palette);
        // Letters are shortened to fit the marks and the things. Pictures have no short form.
        const { ground, legend } = explained;
        const needed = hasImages ? 0 : ground ? ground.attacks.length + legend.length : entries.length;
        const all = lineOf(entries, needed, width, palette);
        return all.isWhole ? all : lineOf(entries, needed, width - hintWidth, palette);
      }, deepEqual),
    [palette, hasImages, width, hintWidth],
  );
  const { line, isWhole } = useSession(session, ({ view }) => layOut(explainedIn(view)));
  function paint(area: Area): void {
    area.clear(palette.page);
    paintLine(area, 1, 0, line);
  }
  return (
    <>
      <Canvas width={lineWidth(line) + 2} height={1} flexShrink={0} paint={paint} />
      {!isWhole && hintWidth > 0 && (
        <>
          <Text> </Text>
          <HintRow hints={[whole === 'shown' ? LESS : MORE]} width={hintWidth} />
          <Text> </Text>
        </>
      )}
    </>
  );
}
