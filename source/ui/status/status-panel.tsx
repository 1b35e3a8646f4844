import { Box, Spacer, Text } from 'ink';
import { Fragment, type ReactElement } from 'react';
import type { Session } from '../../match/session.ts';
import { Panel } from '../components/panel.tsx';
import { useTheme } from '../theme.ts';
import { useInventorySection, useRoomSection, useScoreSection } from './basics.tsx';
import { useInViewSection } from './in-view.tsx';
import { useProgressSection } from './progress.tsx';
import { useRulesSections } from './rules.tsx';
import { type Section, shareRows } from './sections.ts';

/** Enough for the border, the room, the score and a row of the inventory. */
export const MIN_STATUS_PANEL_HEIGHT = 7;
/** From this height, there is a blank row above each heading. */
const MIN_HEIGHT_FOR_GAPS = 26;

function Heading({
  section: { heading, count = 0 },
  width,
}: {
  section: Section;
  width: number;
}): ReactElement {
  const theme = useTheme();
  const label = count > 1 ? `${heading} (${count}) ` : `${heading} `;
  return (
    <Text color={theme.dim}>
      {label}
      <Text color={theme.border}>{'─'.repeat(Math.max(0, width - label.length))}</Text>
    </Text>
  );
}

interface Props {
  readonly session: Session;
  readonly width: number;
  readonly height: number;
}

/** The panel beside the map. Its sections share the rows by priority, and the last sits at its foot. */
export function StatusPanel({ session, width, height }: Props): ReactElement {
  const inner = width - 4;
  const gap = height >= MIN_HEIGHT_FOR_GAPS ? 1 : 0;
  const wanted = [
    useRoomSection(session, inner),
    useScoreSection(session, inner),
    useInventorySection(session, inner, Math.floor(height / 6)),
    useInViewSection(session),
    ...useRulesSections(session, inner, height),
    useProgressSection(session),
  ];
  // The border takes two rows, and the first heading needs no gap.
  const sections = shareRows(wanted, height - 2 + gap, 1 + gap);

  return (
    <Panel title="Status" width={width} flexShrink={0}>
      {sections.map((section, index) => (
        <Fragment key={index}>
          {index === sections.length - 1 && <Spacer />}
          {section.blocks.length > 0 && (
            <Box flexDirection="column" flexShrink={0} marginTop={section.heading && index > 0 ? gap : 0}>
              {section.heading && <Heading section={section} width={inner} />}
              {section.blocks.map(({ content }, row) => (
                <Fragment key={row}>{content}</Fragment>
              ))}
            </Box>
          )}
        </Fragment>
      ))}
    </Panel>
  );
}
