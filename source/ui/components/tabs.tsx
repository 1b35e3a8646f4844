import { sumBy } from 'es-toolkit';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { MouseArea } from '../../terminal/mouse.tsx';
import { useTheme } from '../theme.ts';

interface Props {
  readonly labels: readonly string[];
  readonly selected: number;
  readonly width: number;
  onSelect(index: number): void;
}

/** A row of pages to choose from. If they do not all fit, it shows the chosen one. */
export function Tabs({ labels, selected, width, onSelect }: Props): ReactElement {
  const theme = useTheme();
  const fits = sumBy(labels, (label) => label.length + 2) <= width;
  return (
    <Box height={1} flexShrink={0}>
      {labels.map(
        (label, index) =>
          (fits || index === selected) && (
            <MouseArea key={label} onClick={() => onSelect(index)}>
              <Text
                bold={index === selected}
                underline={index === selected}
                color={index === selected ? theme.accent : theme.dim}
              >
                {label}
              </Text>
              <Text>{'  '}</Text>
            </MouseArea>
          ),
      )}
    </Box>
  );
}
