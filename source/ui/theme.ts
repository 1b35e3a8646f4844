import { createContext, useContext } from 'react';
import { type Palette, paletteFor } from './palettes.ts';

export const ThemeContext = createContext<Palette>(paletteFor('dark', 'true'));

export const useTheme = (): Palette => useContext(ThemeContext);
