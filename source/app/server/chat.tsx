// Reading and writing the chat, at a table or in the lobby.

import { Box, Text } from 'ink';
import { type ReactElement, useCallback, useLayoutEffect, useState } from 'react';
import { UserError } from '../../engine/problem.ts';
import type { ChatLine, ChatRoom, TableSnapshot } from '../../lobby/tables.ts';
import { Canvas } from '../../terminal/canvas.tsx';
import { truncate, widthOf, wrap } from '../../terminal/render/glyphs.ts';
import type { Area } from '../../terminal/render/surface.ts';
import { useKeys, useLatest } from '../../terminal/screen.ts';
import { TextField, useTextField } from '../../ui/components/text-field.tsx';
import { type ActionHandlers, runAction, useKeymap } from '../../ui/keymap/use-actions.ts';
import type { Palette } from '../../ui/palettes.ts';
import { paintLine, type StyledLine } from '../../ui/styled-line.ts';
import { useTheme } from '../../ui/theme.ts';
import { capitalise } from '../../util/text.ts';

const LONGEST_NAME = 16;

export const speakerOf = (from: string): string => truncate(from, LONGEST_NAME);

/** Whom a visitor is talking to, as in "type to the table". */
export const AUDIENCES: Readonly<Record<TableSnapshot['audience'], string>> = {
  everyone: 'the table',
  explorer: 'the explorers only',
  villain: 'the villains only',
  spectator: 'other watchers',
};

/** A line's later rows are indented, so that nobody can make their words pass for another's. */
function rowsOf({ from, text }: ChatLine, width: number, palette: Palette): StyledLine[] {
  if (from === undefined) return wrap(text, width).map((row) => [[row, palette.dim]]);
  const name = `${speakerOf(from)}: `;
  return wrap(text, Math.max(1, width - widthOf(name))).map((row, index) => [
    [index === 0 ? name : ' '.repeat(widthOf(name)), palette.accent],
    [row, palette.text],
  ]);
}

interface LogProps {
  readonly room: Omit<ChatRoom, 'say'>;
  /** Whether a line runs down its left. */
  readonly isRuled?: boolean;
}

/** The latest lines, at the foot of whatever room there is. */
export function ChatLog({ room, isRuled = false }: LogProps): ReactElement {
  const { palette } = useTheme();
  const subscribe = useCallback(
    (listener: () => void) => {
      const latest = (): number | undefined => room.snapshot().chat.at(-1)?.number;
      let shown = latest();
      return room.subscribe(() => {
        if (latest() !== shown) listener();
        shown = latest();
      });
    },
    [room],
  );

  function paint(area: Area): void {
    const left = isRuled ? 2 : 0;
    const lines = room.snapshot().chat.slice(-area.height);
    const rows = lines.flatMap((line) => rowsOf(line, area.width - left, palette)).slice(-area.height);
    for (const [y, row] of rows.entries()) paintLine(area, left, area.height - rows.length + y, row);
    if (isRuled) for (let y = 0; y < area.height; y++) area.put(0, y, '│', palette.border);
  }

  return <Canvas flexGrow={1} subscribe={subscribe} paint={paint} />;
}

interface FieldProps {
  readonly room: ChatRoom;
  readonly placeholder: string;
  /** What keys do while the field is empty. A letter is always the start of a word. */
  readonly actions: ActionHandlers;
  /** Called after Enter, unless the line was refused. */
  onDone?(): void;
  readonly initial?: string;
  /** Called for each key that the field takes. */
  onEdit?(): void;
  /** Given a half-typed line when the field goes, as when the game starts or ends under it. */
  onInterrupted?(draft: string): void;
}

/** The line being said. If it is refused, the reason takes the placeholder's place, and ↑ brings the line back. */
export function ChatField({
  room,
  placeholder,
  actions,
  initial = '',
  onEdit,
  onDone,
  onInterrupted,
}: FieldProps): ReactElement {
  const keymap = useKeymap();
  const theme = useTheme();
  const [refusal, setRefusal] = useState<string>();

  function say(line: string): void {
    // The prompt of a game wants this word, so people type it here too.
    const text = line.replace(/^\s*say\s+/i, '').trim();
    try {
      if (text) room.say(text);
      onDone?.();
    } catch (thrown) {
      if (!(thrown instanceof UserError)) throw thrown;
      setRefusal(`${capitalise(thrown.message)}.`);
    }
  }

  const field = useTextField({ initial, onSubmit: say });
  const handOver = useLatest(() => field.value && onInterrupted?.(field.value));
  useLayoutEffect(() => () => void handOver.current(), [handOver]);
  useKeys((key) => {
    setRefusal(undefined);
    // Where letters move, as in vi's layout, they must still begin a word here.
    const isLetter = key.name === 'char' && /[\p{L}\p{N}]/u.test(key.text);
    if (field.value === '' && !isLetter && runAction(keymap, actions, key)) return true;
    onEdit?.();
    return field.press(key);
  });
  return (
    <Box height={1} flexShrink={0} flexDirection="column">
      <TextField label="say ›" field={field} placeholder={refusal ? '' : ` ${placeholder}`} />
      {refusal && (
        <Box position="absolute" marginLeft={8}>
          <Text bold color={theme.danger} wrap="truncate">
            {refusal}
          </Text>
        </Box>
      )}
    </Box>
  );
}
