// Pointing at the map, with the mouse or the cursor: what it shows, and the line that going there plays.
import { isEqual, noop } from 'es-toolkit';
import { useSyncExternalStore } from 'react';
import type { Place } from '../../engine/events.ts';
import { gotoCommand } from '../../match/assists.ts';
import { describePlace } from '../../match/describe-place.ts';
import type { PlayerSession, Session } from '../../match/session.ts';
import type { MouseHandlers } from '../../terminal/input/mouse-router.ts';
import { type MapPointer, useMapPointer } from '../map/map-pointer.ts';
import { playerPlace, stepTo } from './places.ts';

/** Marks a place and the way there. Pointing at the same place again costs nothing. */
export function pointAt(pointer: MapPointer, session: PlayerSession, place: Place | undefined): void {
  if (isEqual(place, pointer.pointing?.place)) return;
  pointer.point(place && { place, route: session.routeTo(place) });
}

/** A step if the place is next to the player, and otherwise a walk. Undefined where they already stand. */
export function lineToReach(session: Session, place: Place): string | undefined {
  const { scene } = session.snapshot().view;
  if (isEqual(place, playerPlace(scene))) return undefined;
  const step = stepTo(scene, place);
  return step ? session.game.manual.commandForArrow(step) : gotoCommand(place);
}

/**
 * What the mouse does on the map. A click on the player does the obvious thing, as its key does. If the inspect
 * cursor is out, give `moveCursor`, and the mouse carries it.
 */
export function mapMouse(
  pointer: MapPointer,
  session: PlayerSession,
  play: (line: string) => void,
  moveCursor?: (place: Place) => void,
): MouseHandlers {
  function show(place: Place | undefined): void {
    if (session.automation) return;
    if (!moveCursor) pointAt(pointer, session, place);
    else if (place && !isEqual(place, pointer.pointing?.place)) moveCursor(place);
  }

  return {
    onPoint: (cell) => show(pointer.placeAt(cell)),
    onLeave: () => show(undefined),
    onClick(cell) {
      const place = pointer.placeAt(cell);
      const line = place && (lineToReach(session, place) ?? session.snapshot().view.action?.command);
      if (line) play(line);
    },
  };
}

/** What the place that is pointed at holds. The component renders again only when those words change. */
export function usePointedDescription(session: Session): string | undefined {
  const pointer = useMapPointer();
  return useSyncExternalStore(pointer?.subscribe ?? (() => noop), () => {
    const place = pointer?.pointing?.place;
    return place && describePlace(session.snapshot().view, place).join(' ');
  });
}
