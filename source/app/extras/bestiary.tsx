import { chunk, clamp, memoize, range } from 'es-toolkit';
import { Box, Text } from 'ink';
import { type ReactElement, useState } from 'react';
import type { Terrain, Thing } from '../../engine/view.ts';
import type { ScoredGame } from '../../extras/scoring.ts';
import type { CommonLobby } from '../../lobby/lobby.ts';
import { thingsMet } from '../../scores/career.ts';
import { Canvas } from '../../terminal/canvas.tsx';
import { MouseArea } from '../../terminal/mouse.tsx';
import { type Bitmap, CLEAR } from '../../terminal/render/bitmap.ts';
import type { Area, Colour } from '../../terminal/render/surface.ts';
import { useScreen } from '../../terminal/screen.ts';
import { figureBitmap, OUTLINE, paintsFor } from '../../ui/art/figure-bitmaps.ts';
import { paintPixels } from '../../ui/art/pixels.ts';
import { CentredText } from '../../ui/components/centred-text.tsx';
import { Hints, type KeyHint } from '../../ui/components/hints.tsx';
import { Panel } from '../../ui/components/panel.tsx';
import { Tabs } from '../../ui/components/tabs.tsx';
import { useScrollWindow } from '../../ui/components/use-scroll-window.ts';
import { useActions } from '../../ui/keymap/use-actions.ts';
import { sampleOf } from '../../ui/map/images/terrain.ts';
import { pixelsOf, spriteColours } from '../../ui/map/sprite-colours.ts';
import { TilePictures } from '../../ui/map/tile-pictures.ts';
import { type Palette, thingStyle } from '../../ui/palettes.ts';
import { textProps, useTheme } from '../../ui/theme.ts';
import { itemAt, memoizeWeak } from '../../util/lists.ts';
import { capitalise } from '../../util/text.ts';
import { useNavigation } from '../shell.tsx';

// A thing's picture in the bestiary. One that has not been met is a silhouette.

/** The largest sprite for text cells, in pixels. */
const SPRITE_SIZE = 8;

interface Portrait {
  readonly thing: Thing;
  readonly isMet: boolean;
  /** In pixels, which are a column wide and half a row tall. */
  readonly size: number;
}

const silhouettesOf = memoizeWeak((bitmap: Bitmap) =>
  memoize(
    (colour: Colour): Bitmap => ({
      ...bitmap,
      pixels: bitmap.pixels.map((pixel) => (pixel === CLEAR || pixel === OUTLINE ? CLEAR : colour)),
    }),
  ),
);

function paintImage(area: Area, palette: Palette, { thing, isMet, size }: Portrait): void {
  const { terrain } = thing;
  const bitmap = terrain ? sampleOf(terrain, 'halls') : figureBitmap(thing, palette);
  if (!bitmap) return;
  const image = isMet ? bitmap : silhouettesOf(bitmap)(palette.border.fg ?? 0);
  area.putImage({ x: (area.width - size) >> 1, y: 0, width: size, height: size / 2 }, image, palette.page);
}

/** A patch of ground, as the text map draws it. */
function paintGround(area: Area, palette: Palette, terrain: Terrain, size: number): void {
  const tile = new TilePictures(palette, SPRITE_SIZE, 0).pictureOf(
    { terrain, light: 1 },
    0,
    terrain === 'pit',
    undefined,
  );
  const left = (area.width - size) >> 1;
  for (const x of range(0, size, tile.width))
    for (const y of range(0, size / 2, tile.height)) tile.paint(area, left + x, y);
}

function paintCells(area: Area, palette: Palette, { thing, isMet, size }: Portrait): void {
  const { sprite, icon, terrain, symbol } = thing;
  const style = isMet ? thingStyle(thing, palette) : palette.border;
  const pixels = sprite ? pixelsOf(sprite, SPRITE_SIZE) : icon;
  if (terrain && isMet) {
    paintGround(area, palette, terrain, size);
  } else if (!pixels || pixels.length > size || palette.substitutes || !(isMet || palette.shaded)) {
    // With no shading, a silhouette would look the same as the thing itself.
    const text = `(${isMet ? symbol : '?'})`;
    area.write((area.width - text.length) >> 1, area.height >> 1, text, style);
  } else {
    const hue = style.fg ?? 0;
    const paints = paintsFor(hue);
    const colourOf =
      icon && palette.shaded ? (letter: string) => paints[letter] : spriteColours(hue, palette);
    const scale = Math.floor(size / pixels.length);
    const left = (area.width - pixels.length * scale) >> 1;
    const top = (size - pixels.length * scale) >> 1;
    paintPixels(area, palette, (x, y) => {
      const letter = pixels[Math.floor((y - top) / scale)]?.[Math.floor((x - left) / scale)] ?? '.';
      return isMet || letter === '.' ? colourOf(letter) : style.fg;
    });
  }
}

const RULE_ROWS = 2;
/** The border, the tabs, the rule and the hints. */
const TRIM_ROWS = 4 + RULE_ROWS;
const MOST_ACROSS = 6;

const cardWidth = (size: number): number => size + 4;

interface CardProps extends Portrait {
  readonly isSelected: boolean;
  onPoint(): void;
}

function Card({ isSelected, onPoint, ...portrait }: CardProps): ReactElement {
  const { thing, isMet, size } = portrait;
  const theme = useTheme();
  const { hasImages } = useScreen();
  const paint = hasImages ? paintImage : paintCells;
  const width = cardWidth(size);
  const colour = isMet ? theme.text : theme.dim;
  return (
    <MouseArea flexDirection="column" alignItems="center" width={width} onPoint={onPoint} onClick={onPoint}>
      <Canvas width={width} height={size / 2} paint={(area) => paint(area, theme.palette, portrait)} />
      <Box>
        {/* Small tiles of text cells show a letter in place of the sprite. */}
        {isMet && thing.sprite && !hasImages && (
          <Text {...textProps(thingStyle(thing, theme.palette))}>{thing.symbol}</Text>
        )}
        <Text
          bold={isSelected}
          inverse={isSelected}
          color={isSelected ? theme.accent : colour}
          wrap="truncate"
        >
          {` ${isMet ? thing.name : '???'} `}
        </Text>
      </Box>
    </MouseArea>
  );
}

/** All that there is to meet in a game, a page for each kind. What has been met shows its face and its rule. */
export function BestiaryScreen({ lobby, game }: { lobby: CommonLobby; game: ScoredGame }): ReactElement {
  const { goHome } = useNavigation();
  const { columns, rows, hasImages } = useScreen();
  const theme = useTheme();
  const [met] = useState(() => thingsMet(lobby.runs(game)));
  const [{ page, index }, setPlace] = useState({ page: 0, index: 0 });
  const { bestiary } = game.scoring;
  const things = itemAt(bestiary, page).names.flatMap(
    (name) => game.manual.glossary.find((thing) => thing.name === name) ?? [],
  );
  const selected = itemAt(things, index);

  // In text cells an icon needs more room than a sprite, as it has no smaller drawing.
  const iconSize = hasImages || theme.palette.substitutes ? 0 : (selected.icon?.length ?? 0);
  const usualSize = columns >= 124 && rows >= 36 ? 2 * SPRITE_SIZE : SPRITE_SIZE;
  const size = iconSize / 2 < rows - TRIM_ROWS ? Math.max(usualSize, iconSize) : usualSize;
  const across = clamp(Math.floor((columns - 4) / cardWidth(size)), 1, MOST_ACROSS);
  const shelves = chunk(things, across);
  const shelvesShown = Math.max(1, Math.floor((rows - TRIM_ROWS) / (size / 2 + 2)));
  const first = useScrollWindow(Math.floor(index / across), shelves.length, shelvesShown);

  const show = (wanted: number): void => setPlace({ page: wanted % bestiary.length, index: 0 });
  const select = (wanted: number): void => setPlace({ page, index: clamp(wanted, 0, things.length - 1) });
  useActions({
    left: () => select(index - 1),
    right: () => select(index + 1),
    up: index >= across && (() => select(index - across)),
    down: () => select(index + across),
    next: () => show(page + 1),
    back: goHome,
    leave: goHome,
  });
  const hints: KeyHint[] = [
    [['next'], itemAt(bestiary, (page + 1) % bestiary.length).title.toLowerCase()],
    [['left', 'up', 'down', 'right'], 'choose'],
    [['back'], 'back'],
  ];

  const tally = (names: readonly string[]): string =>
    `${names.filter((name) => met.has(name)).length} of ${names.length}`;
  const isMet = met.has(selected.name);
  return (
    <>
      <Panel
        title="Bestiary"
        aside={<Text color={theme.text}>{tally(bestiary.flatMap(({ names }) => names))} met</Text>}
        footer={first + shelvesShown < shelves.length && <Text color={theme.dim}>↓ more</Text>}
        flexGrow={1}
      >
        <Tabs
          labels={bestiary.map(({ title, names }) => `${title}: ${tally(names)} `)}
          selected={page}
          width={columns - 4}
          onSelect={show}
        />
        <MouseArea
          flexDirection="column"
          flexGrow={1}
          alignItems="center"
          justifyContent="center"
          rowGap={1}
          onWheel={(by) => select(index + by * across)}
        >
          {shelves.slice(first, first + shelvesShown).map((shelf) => (
            <Box key={shelf[0]?.name} width={across * cardWidth(size)} flexShrink={0}>
              {shelf.map((thing) => (
                <Card
                  key={thing.name}
                  thing={thing}
                  isMet={met.has(thing.name)}
                  isSelected={thing === selected}
                  size={size}
                  onPoint={() => select(things.indexOf(thing))}
                />
              ))}
            </Box>
          ))}
        </MouseArea>
        <Box height={RULE_ROWS} flexShrink={0} justifyContent="center">
          <CentredText color={isMet ? theme.strong : theme.dim} width={columns - 4} maxRows={RULE_ROWS}>
            {isMet
              ? `${capitalise(selected.name)}. ${selected.rule ?? ''}`
              : 'Not met yet. It is down there somewhere.'}
          </CentredText>
        </Box>
      </Panel>
      <Hints hints={hints} />
    </>
  );
}
