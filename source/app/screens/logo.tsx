import { Text } from 'ink';
import type { ReactElement } from 'react';
import { Canvas } from '../../terminal/canvas.tsx';
import type { Area } from '../../terminal/render/surface.ts';
import { DOOM, paintBanner, paintWord } from '../../ui/art/lettering.ts';
import { useTheme } from '../../ui/theme.ts';

/** The rows of "DUNGEON OF" and of "DOOM", at their smaller size. */
const LOGO_ROWS = { top: 3, bottom: 7 };

/** Whether a screen has room for the logo, at what scale, and the rows that it or the plain name takes. */
export function logoFor(
  columns: number,
  rows: number,
): { showsArt: boolean; scale: number; logoRows: number } {
  const showsArt = columns >= 64 && rows >= 23;
  const scale = columns >= 130 && rows >= 40 ? 2 : 1;
  return { showsArt, scale, logoRows: showsArt ? (LOGO_ROWS.top + LOGO_ROWS.bottom) * scale : 1 };
}

/** How far from the middle of the screen a torch hangs, on each side of the logo. */
export const torchOffset = (scale: number): number => 5 + 30 * scale;

export function Logo({ scale }: { scale: number }): ReactElement {
  const { palette } = useTheme();
  const [, , litStone] = palette.wall;
  const stone = [palette.strong.fg ?? litStone, litStone, litStone] as const;
  const paintTop = (area: Area): void => paintWord(area, palette, 'DUNGEON OF', stone, scale);
  const paintBottom = (area: Area): void => paintBanner(area, palette, DOOM, palette.fire, scale);
  return (
    <>
      <Canvas height={LOGO_ROWS.top * scale} paint={paintTop} />
      <Canvas height={LOGO_ROWS.bottom * scale} paint={paintBottom} />
    </>
  );
}

/** The name in one line of the small letters. */
export function SmallLogo(): ReactElement {
  const { palette } = useTheme();
  const paint = (area: Area): void => paintWord(area, palette, 'DUNGEON OF DOOM', palette.fire);
  return (
    <Canvas alignSelf="center" width={DOOM[0]?.length} height={LOGO_ROWS.top} marginTop={1} paint={paint} />
  );
}

/** The name in one row, for a screen with no room for the logo. */
export function PlainLogo(): ReactElement {
  const theme = useTheme();
  return (
    <Text bold color={theme.accent}>
      DUNGEON OF <Text color={theme.danger}>DOOM</Text>
    </Text>
  );
}
