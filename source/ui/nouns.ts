// Names that take clicks. They are underlined wherever they stand, and each such span carries its noun.
import { createContext, useContext } from 'react';
import type { Point } from '../engine/space.ts';
import type { Noun } from '../engine/view.ts';
import type { MouseHandlers } from '../terminal/input/mouse.ts';
import { widthOf } from '../terminal/render/glyphs.ts';
import type { Span } from '../terminal/render/ink-colours.ts';
import type { Style } from '../terminal/render/surface.ts';
import { memoizeWeak } from '../util/lists.ts';
import { foldText, wholeWords } from '../util/text.ts';
import type { Palette } from './palettes.ts';
import type { StyledLine } from './styled-line.ts';

interface NounStyle extends Style {
  readonly noun?: Noun;
}

/** Plays the command of a noun that was clicked. Undefined where nobody can play, as in a replay. */
export const NounClickContext = createContext<((command: string) => void) | undefined>(undefined);

const patternFor = memoizeWeak((nouns: readonly Noun[]): RegExp => wholeWords(nouns.map(({ name }) => name)));

const byName = memoizeWeak(
  (nouns: readonly Noun[]) => new Map(nouns.toReversed().map((noun) => [foldText(noun.name), noun])),
);

/** Sets the rows of one paragraph with its nouns underlined, even one that is broken across two rows. */
export function underlineNouns(
  rows: readonly string[],
  palette: Palette,
  nouns: readonly Noun[] = [],
  style = palette.text,
): StyledLine[] {
  const paragraph = rows.join(' ');
  const matches = nouns.length > 0 ? [...paragraph.matchAll(patternFor(nouns))] : [];
  let rowEnd = -1;
  return rows.map((row) => {
    let at = rowEnd + 1;
    rowEnd = at + row.length;
    const spans: Span[] = [];
    for (const { index, 0: text } of matches) {
      const [start, end] = [Math.max(index, at), Math.min(index + text.length, rowEnd)];
      const noun = byName(nouns).get(foldText(text));
      if (start >= end || !noun) continue;
      const underlined: NounStyle = { ...style, fg: palette.hues.cyan, underline: true, noun };
      spans.push([paragraph.slice(at, start), style], [paragraph.slice(start, end), underlined]);
      at = end;
    }
    return [...spans, [paragraph.slice(at, rowEnd), style]];
  });
}

function nounAt(rows: readonly StyledLine[], { x, y }: Point): Noun | undefined {
  let end = 0;
  const span = rows[y]?.find(([text]) => {
    end += widthOf(text);
    return x < end;
  });
  const style: NounStyle | undefined = span?.[1];
  return style?.noun;
}

/** What the mouse does on a box that shows these rows. */
export function useNounClicks(rows: () => readonly StyledLine[]): MouseHandlers | undefined {
  const play = useContext(NounClickContext);
  if (!play) return undefined;
  const playing = (commandOf: (noun: Noun) => string) => (cell: Point) => {
    const noun = nounAt(rows(), cell);
    if (noun) play(commandOf(noun));
  };
  return {
    onClick: playing(({ command }) => command),
    onRightClick: playing(({ command, otherCommand }) => otherCommand ?? command),
  };
}
