// The crawler as a program that plays an explorer sees it.

import { sumBy, uniq } from 'es-toolkit';
import type { CrawlerExplorerObservation } from '../../../bot-api.ts';
import type { Explorer } from '../../../engine/arena.ts';
import { moveCommand } from '../../../engine/commands.ts';
import { knownRows, tilesInReach } from '../../../grid/observation.ts';
import { ITEMS } from '../content/items.ts';
import { type CrawlerKnowledge, freeDirections, reachOfMonsters } from './knowledge.ts';

function observe(knowledge: CrawlerKnowledge): CrawlerExplorerObservation {
  const { seat, at, width, height, players, monsters, objects, tileAt } = knowledge;
  return {
    game: 'crawler',
    seat,
    position: at,
    // The void just outside the level looks like any other.
    tiles: knownRows({ at, width: width + 1, height: height + 1, tileAt }),
    foes: monsters.map(({ kind, at, inSight }) => ({ kind, at, inSight })),
    danger: knowledge.over ? [] : tilesInReach(reachOfMonsters(knowledge)),
    key: knowledge.key ?? null,
    exit: knowledge.exit ?? null,
    friends: players.flatMap(({ name, at, ejected }, other) =>
      ejected || other === seat ? [] : { seat: other, name, at },
    ),
    gold: sumBy(players, ({ gold }) => gold),
    depth: knowledge.depth,
    steps: knowledge.steps,
    unlocked: knowledge.unlocked,
    objects,
    inventory: knowledge.me.items,
  };
}

/** Two steps in one line are left out, as they do no more than the same two in turn. */
const commands = (knowledge: CrawlerKnowledge): string[] => [
  ...freeDirections(knowledge).map(moveCommand),
  ...uniq(knowledge.me.items).flatMap((kind) => (ITEMS.get(kind)?.use ? `USE ${kind}` : [])),
  'WAIT',
];

export const explorer: Explorer<CrawlerKnowledge> = { observe, commands };
