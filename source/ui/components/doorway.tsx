import type { ReactElement, ReactNode } from 'react';
import { Canvas } from '../../terminal/canvas.tsx';
import { useScreen } from '../../terminal/screen.ts';
import { paintWall } from '../art/backdrop.ts';
import { useTheme } from '../theme.ts';
import type { KeyHint } from './hints.tsx';
import { Panel } from './panel.tsx';

interface Props {
  readonly title: string;
  readonly aside?: ReactNode;
  readonly width: number;
  readonly height: number;
  readonly hints: readonly KeyHint[];
  readonly children: ReactNode;
}

/** A whole screen that is one panel, standing in a torchlit doorway. */
export function Doorway({ children, ...panel }: Props): ReactElement {
  const { rows } = useScreen();
  const theme = useTheme();
  const top = (rows - panel.height) >> 1;
  const doorway = { top: top - 2, halfWidth: panel.width / 2 + 1 };
  const torch = { x: (panel.width >> 1) + 4, y: top + 4 };
  return (
    <Canvas
      flexGrow={1}
      paddingTop={top}
      justifyContent="center"
      paint={(area) => paintWall(area, doorway, torch, theme.palette)}
    >
      <Panel {...panel} inset={0} borderColor={theme.accent} backgroundColor={theme.page}>
        {children}
      </Panel>
    </Canvas>
  );
}
