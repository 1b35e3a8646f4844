import { type ReactElement, useMemo, useRef } from 'react';
import type { Point } from '../../engine/space.ts';
import type { DiagramScene, TileScene } from '../../engine/view.ts';
import type { Session } from '../../match/session.ts';
import { Canvas } from '../../terminal/canvas.tsx';
import type { Area } from '../../terminal/render/surface.ts';
import { useScreen } from '../../terminal/screen.ts';
import { aimCamera, type Zoom } from '../map/camera.ts';
import { paintDiagram } from '../map/diagram.ts';
import { TileCanvas } from '../map/tiles.ts';
import { useTheme } from '../theme.ts';

/** Rows kept for the log and the prompt. The log's height varies, and must not change the zoom as it does. */
const ROWS_BELOW = 14;
/** On a large screen, a map this much too big for doubled tiles gets them all the same, and scrolls. */
const LARGE_SCREEN_OVERFLOW = 1.7;

function tileZoom({ width, height }: TileScene, area: Area): Zoom {
  const [across, down] = [area.width / 4, area.height / 2];
  const overflow = across >= 30 && down >= 20 ? LARGE_SCREEN_OVERFLOW : 1;
  return width <= across * overflow && height <= down * overflow ? 2 : 1;
}

const diagramZoom = ({ width, height }: DiagramScene, area: Area, screenRows: number): Zoom =>
  width * 2 <= area.width && height * 2 <= screenRows - ROWS_BELOW ? 2 : 1;

/** The live map. It paints the latest snapshot whenever the session changes, with no React render. */
export function Viewport({ session }: { session: Session }): ReactElement {
  const { palette } = useTheme();
  const { rows } = useScreen();
  const camera = useRef<Point>(undefined);

  const tiles = useMemo(() => new TileCanvas(palette), [palette]);

  function paint(area: Area, isIntact: boolean): void {
    const { scene } = session.snapshot().view;
    if (scene.kind === 'diagram') {
      const zoom = diagramZoom(scene, area, rows);
      const window = { width: Math.floor(area.width / zoom), height: Math.floor(area.height / zoom) };
      camera.current = aimCamera(camera.current, scene.focus, window, scene);
      area.clear(palette.page);
      paintDiagram(area, scene, camera.current, zoom, palette);
      return;
    }
    const zoom = palette.shaded ? tileZoom(scene, area) : 1;
    const window = { width: Math.floor(area.width / (2 * zoom)), height: Math.floor(area.height / zoom) };
    camera.current = aimCamera(camera.current, { ...scene.focus, width: 1, height: 1 }, window, scene);
    tiles.paint(area, scene, { ...camera.current, zoom }, isIntact);
  }

  return <Canvas flexGrow={1} keepsCells subscribe={session.subscribe} paint={paint} />;
}
