import { chunk, clamp } from 'es-toolkit';
import { Box, Text } from 'ink';
import { type ReactElement, useState } from 'react';
import type { Portrait } from '../../engine/art.ts';
import type { Thing } from '../../engine/view.ts';
import type { CommonLobby } from '../../lobby/lobby.ts';
import { thingsMet } from '../../scores/career.ts';
import type { ScoredGame } from '../../scores/run.ts';
import { Canvas } from '../../terminal/canvas.tsx';
import { MouseArea } from '../../terminal/mouse.tsx';
import type { Area } from '../../terminal/render/surface.ts';
import { useScreen } from '../../terminal/screen.ts';
import { itemAt } from '../../util/lists.ts';
import { capitalise } from '../../util/text.ts';
import { paintPixels } from '../art/pixels.ts';
import { CentredText } from '../components/centred-text.tsx';
import { Hints, type KeyHint } from '../components/hints.tsx';
import { Panel } from '../components/panel.tsx';
import { Tabs } from '../components/tabs.tsx';
import { useScrollWindow } from '../components/use-scroll-window.ts';
import { useActions } from '../keymap/use-actions.ts';
import { pixelsOf, spriteColours } from '../map/sprite-colours.ts';
import { type Palette, thingStyle } from '../palettes.ts';
import { useNavigation } from '../shell.tsx';
import { useTheme } from '../theme.ts';

// A thing's picture in the bestiary.

/** In pixels, before scaling. */
const PORTRAIT_SIZE = 8;

/** The thing, with a portrait in place of a sprite if it has none. Only the largest size is ever drawn here. */
function portrayed(thing: Thing, portrait: Portrait | undefined): Thing {
  if (thing.sprite || !portrait) return thing;
  return { ...thing, hue: portrait.hue, sprite: { fine: [], small: [], large: [], huge: portrait.pixels } };
}

/** Paints a thing in the middle of an area. One that has not been met is a silhouette. */
function paintPortrait(area: Area, palette: Palette, thing: Thing, isMet: boolean, scale: number): void {
  const style = isMet ? thingStyle(thing, palette) : palette.border;
  // With no shading, a silhouette would look the same as the thing itself.
  if (!thing.sprite || palette.substitutes || !(isMet || palette.shaded)) {
    const text = `(${isMet ? thing.symbol : '?'})`;
    area.write((area.width - text.length) >> 1, area.height >> 1, text, style);
    return;
  }
  const pixels = pixelsOf(thing.sprite, PORTRAIT_SIZE);
  const colourOf = spriteColours(style.fg ?? 0, palette);
  const left = (area.width - pixels.length * scale) >> 1;
  const top = (2 * area.height - pixels.length * scale) >> 1;
  paintPixels(area, palette, (x, y) => {
    const letter = pixels[Math.floor((y - top) / scale)]?.[Math.floor((x - left) / scale)] ?? '.';
    return isMet || letter === '.' ? colourOf(letter) : style.fg;
  });
}

const RULE_ROWS = 2;
/** The border, the tabs, the rule and the hints. */
const TRIM_ROWS = 4 + RULE_ROWS;
const MOST_ACROSS = 6;

const cardWidth = (scale: number): number => PORTRAIT_SIZE * scale + 4;
const portraitRows = (scale: number): number => (PORTRAIT_SIZE * scale) / 2;

interface CardProps {
  readonly thing: Thing;
  readonly isMet: boolean;
  readonly isSelected: boolean;
  readonly scale: number;
  onPoint(): void;
}

function Card({ thing, isMet, isSelected, scale, onPoint }: CardProps): ReactElement {
  const theme = useTheme();
  const width = cardWidth(scale);
  const colour = isMet ? theme.text : theme.dim;
  return (
    <MouseArea flexDirection="column" alignItems="center" width={width} onPoint={onPoint} onClick={onPoint}>
      <Canvas
        width={width}
        height={portraitRows(scale)}
        paint={(area) => paintPortrait(area, theme.palette, thing, isMet, scale)}
      />
      <Text bold={isSelected} inverse={isSelected} color={isSelected ? theme.accent : colour} wrap="truncate">
        {` ${isMet ? thing.name : '???'} `}
      </Text>
    </MouseArea>
  );
}

/** All that there is to meet in a game, a page for each kind. What has been met shows its face and its rule. */
export function BestiaryScreen({ lobby, game }: { lobby: CommonLobby; game: ScoredGame }): ReactElement {
  const { goHome } = useNavigation();
  const { columns, rows } = useScreen();
  const theme = useTheme();
  const [met] = useState(() => thingsMet(lobby.runs(game)));
  const [{ page, index }, setPlace] = useState({ page: 0, index: 0 });
  const { bestiary } = game.scoring;
  const [portraits] = useState(() => game.scoring.portraits?.());
  const things = itemAt(bestiary, page)
    .names.flatMap((name) => game.manual.glossary.find((thing) => thing.name === name) ?? [])
    .map((thing) => portrayed(thing, portraits?.get(thing.name)));
  const selected = itemAt(things, index);

  const scale = columns >= 124 && rows >= 36 ? 2 : 1;
  const across = clamp(Math.floor((columns - 4) / cardWidth(scale)), 1, MOST_ACROSS);
  const shelves = chunk(things, across);
  const shelvesShown = Math.max(1, Math.floor((rows - TRIM_ROWS) / (portraitRows(scale) + 2)));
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
            <Box key={shelf[0]?.name} width={across * cardWidth(scale)} flexShrink={0}>
              {shelf.map((thing) => (
                <Card
                  key={thing.name}
                  thing={thing}
                  isMet={met.has(thing.name)}
                  isSelected={thing === selected}
                  scale={scale}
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
