// Pointing at the map, with the mouse or the cursor: what it shows, and the line that going there plays.
import { isEqual, noop } from 'es-toolkit';
import { useSyncExternalStore } from 'react';
import type { Place } from '../../engine/events.ts';
import { gotoCommand } from '../../match/assists.ts';
import type { PlayerSession, Session } from '../../match/session.ts';
import type { MouseHandlers } from '../../terminal/input/mouse.ts';
import { type MapPointer, useMapPointer } from '../../ui/map/map-pointer.ts';
import { stepTo } from '../../ui/map/renderer.ts';

/** A step if the place is next to the player, and otherwise a walk. Undefined where they already stand. */
export function lineToReach(session: Session, place: Place): string | undefined {
  const { scene } = session.snapshot().view;
  if (isEqual(place, scene.focus)) return undefined;
  const step = stepTo(scene, place);
  return step ? session.game.manual.commandForArrow(step) : gotoCommand(place);
}

/** What the mouse does on the map. A click on the player does the obvious thing, as its key does. */
export function mapMouse(
  pointer: MapPointer,
  session: PlayerSession,
  play: (line: string) => void,
): MouseHandlers {
  /** Pointing at the same place again costs nothing. */
  function show(place: Place | undefined): void {
    const { pointing } = pointer;
    if (session.automation || pointing?.isCursor || isEqual(place, pointing?.place)) return;
    pointer.point(place && { place, route: session.routeTo(place) });
  }

  return {
    onPoint: (cell) => show(pointer.projection?.placeAt(cell)),
    onLeave: () => show(undefined),
    onClick(cell) {
      const place = pointer.projection?.placeAt(cell);
      if (!place) return;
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
