// This is apart from the registry, so that plain mode and the arena need not load React.

import type { Layouts } from '../ui/layouts.ts';
import { AdventureLayout } from './adventure/screen/layout.tsx';
import { ROOM_RENDERER } from './adventure/screen/map/renderer.ts';
import { DescentLayout } from './descent/screen/layout.tsx';
import { DESCENT_RENDERER } from './descent/screen/renderer.ts';

export const LAYOUTS: Layouts = {
  adventure: { Component: AdventureLayout, renderer: ROOM_RENDERER },
  descent: { Component: DescentLayout, renderer: DESCENT_RENDERER },
};
