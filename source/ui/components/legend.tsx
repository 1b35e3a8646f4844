// What the map's symbols and its danger mark mean, for as many as fit in its border.
import { uniqBy } from 'es-toolkit';
import { Text } from 'ink';
import type { ReactElement } from 'react';
import type { Thing, View } from '../../engine/view.ts';
import type { Session } from '../../match/session.ts';
import { truncate, widthOf } from '../../terminal/render/glyphs.ts';
import type { Style } from '../../terminal/render/surface.ts';
import { asManyAsFit } from '../fitting.ts';
import { MARKS } from '../map/marks.ts';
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

const itemWidth = ({ symbol, meaning }: LegendItem): number => widthOf(`${symbol} ${meaning}`);

/** A trace has the name of the figure that left it, so its state says more: "last seen". */
const meaningOf = ({ role, name, state }: Thing): string =>
  truncate(role === 'trace' && state ? state : name, LONGEST_NAME);

function itemsOf({ legend, scene, threats, inView }: View, palette: Palette): LegendItem[] {
  const things = uniqBy(legend, meaningOf).map((thing) => ({
    symbol: thing.symbol,
    style: thingStyle(thing, palette),
    meaning: meaningOf(thing),
  }));
  const mayBeMarked = scene.kind === 'tiles' && (threats > 0 || inView[0]?.thing.role === 'foe');
  if (!mayBeMarked) return things;
  const { glyph, hue } = MARKS.danger;
  return [
    { symbol: glyph, style: { fg: palette.hues[hue], bold: true }, meaning: 'foe can strike' },
    ...things,
  ];
}

export function Legend({ session, width }: { session: Session; width: number }): ReactElement {
  const { palette, dim } = useTheme();
  const items = useSession(session, ({ view }) =>
    asManyAsFit(itemsOf(view, palette), itemWidth, width, GAP.length),
  );
  return (
    <Text color={dim}>
      {items.map(({ symbol, style, meaning }, index) => (
        <Text key={index}>
          {index > 0 && GAP}
          <Text {...textProps(style)}>{symbol}</Text> {meaning}
        </Text>
      ))}
    </Text>
  );
}
