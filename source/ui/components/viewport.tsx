import { type ReactElement, useRef } from 'react';
import type { Point } from '../../engine/space.ts';
import type { TileScene } from '../../engine/view.ts';
import type { Session } from '../../match/session.ts';
import { Canvas } from '../../terminal/canvas.tsx';
import type { Area } from '../../terminal/render/surface.ts';
import { useScreen } from '../../terminal/screen.ts';
import { aimCamera, type Zoom } from '../map/camera.ts';
import { paintDiagram } from '../map/diagram.ts';
import { paintTiles } from '../map/tiles.ts';
import { useTheme } from '../theme.ts';
import { useSession } from '../use-session.ts';

/** Tiles are doubled where the whole map still fits, or on a large screen, most of it. */
function zoomFor({ width, height }: TileScene, area: Area): Zoom {
  const [across, down] = [area.width / 4, area.height / 2];
  const slack = across >= 30 && down >= 20 ? 1.7 : 1;
  return width <= across * slack && height <= down * slack ? 2 : 1;
}

/** Rows kept for the log and the prompt. The log's height varies, and must not change the zoom as it does. */
const ROWS_BELOW = 14;

/** The live map. */
export function Viewport({ session }: { session: Session }): ReactElement {
  const { scene } = useSession(session).view;
  const theme = useTheme();
  const { rows } = useScreen();
  const camera = useRef<Point>(undefined);

  function paint(area: Area): void {
    if (scene.kind === 'diagram') {
      const zoom = scene.width * 2 <= area.width && scene.height * 2 <= rows - ROWS_BELOW ? 2 : 1;
      const window = { width: Math.floor(area.width / zoom), height: Math.floor(area.height / zoom) };
      camera.current = aimCamera(camera.current, scene.focus, window, scene);
      paintDiagram(area, scene, camera.current, zoom, theme);
      return;
    }
    const zoom = theme.shaded ? zoomFor(scene, area) : 1;
    const window = { width: Math.floor(area.width / (2 * zoom)), height: Math.floor(area.height / zoom) };
    camera.current = aimCamera(camera.current, { ...scene.focus, width: 1, height: 1 }, window, scene);
    paintTiles(area, scene, camera.current, zoom, theme);
  }

  return <Canvas flexGrow={1} paint={paint} />;
}
