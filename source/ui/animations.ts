import { createContext, useContext } from 'react';
import { type FrameClock, realClock } from './map/animator.ts';

/** Whether events are animated. They are not unless a screen says so. */
export const AnimationsContext = createContext(false);

/** What paces animations. An export has a clock of its own, as it does not wait. */
export const FrameClockContext = createContext<FrameClock>(realClock);

export const useAnimationsEnabled = (): boolean => useContext(AnimationsContext);
