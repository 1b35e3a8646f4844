// What the players can see at this moment, as a list.

import type { Point } from '../../../engine/space.ts';
import type { Sighting } from '../../../engine/view.ts';
import { tileKey } from '../../../grid/geometry.ts';
import { listInView, type PlacedThing } from '../../../grid/sightings.ts';
import { SIGHT_RADIUS } from '../rules/sight.ts';
import { activeHumans } from '../rules/state.ts';
import { type ClassicKnowledge, isVisible } from './knowledge.ts';
import { botThing, objectThing, playerThing } from './things.ts';

/** With the whole map in sight, gold and exits are listed only this many tiles each way: the map may be vast. */
const LISTED_RADIUS = 8;

/** The gold and exits within so many tiles each way of any of these points. */
function objectsAround(knowledge: ClassicKnowledge, eyes: readonly Point[], radius: number): PlacedThing[] {
  const byTile = new Map<number, PlacedThing>();
  for (const eye of eyes) {
    for (const at of knowledge.landmarksNear(eye, radius)) {
      const thing = objectThing(knowledge, knowledge.tileAt(at.x, at.y));
      if (thing) byTile.set(tileKey(at.x, at.y), { at, thing });
    }
  }
  return [...byTile.values()];
}

export function inViewOf(knowledge: ClassicKnowledge): Sighting[] {
  const { sight, humans, at } = knowledge;
  // Between one LOOK and the next, all that the map shows is remembered.
  if (sight === 'look') return [];
  const bots = knowledge.bots
    .filter(isVisible)
    .map((bot) => ({ at: bot.at, thing: botThing(knowledge, bot) }));
  const allies = humans.flatMap((human, seat) =>
    seat === knowledge.seat || human.retired ? [] : { at: human.at, thing: playerThing(knowledge, seat) },
  );
  const eyes = activeHumans(knowledge).map((human) => human.at);
  const objects =
    sight === 'all'
      ? objectsAround(knowledge, [at], LISTED_RADIUS)
      : objectsAround(knowledge, eyes, SIGHT_RADIUS);
  return listInView(at, [...bots, ...allies, ...objects]);
}
