import { Box } from 'ink';
import { type ReactElement, useMemo, useState } from 'react';
import type { Game } from '../../engine/game.ts';
import type { Options } from '../../engine/options.ts';
import { UserError } from '../../engine/problem.ts';
import { attemptsLeft, type LoadedMap, MAP_ATTEMPTS } from '../../lobby/lobby.ts';
import { Canvas } from '../../terminal/canvas.tsx';
import { wrap } from '../../terminal/render/glyphs.ts';
import { useKeys, useScreen } from '../../terminal/screen.ts';
import { Field } from '../components/field.tsx';
import { type Hint, Hints } from '../components/hints.tsx';
import { cycled, type MenuItem, MenuList, useMenu } from '../components/menu.tsx';
import { Panel } from '../components/panel.tsx';
import { Rows } from '../components/rows.tsx';
import { useTextField } from '../components/use-text-field.ts';
import { paintMinimap } from '../map/minimap.ts';
import { destinationFor, type Navigation } from '../navigation.ts';
import { useTheme } from '../theme.ts';

function optionItems(game: Game, options: Options, onChange: (options: Options) => void): MenuItem[] {
  return game.options.menu.map(({ option, label, values }) => {
    const chosen = options[option];
    const current = chosen === undefined ? values[0] : values.find(({ value }) => value === chosen);
    return {
      label,
      detail: current?.label ?? String(chosen),
      about: current?.about ?? '',
      change: (by) => onChange({ ...options, [option]: cycled(values, current, by)?.value }),
    };
  });
}

/** Choosing a map, from the bundled ones or by its path, and the game's options. */
export function SetupScreen({ lobby, go, game }: Navigation & { game: Game }): ReactElement {
  const { columns, rows } = useScreen();
  const theme = useTheme();
  const maps = useMemo(() => lobby.bundledMaps(game), [lobby, game]);
  const [options, setOptions] = useState<Options>(() => ({
    ...lobby.settings().options[game.id],
    ...lobby.givenOptions(game),
  }));
  const [inOptions, setInOptions] = useState(false);
  const [failed, setFailed] = useState({ left: MAP_ATTEMPTS, reason: '' });
  const [loading, setLoading] = useState(false);
  const entry = useTextField(lobby.completePath);

  const mapItems = maps.map(({ title, about }) => ({ label: title, detail: about }));
  const settings = optionItems(game, options, (changed) => {
    setOptions(changed);
    lobby.remember({ options: { ...lobby.settings().options, [game.id]: changed } });
  });
  const [mapMenu, optionMenu] = [useMenu(mapItems), useMenu(settings)];
  const picked = maps[mapMenu.index];
  const preview = useMemo(() => picked?.preview(), [picked]);
  const begin = (map: LoadedMap): void =>
    go(() => destinationFor(lobby, map, map.game === game ? options : {}));

  async function load(path: string): Promise<void> {
    setLoading(true);
    try {
      begin(await lobby.loadMap(path));
    } catch (thrown) {
      if (!(thrown instanceof UserError)) throw thrown;
      const left = failed.left - 1;
      const [reason = ''] = thrown.lines;
      setFailed({ left, reason });
      if (left === 0 && maps[0]) begin({ ...maps[0], warnings: [reason, attemptsLeft(0)] });
    }
    setLoading(false);
  }

  useKeys((key) => {
    const { name } = key;
    if (loading) return;
    if (entry.value !== '' || name === 'char' || name === 'paste' || name === 'ctrl') {
      const path = entry.press(key)?.trim();
      if (path) void load(path);
    } else if (name === 'enter' && picked) begin(picked);
    else if (name === 'escape') go({ screen: 'title' });
    else if (name === 'tab' || (!inOptions && name === 'right'))
      setInOptions(!inOptions && settings.length > 0);
    else (inOptions ? optionMenu : mapMenu).press(key);
  });

  const roomy = columns >= 70 && rows >= 20;
  const listWidth = roomy ? 40 : columns;
  const about = (inOptions && settings[optionMenu.index]?.about) || game.manual.goal;
  const note =
    failed.reason && !inOptions
      ? [...wrap(failed.reason, columns - 2).slice(0, 3), attemptsLeft(failed.left)]
      : roomy || inOptions
        ? wrap(about, columns - 2)
        : [];
  const noteRows = Math.max(note.length, roomy ? 3 : 0);
  const listRows = Math.max(
    1,
    rows - 4 - noteRows - (roomy && settings.length > 0 ? settings.length + 2 : 0),
  );
  const tab: Hint[] = settings.length > 0 ? [['tab', inOptions ? 'maps' : 'options']] : [];
  const hints: Hint[] =
    entry.value === ''
      ? [
          ['enter', 'play', true],
          ...(inOptions ? [['←→', 'change'] as const] : []),
          ...tab,
          ['↑↓', 'choose'],
          ['esc', 'back'],
        ]
      : [
          ['enter', 'load', true],
          ['tab', 'complete'],
          ['esc', 'clear'],
        ];

  return (
    <>
      <Box flexGrow={1}>
        <Box flexDirection="column" width={listWidth} flexShrink={0}>
          {(roomy || !inOptions) && (
            <Panel
              title={`${game.manual.title}: choose a map`}
              flexGrow={1}
              paddingX={1}
              edge={inOptions ? undefined : theme.dim}
            >
              <MenuList
                items={mapItems}
                index={mapMenu.index}
                width={listWidth - 2}
                height={listRows}
                focused={!inOptions}
              />
            </Panel>
          )}
          {settings.length > 0 && (roomy || inOptions) && (
            <Panel
              title="Options"
              paddingX={1}
              flexGrow={roomy ? 0 : 1}
              edge={inOptions ? theme.dim : undefined}
            >
              <MenuList items={settings} index={inOptions ? optionMenu.index : -1} width={listWidth - 2} />
            </Panel>
          )}
        </Box>
        {roomy && (
          <Panel title={picked?.title} flexGrow={1} paddingX={1}>
            <Canvas flexGrow={1} paint={(area) => preview && paintMinimap(area, preview, theme)} />
          </Panel>
        )}
      </Box>
      <Rows
        marginX={1}
        height={noteRows}
        rows={note.map((text) => [[text, failed.reason && !inOptions ? theme.danger : theme.dim]])}
      />
      <Field label="Map file ›" entry={entry} ghost={entry.value === '' ? ' or type a path' : ''} />
      <Hints hints={hints} />
    </>
  );
}
