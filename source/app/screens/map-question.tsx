// Asking the player what a map file leaves in doubt, one question at a time.

import { Box, Text } from 'ink';
import { type ReactElement, useState } from 'react';
import type { Options } from '../../engine/options.ts';
import { UserError } from '../../engine/problem.ts';
import type { LoadedMap, Lobby, MapInDoubt } from '../../lobby/lobby.ts';
import { wrap } from '../../terminal/render/glyphs.ts';
import { useScreen } from '../../terminal/screen.ts';
import { Backdrop, Dialog } from '../../ui/components/dialog.tsx';
import type { KeyHint } from '../../ui/components/hints.tsx';
import { MenuList } from '../../ui/components/menu.tsx';
import { useFocusedMenu } from '../../ui/components/use-menu.ts';
import { useTheme } from '../../ui/theme.ts';
import { useNavigation } from '../shell.tsx';
import { newGame } from './names.tsx';

const WIDTH = 66;
const MOST_ANSWERS_SHOWN = 12;
const NOTE_ROWS = 3;
const NOTE =
  'The file does not make this clear. Your answer is kept, and you can change it from the list of maps.';
const HINTS: readonly KeyHint[] = [
  [['up', 'down'], 'choose'],
  [['confirm'], 'ok'],
  [['back'], 'back'],
];

/** The `cave.py:3:5: ` before a problem. */
const POSITION = /^.*?:\d+:\d+: /;

interface Props {
  readonly lobby: Lobby;
  readonly doubt: MapInDoubt;
  readonly options: Options;
  /** The question before this one, which the player can go back to. */
  readonly previous?: Props | undefined;
}

export function MapQuestionScreen(props: Props): ReactElement {
  const { lobby, doubt, options, previous } = props;
  const { go, setupFor } = useNavigation();
  const { columns, rows, dispatch } = useScreen();
  const theme = useTheme();
  const [isReading, setReading] = useState(false);
  const [refusal, setRefusal] = useState<{ readonly index: number; readonly reason: string }>();

  function screenAfter(map: LoadedMap | MapInDoubt): ReactElement {
    if ('question' in map) return <MapQuestionScreen {...props} doubt={map} previous={props} />;
    lobby.rememberMap(doubt.name, map);
    return newGame(lobby, map, options);
  }

  function answer(value: string, index: number): void {
    if (isReading) return;
    setReading(true);
    doubt
      .answer(value)
      .finally(() => setReading(false))
      .then(
        (map) => dispatch(() => go(() => screenAfter(map))),
        (thrown) =>
          dispatch(() => {
            if (!(thrown instanceof UserError)) throw thrown;
            setRefusal({ index, reason: (thrown.lines[0] ?? '').replace(POSITION, '') });
          }),
      );
  }

  const items = doubt.question.answers.map(({ value, label, detail }, index) => ({
    label,
    detail,
    choose: () => answer(value, index),
  }));
  const menu = useFocusedMenu(items, () =>
    go(() => (previous ? <MapQuestionScreen {...previous} /> : setupFor(doubt.game))),
  );

  const width = Math.min(columns, WIDTH);
  const spacing = rows >= 16 ? 1 : 0;
  // The rest is the border, the question and the gaps.
  const room = Math.max(1, rows - NOTE_ROWS - 3 - 5 * spacing);
  const height = Math.min(items.length, MOST_ANSWERS_SHOWN, room);
  const reason = refusal?.index === menu.selected ? refusal.reason : undefined;
  const note = reason ? `Then it cannot be played: ${reason}.` : NOTE;
  return (
    <>
      <Backdrop />
      <Dialog title={doubt.fileName} width={width} hints={HINTS}>
        <Box flexDirection="column" marginTop={spacing} rowGap={spacing}>
          <Box marginX={1} justifyContent="space-between">
            <Text bold color={theme.text} wrap="truncate">
              {doubt.question.text}
            </Text>
            {height < items.length && width === WIDTH && (
              <Text color={theme.dim}>{`${menu.selected + 1} of ${items.length}`}</Text>
            )}
          </Box>
          <MenuList items={items} menu={menu} width={width - 4} height={height} />
          <Box marginX={1} height={NOTE_ROWS}>
            <Text color={reason ? theme.danger : theme.dim}>
              {wrap(note, width - 6)
                .slice(0, NOTE_ROWS)
                .join('\n')}
            </Text>
          </Box>
        </Box>
      </Dialog>
    </>
  );
}
