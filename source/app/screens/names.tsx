import { Box, Text } from 'ink';
import { type ReactElement, useState } from 'react';
import type { Options } from '../../engine/options.ts';
import { namesProblem, partyNames } from '../../engine/party.ts';
import type { LoadedMap, Lobby } from '../../lobby/lobby.ts';
import { useKeys } from '../../terminal/screen.ts';
import { Backdrop, Dialog } from '../../ui/components/dialog.tsx';
import type { KeyHint } from '../../ui/components/hints.tsx';
import { TextField, useTextField } from '../../ui/components/text-field.tsx';
import { useTheme } from '../../ui/theme.ts';
import { capitalise } from '../../util/text.ts';
import { useNavigation } from '../shell.tsx';
import { PlayScreen } from './play.tsx';

const HINTS: readonly KeyHint[] = [
  ['enter', 'ok'],
  ['esc', 'back'],
];

interface Props {
  readonly lobby: Lobby;
  readonly map: LoadedMap;
  readonly options: Options;
}

/** Asks each player's name in turn. */
export function NamesScreen({ lobby, map, options }: Props): ReactElement {
  const { go, setupFor } = useNavigation();
  const theme = useTheme();
  const [names, setNames] = useState<string[]>([]);
  const [problem, setProblem] = useState<string>();
  const party = partyNames({ ...options, names });
  const defaultName = party[names.length] ?? '';

  function addName(line: string): void {
    const next = [...names, line.trim() || defaultName];
    const refusal = namesProblem(next);
    setProblem(refusal);
    if (refusal) return;
    if (next.length < party.length) setNames(next);
    else go(() => newGame(lobby, map, { ...options, names: next }));
  }

  const field = useTextField({ onSubmit: addName });
  useKeys((key) => {
    if (key.name === 'escape' && field.value === '') go(() => setupFor(map.game));
    return field.press(key);
  });

  return (
    <>
      <Backdrop />
      <Dialog title="Who goes down?" width={40} hints={HINTS}>
        <Box flexDirection="column" marginTop={1} marginX={1}>
          {names.map((name, index) => (
            <Text key={name} color={theme.dim} wrap="truncate">
              Name {index + 1} › <Text color={theme.text}>{name}</Text>
            </Text>
          ))}
        </Box>
        <TextField label={`Name ${names.length + 1} ›`} field={field} placeholder={defaultName} />
        <Box marginX={1} minHeight={1}>
          <Text bold color={theme.danger}>
            {capitalise(problem ?? '')}
          </Text>
        </Box>
      </Dialog>
    </>
  );
}

/** The first screen of a new game, which asks for the players' names if the game wants them. */
export const newGame = (lobby: Lobby, map: LoadedMap, options: Options): ReactElement =>
  map.game.options.asksNames && !options.names ? (
    <NamesScreen lobby={lobby} map={map} options={options} />
  ) : (
    <PlayScreen lobby={lobby} live={lobby.start(map, options)} />
  );
