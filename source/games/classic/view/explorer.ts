// The classic game as a program that plays an explorer sees it.

import type { ClassicExplorerObservation } from '../../../bot-api.ts';
import type { Explorer } from '../../../engine/arena.ts';
import { moveCommand } from '../../../engine/commands.ts';
import { byDistanceFrom, directionsTo } from '../../../grid/geometry.ts';
import { knownRows, tilesInReach } from '../../../grid/observation.ts';
import { SIGHT_RADIUS } from '../rules/sight.ts';
import { EXIT, GOLD, WALL } from '../rules/state.ts';
import { type ClassicKnowledge, canEscape, isVisible, reachOfBots, underfoot } from './knowledge.ts';

function observe(knowledge: ClassicKnowledge): ClassicExplorerObservation {
  const { seat, at, width, height, sight, humans, bots, gold, win, lastWords, tileAt } = knowledge;
  // What lies outside the map looks like any other wall.
  const margin = sight === 'all' ? 0 : SIGHT_RADIUS;
  const exits = knowledge
    .landmarksNear(at, Math.max(width, height))
    .flatMap((tile) => (tileAt(tile.x, tile.y) === EXIT ? { at: tile } : []));
  return {
    game: 'classic',
    seat,
    position: at,
    tiles: knownRows({ at, width: width + margin, height: height + margin, tileAt }),
    foes: bots.map((bot) => ({ kind: 'bot', at: bot.at, inSight: isVisible(bot) })),
    danger: lastWords.length > 0 ? [] : tilesInReach(reachOfBots(knowledge)),
    key: null,
    exit: byDistanceFrom(at, exits)[0]?.at ?? null,
    friends: humans.flatMap(({ name, at, retired }, other) =>
      retired || other === seat ? [] : { seat: other, name, at },
    ),
    gold,
    goldToWin: win,
  };
}

/** Ground that has not been seen may be open, and may hold gold. */
const commands = (knowledge: ClassicKnowledge): string[] => [
  ...directionsTo(knowledge.at, (x, y) => knowledge.tileAt(x, y) !== WALL).map(moveCommand),
  ...((underfoot(knowledge) ?? GOLD) === GOLD ? ['PICKUP'] : []),
  ...(canEscape(knowledge) ? ['QUIT'] : []),
  ...(knowledge.sight === 'look' ? ['LOOK'] : []),
  'WAIT',
];

export const explorer: Explorer<ClassicKnowledge> = { observe, commands };
