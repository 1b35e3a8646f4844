import {
  createContext,
  type ReactElement,
  useCallback,
  useContext,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import type { Place } from '../../engine/events.ts';
import type { View } from '../../engine/view.ts';
import type { Session } from '../../match/session.ts';
import { Canvas } from '../../terminal/canvas.tsx';
import { useMouse } from '../../terminal/mouse.tsx';
import type { Area } from '../../terminal/render/surface.ts';
import { usePaused, useScreen } from '../../terminal/screen.ts';
import { useCompany, useIsOnServer } from '../company.ts';
import { useRenderer } from '../layouts.ts';
import { usualLogRows } from '../log/layout.ts';
import type { FrameClock } from '../map/animator.ts';
import { Animator, realClock, serverClock } from '../map/animator.ts';
import { paintEdgeSigns } from '../map/edge-signs.ts';
import { framesFor, paintEffects } from '../map/effects.ts';
import { paintFlag } from '../map/flags.ts';
import { imageFramesFor, motionOf } from '../map/images/motions.ts';
import { MapMouseContext, useMapPointer } from '../map/map-pointer.ts';
import type { TileSigns } from '../map/overlays.ts';
import type { Projection } from '../map/renderer.ts';
import type { Palette } from '../palettes.ts';
import { useTheme } from '../theme.ts';
import { usePreferences } from './page.tsx';

/** What paces animations. An export has a clock of its own, as it does not wait. */
export const FrameClockContext = createContext<FrameClock>(realClock);

/** The map's border, the prompt and the hints. */
const FIXED_ROWS = 4;

/** The rows that the map has on a screen so tall, when the log is at its usual height. */
const usualRows = (screenRows: number): number =>
  screenRows - FIXED_ROWS - usualLogRows(screenRows - FIXED_ROWS);

/** Paints on top of the map, and returns whether it did. It may call `repaint` later, to change or remove that. */
export type MapOverlay = (
  area: Area,
  frame: { readonly view: View; readonly projection: Projection; readonly palette: Palette; repaint(): void },
) => boolean;

/** The signs to show on tiles. Returning the same object for the same signs saves painting them again. */
export type MapSigns = (view: View, pointedAt: Place | undefined) => TileSigns | undefined;

interface Props {
  readonly session: Session;
  /** Given where no log takes rows from the map. */
  readonly fixedRows?: number;
  /** Whether a small room may have larger tiles than it has in play. */
  readonly isCloseUp?: boolean;
  readonly paintOver?: MapOverlay | undefined;
  readonly signsFor?: MapSigns | undefined;
}

/** The live map. It paints the latest snapshot whenever the session changes, with no React render. */
export function Viewport({ session, fixedRows, isCloseUp, paintOver, signsFor }: Props): ReactElement {
  const { palette } = useTheme();
  const { rows, dispatch, hasImages } = useScreen();
  const pointer = useMapPointer();
  const flags = useCompany()?.flags;
  const mouse = useMouse(useContext(MapMouseContext));
  const isPaused = usePaused();
  const isAnimated = usePreferences().animations && !isPaused;
  const renderer = useRenderer(session.game);
  const painter = useMemo(() => renderer.painter(palette, hasImages), [renderer, palette, hasImages]);
  const onChange = useRef<() => void>(undefined);
  const repaint = (): void => dispatch(() => onChange.current?.());
  const ownClock = useContext(FrameClockContext);
  const clock = useIsOnServer() ? serverClock : ownClock;
  const [animator] = useState(() => new Animator(repaint, clock));
  const showsEffects = useRef(false);

  useLayoutEffect(() => (isAnimated ? () => animator.stop() : undefined), [animator, isAnimated]);

  const subscribe = useCallback(
    (listener: () => void) => {
      onChange.current = listener;
      const stops = [session.subscribe(listener), pointer?.subscribe(listener), flags?.subscribe(listener)];
      return () => {
        for (const stop of stops) stop?.();
      };
    },
    [session, pointer, flags],
  );

  function paint(area: Area, isIntact: boolean): void {
    const snapshot = session.snapshot();
    const { scene } = snapshot.view;
    const { glossary = [] } = session.game.manual;
    // In images, effects are part of the tiles. In text, they are written over the map afterwards.
    const countFrames = hasImages ? imageFramesFor : framesFor;
    const animation = isAnimated ? animator.animationFor(snapshot, countFrames) : undefined;
    const projection = painter.paint(scene, {
      motion:
        hasImages && animation && scene.kind === 'tiles' ? motionOf(animation, scene, glossary) : undefined,
      animation,
      glossary,
      area,
      space: { width: area.width, height: fixedRows ?? usualRows(rows) },
      isCloseUp,
      isIntact: isIntact && !showsEffects.current,
      pointing: pointer?.pointing,
      signs: signsFor?.(snapshot.view, pointer?.pointing?.place),
    });
    if (pointer) pointer.projection = projection;
    const effects = projection.isInImages ? undefined : animation;
    const flagged = flags?.list() ?? [];
    const isLamplit = scene.kind === 'tiles' && scene.sightRadius !== undefined;
    const hasEdgeSigns = isLamplit && paintEdgeSigns(area, snapshot.view.inView, projection, palette);
    if (effects) paintEffects(area, effects, projection, palette, glossary);
    const hasOverlay = paintOver?.(area, { view: snapshot.view, projection, palette, repaint }) ?? false;
    showsEffects.current = effects !== undefined || hasEdgeSigns || flagged.length > 0 || hasOverlay;
    for (const flag of flagged) paintFlag(area, flag, projection, palette);
  }

  return <Canvas {...mouse} flexGrow={1} keepsCells subscribe={subscribe} paint={paint} />;
}
