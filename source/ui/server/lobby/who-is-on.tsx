import { sortBy } from 'es-toolkit';
import { Text } from 'ink';
import { Fragment, type ReactElement } from 'react';
import { widthOf } from '../../../terminal/render/glyphs.ts';
import { Panel } from '../../components/panel.tsx';
import { asManyAsFit } from '../../fitting.ts';
import { useTheme } from '../../theme.ts';
import type { Crowd } from './use-crowd.ts';

const GAP = '  ';
/** The title and the corners. */
const TITLE_WIDTH = 18;
/** The room that is kept in each row for a name that wraps, or for "+120 more". */
const SLACK = 10;

interface Props extends Pick<Crowd, 'people'> {
  readonly width: number;
  readonly height: number;
}

/** Everyone who is connected. Those who are free to play come first, and are brighter. */
export function WhoIsOn({ people, width, height }: Props): ReactElement {
  const theme = useTheme();
  const all = sortBy(people, [({ table }) => Number(table !== undefined)]);
  const shown = asManyAsFit(all, ({ name }) => widthOf(name), (width - 4 - SLACK) * (height - 2), GAP.length);
  const playing = all.filter(({ table }) => table !== undefined).length;
  const counts = `${all.length - playing} in the lobby${playing > 0 ? `, ${playing} at tables` : ''}`;
  return (
    <Panel
      title="Who is on"
      aside={counts.length + TITLE_WIDTH <= width && <Text color={theme.dim}>{counts}</Text>}
      height={height}
      flexShrink={0}
    >
      <Text color={theme.dim}>
        {shown.map(({ name, table }) => (
          <Fragment key={name}>
            <Text color={table === undefined ? theme.good : theme.text}>{name}</Text>
            {GAP}
          </Fragment>
        ))}
        {shown.length < all.length && `+${all.length - shown.length} more`}
      </Text>
    </Panel>
  );
}
