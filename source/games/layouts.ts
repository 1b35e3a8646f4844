// This is apart from the registry, so that plain mode and the arena need not load React.
import type { Layouts } from '../ui/layouts.ts';
import { AdventureLayout } from './adventure/screen/layout.tsx';
import { DescentLayout } from './descent/screen/layout.tsx';

export const LAYOUTS: Layouts = { adventure: AdventureLayout, descent: DescentLayout };
