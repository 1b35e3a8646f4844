import { createContext, useContext } from 'react';

/** Whether events are animated. They are not unless a screen says so, as an export has no clock. */
export const AnimationsContext = createContext(false);

export const useAnimationsEnabled = (): boolean => useContext(AnimationsContext);
