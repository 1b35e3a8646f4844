import { noop } from 'es-toolkit';
import { Box, Text } from 'ink';
import { type ReactElement, useEffect, useMemo, useState } from 'react';
import type { Game } from '../../engine/game.ts';
import type { Options } from '../../engine/options.ts';
import { UserError } from '../../engine/problem.ts';
import type { Scene } from '../../engine/view.ts';
import type { BundledMap, CommonLobby, MapInDoubt, RecentMap } from '../../lobby/lobby.ts';
import { attemptsLeft, type LoadedMap, type Lobby, MAP_ATTEMPTS } from '../../lobby/lobby.ts';
import { Canvas } from '../../terminal/canvas.tsx';
import { wrap } from '../../terminal/render/glyphs.ts';
import type { Area } from '../../terminal/render/surface.ts';
import { useKeys, useScreen } from '../../terminal/screen.ts';
import { paintPixels } from '../../ui/art/pixels.ts';
import { Hints, type KeyHint } from '../../ui/components/hints.tsx';
import { MenuList } from '../../ui/components/menu.tsx';
import { Panel } from '../../ui/components/panel.tsx';
import { TextField, useTextField } from '../../ui/components/text-field.tsx';
import { type MenuItem, type MenuState, useMenu } from '../../ui/components/use-menu.ts';
import { MOVES } from '../../ui/keymap/actions.ts';
import { type ActionHandlers, runAction, useKeymap } from '../../ui/keymap/use-actions.ts';
import { useRenderer } from '../../ui/layouts.ts';
import { blend } from '../../ui/palettes.ts';
import { useTheme } from '../../ui/theme.ts';
import { itemAt } from '../../util/lists.ts';
import { useNavigation } from '../shell.tsx';
import { type OptionNotes, optionItems } from './option-items.ts';

const LIST_WIDTH = 40;
const NOTE_ROWS = 3;

const PATH_HINTS: readonly KeyHint[] = [
  ['enter', 'load', true],
  ['tab', 'complete'],
  ['esc', 'clear'],
];

function menuHints(hasOptions: boolean, inOptions: boolean): KeyHint[] {
  const hints: KeyHint[] = [[['confirm'], 'play', true]];
  if (inOptions) hints.push([['left', 'right'], 'change']);
  if (hasOptions) hints.push([['next'], inOptions ? 'maps' : 'options']);
  return [...hints, [['up', 'down'], 'choose'], [['back'], 'back']];
}

/** A map's outline. */
function Preview({
  title,
  game,
  scene,
}: {
  title: string;
  game: Game;
  scene: Scene | undefined;
}): ReactElement {
  const { palette } = useTheme();
  const renderer = useRenderer(game);
  function paint(area: Area): void {
    if (!scene) return;
    const height = area.height * 2;
    const isSolid = renderer.outline(scene, area.width, height);
    paintPixels(area, palette, (x, y) =>
      isSolid(x, y) ? blend(palette, palette.wall[2], palette.wall[1], (0.49 * y) / height) : undefined,
    );
  }
  return (
    <Panel title={title} flexGrow={1} inset={0}>
      <Canvas flexGrow={1} paint={paint} />
    </Panel>
  );
}

type MapFiles = Pick<Lobby, 'loadOrAsk' | 'hasAnswers' | 'completePath' | 'recentMaps' | 'previewMap'>;

/** A map that was opened before, as its file is now. Undefined until it is read, and if it no longer can be. */
function useRecentMap(files: MapFiles | undefined, recent: RecentMap | undefined): BundledMap | undefined {
  const { dispatch } = useScreen();
  const [read, setRead] = useState<{ readonly recent: RecentMap; readonly map: BundledMap }>();
  useEffect(() => {
    // If it fails, choosing the map says why.
    if (recent) files?.previewMap(recent).then((map) => dispatch(() => setRead({ recent, map })), noop);
  }, [files, recent, dispatch]);
  return read && read.recent === recent ? read.map : undefined;
}

export interface SetupProps {
  readonly lobby: CommonLobby;
  readonly game: Game;
  readonly notes?: OptionNotes;
  onPlay(map: LoadedMap, options: Options): void;
}

interface Props extends SetupProps {
  /** Left out, no path is asked for. */
  readonly files?: MapFiles;
  /** Called in place of `onPlay` for a file that leaves something in doubt. */
  onDoubt?(map: MapInDoubt, options: Options): void;
  /** Rows to list after the game's own options. */
  readonly moreOptions?: readonly MenuItem[];
}

/** Choosing a map, from the bundled ones, from those opened before or by its path, and the game's options. */
export function SetupScreen({
  lobby,
  game,
  files,
  moreOptions = [],
  notes,
  onPlay,
  onDoubt,
}: Props): ReactElement {
  const { goHome } = useNavigation();
  const { columns, rows, dispatch } = useScreen();
  const theme = useTheme();
  const keymap = useKeymap();
  const maps = useMemo(() => lobby.bundledMaps(game), [lobby, game]);
  const [options, setOptions] = useState<Options>(() => ({
    ...lobby.settings().options[game.id],
    ...lobby.givenOptions(game),
  }));
  const [inOptions, setInOptions] = useState(false);
  const [failure, setFailure] = useState<{ readonly reason: string; readonly attempts?: number }>();
  const [isLoading, setLoading] = useState(false);

  const [recentRows] = useState(() =>
    (files?.recentMaps(game) ?? []).flatMap((recent) => [
      { recent, afresh: false },
      ...(files?.hasAnswers(recent) ? [{ recent, afresh: true }] : []),
    ]),
  );
  const mapItems: MenuItem[] = [
    ...maps.map((map) => ({ label: map.title, detail: map.about, choose: () => play(map) })),
    ...recentRows.map(({ recent: { title, path }, afresh }) => ({
      ...(afresh ? { label: '  Change my answers' } : { label: title, detail: 'opened before' }),
      about: path,
      choose: () => load(path, onReloadFailed, afresh),
    })),
  ];
  function change(changed: Options): void {
    setOptions(changed);
    lobby.remember({ options: { ...lobby.settings().options, [game.id]: changed } });
  }

  const settings = [...optionItems(game, options, change, { notes }), ...moreOptions];
  const hasOptions = settings.length > 0;
  const mapMenu = useMenu(mapItems);
  const optionMenu = useMenu(settings);
  const selectedItem = itemAt(mapItems, mapMenu.selected);
  const recent = recentRows[mapMenu.selected - maps.length]?.recent;
  const recentMap = useRecentMap(files, recent);
  const selectedMap = maps[mapMenu.selected] ?? recentMap;
  const preview = useMemo(() => selectedMap?.preview(), [selectedMap]);
  function play(map: LoadedMap | MapInDoubt): void {
    const chosen = map.game === game ? options : {};
    if ('question' in map) onDoubt?.(map, chosen);
    else onPlay(map, chosen);
  }

  /** The player has mistyped nothing, so this costs no attempt. */
  const onReloadFailed = (reason: string): void => setFailure({ ...failure, reason });

  function onLoadFailed(reason: string): void {
    const attempts = (failure?.attempts ?? MAP_ATTEMPTS) - 1;
    setFailure({ reason, attempts });
    if (attempts === 0) play({ ...itemAt(maps, 0), warnings: [reason, attemptsLeft(0)] });
  }

  function load(path: string, onFailed: (reason: string) => void, afresh = false): void {
    setLoading(true);
    files
      ?.loadOrAsk(path, afresh)
      .finally(() => setLoading(false))
      .then(
        (map) => dispatch(() => play(map)),
        (thrown) =>
          dispatch(() => {
            if (!(thrown instanceof UserError)) throw thrown;
            onFailed(thrown.lines[0] ?? '');
          }),
      );
  }

  const field = useTextField({
    complete: (start) => files?.completePath(start) ?? [],
    onSubmit: (path) => path.trim() && load(path.trim(), onLoadFailed),
  });
  const focused = inOptions ? optionMenu : mapMenu;
  const switchLists = (): void => setInOptions(hasOptions && !inOptions);
  const actions: ActionHandlers = {
    confirm: selectedItem.choose,
    back: goHome,
    next: switchLists,
    up: focused.press,
    down: focused.press,
    left: focused.press,
    right: inOptions ? focused.press : switchLists,
  };
  useKeys((key) => isLoading || (field.value === '' && runAction(keymap, actions, key)) || field.press(key));

  /** The focus follows the mouse from one list to the other. */
  const takingFocus = (menu: MenuState): MenuState => ({
    ...menu,
    point(index) {
      setInOptions(menu === optionMenu);
      menu.point(index);
    },
    click(index, by) {
      setInOptions(menu === optionMenu);
      menu.click(index, by);
    },
  });
  // A path cannot begin with a character that steers the lists.
  const steersByCharacters = MOVES.some((move) => keymap.keysOf(move).some((key) => key.length === 1));

  // A small screen shows one list at a time, and no preview.
  const isRoomy = columns >= 70 && rows >= 20;
  const showsFailure = failure !== undefined && !inOptions;
  const about =
    (inOptions && settings[optionMenu.selected]?.about) ||
    (selectedItem.about ?? (preview?.guide ?? game.manual).goal);
  const aboutRows = isRoomy || inOptions ? wrap(about, columns - 2) : [];
  const note = showsFailure
    ? [
        ...wrap(failure.reason, columns - 2).slice(0, NOTE_ROWS),
        ...(failure.attempts === undefined ? [] : [attemptsLeft(failure.attempts)]),
      ]
    : aboutRows;
  const noteRows = Math.max(note.length, isRoomy ? NOTE_ROWS : 0);
  const optionsRows = isRoomy && hasOptions ? settings.length + 2 : 0;
  const listWidth = isRoomy ? LIST_WIDTH : columns;

  return (
    <>
      <Box flexGrow={1}>
        <Box flexDirection="column" width={listWidth} flexShrink={0}>
          {(isRoomy || !inOptions) && (
            <Panel
              title={`${game.manual.title}: choose a map`}
              flexGrow={1}
              inset={0}
              borderColor={inOptions ? theme.border : theme.dim}
            >
              <MenuList
                items={mapItems}
                menu={takingFocus(mapMenu)}
                width={listWidth - 2}
                height={Math.max(1, rows - (files ? 4 : 3) - noteRows - optionsRows)}
                isFocused={!inOptions}
              />
            </Panel>
          )}
          {hasOptions && (isRoomy || inOptions) && (
            <Panel
              title="Options"
              inset={0}
              flexGrow={isRoomy ? 0 : 1}
              borderColor={inOptions ? theme.dim : theme.border}
            >
              <MenuList
                items={settings}
                menu={{ ...takingFocus(optionMenu), selected: inOptions ? optionMenu.selected : -1 }}
                width={listWidth - 2}
              />
            </Panel>
          )}
        </Box>
        {isRoomy && (
          <Preview title={recent?.title ?? selectedItem.label} game={game} scene={preview?.scene} />
        )}
      </Box>
      <Box height={noteRows} flexShrink={0} marginX={1}>
        <Text bold={showsFailure} color={showsFailure ? theme.danger : theme.dim}>
          {note.join('\n')}
        </Text>
      </Box>
      {files && (
        <TextField
          label="Map file ›"
          field={field}
          placeholder={steersByCharacters ? ' or type a path, from ./ or /' : ' or type a path'}
        />
      )}
      <Hints hints={field.value === '' ? menuHints(hasOptions, inOptions) : PATH_HINTS} />
    </>
  );
}
