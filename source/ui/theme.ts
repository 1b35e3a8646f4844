// The current theme, as components use it. The colours themselves are in palettes.ts.

import { mapValues, pick } from 'es-toolkit';
import type { TextProps } from 'ink';
import { createContext, useContext } from 'react';
import type { Preferences } from '../engine/preferences.ts';
import type { Charset } from '../terminal/render/charset.ts';
import type { ColourDepth } from '../terminal/render/colour.ts';
import { toHex } from '../terminal/render/ink-colours.ts';
import type { Style } from '../terminal/render/surface.ts';
import { memoizeWeak } from '../util/lists.ts';
import { type Palette, paletteFor } from './palettes.ts';

const TONES = ['text', 'strong', 'dim', 'border', 'accent', 'good', 'danger'] as const;

/** Colours for Ink's `color` props: one for each tone, and the page's. */
export interface Theme extends Readonly<Record<(typeof TONES)[number] | 'page', string>> {
  /** The same and more, for painting on a canvas. */
  readonly palette: Palette;
}

const hexOf = ({ fg = 0 }: Style): string => toHex(fg);

/** One of a palette's styles, as props for `<Text>`. */
export const textProps = (style: Style): TextProps => ({
  color: hexOf(style),
  bold: style.bold,
  inverse: style.inverse,
});

const themeOf = memoizeWeak(
  (palette: Palette): Theme => ({
    ...mapValues(pick(palette, TONES), hexOf),
    page: toHex(palette.page),
    palette,
  }),
);

export const themeFor = (name: Preferences['theme'], colours: ColourDepth, charset?: Charset): Theme =>
  themeOf(paletteFor(name, colours, charset));

export const ThemeContext = createContext<Theme>(themeFor('dark', 'true'));

export const useTheme = (): Theme => useContext(ThemeContext);
