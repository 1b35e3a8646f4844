import { createContext, useContext } from 'react';
import { type Theme, themeFor } from './themes.ts';

export const ThemeContext = createContext<Theme>(themeFor('dark', 'true'));

export const useTheme = (): Theme => useContext(ThemeContext);
