// Pointing at the map, with the mouse or the cursor: what it shows, and the line that going there plays.
import { isEqual, noop } from 'es-toolkit';
import { useSyncExternalStore } from 'react';
import type { Place } from '../../engine/events.ts';
import type { Direction } from '../../engine/space.ts';
import type { Forecast, Scene } from '../../engine/view.ts';
import { gotoCommand } from '../../match/assists.ts';
import type { PlayerSession, Session } from '../../match/session.ts';
import type { MouseHandlers } from '../../terminal/input/mouse.ts';
import { type MapPointer, useMapPointer } from '../map/map-pointer.ts';
import { stepTo } from '../map/renderer.ts';

/** A step if the place is next to the player, and otherwise a walk. Undefined where they already stand. */
export function lineToReach(session: Session, place: Place): string | undefined {
  const { scene } = session.snapshot().view;
  if (isEqual(place, scene.focus)) return undefined;
  const step = stepTo(scene, place);
  return step ? session.game.manual.commandForArrow(step) : gotoCommand(place);
}

/** The way to a tile in the player's row or column. */
function lineTo(scene: Scene, place: Place): Direction | undefined {
  if (scene.kind !== 'tiles' || 'room' in place) return undefined;
  const { x, y } = scene.focus;
  return stepTo(scene, { x: x + Math.sign(place.x - x), y: y + Math.sign(place.y - y) });
}

/** The way that a click aims: at a place in line with the player, or else at one that a forecast touches. */
function directionAimedAt(scene: Scene, aims: readonly Forecast[], place: Place): Direction | undefined {
  const inLine = aims.find(({ direction }) => direction === lineTo(scene, place));
  if (isEqual(place, scene.focus)) return undefined;
  return (inLine ?? aims.find(({ signs }) => signs.some(({ at }) => isEqual(at, place))))?.direction;
}

/**
 * What the mouse does on the map. A click on the player does the obvious thing, as its key does. While something is
 * being aimed, a click goes to `onAim`, with no direction if it is on no target.
 */
export function mapMouse(
  pointer: MapPointer,
  session: PlayerSession,
  play: (line: string) => void,
  onAim: (direction: Direction | undefined) => void,
): MouseHandlers {
  /** Pointing at the same place again costs nothing. */
  function show(place: Place | undefined): void {
    const { pointing } = pointer;
    if (session.automation || pointing?.isCursor || isEqual(place, pointing?.place)) return;
    pointer.point(place && { place, route: pointer.aims ? [] : session.routeTo(place) });
  }

  return {
    onPoint: (cell) => show(pointer.projection?.placeAt(cell)),
    onLeave: () => show(undefined),
    onClick(cell) {
      const place = pointer.projection?.placeAt(cell);
      if (!place) return;
      if (pointer.aims) {
        onAim(directionAimedAt(session.snapshot().view.scene, pointer.aims, place));
        return;
      }
      const way = pointer.projection?.wayAt(cell);
      const line = way
        ? session.game.manual.commandForArrow(way)
        : (lineToReach(session, place) ?? session.snapshot().view.action?.command);
      if (line) play(line);
    },
  };
}

/** What the place that is pointed at holds. The component renders again only when those words change. */
export function usePointedDescription(session: Session): string | undefined {
  const pointer = useMapPointer();
  return useSyncExternalStore(pointer?.subscribe ?? (() => noop), () => {
    const place = pointer?.pointing?.place;
    const { view } = session.snapshot();
    return place && view.describer.place(view, place).join(' ');
  });
}
