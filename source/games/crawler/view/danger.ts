// Where the monsters in sight can step before a player's next turn. Each acts once between two turns of any player.
import type { Reach } from '../../../grid/danger.ts';
import { neighbours } from '../../../grid/geometry.ts';
import { MONSTERS } from '../content/monsters.ts';
import type { CrawlerKnowledge, KnownMonster } from './knowledge.ts';

const mayMove = ({ inSight, dazzledFor, isAsleep }: KnownMonster): boolean =>
  inSight && dazzledFor === 0 && !isAsleep;

/**
 * Ground that has not been seen may be of any kind. A monster that enters a wall reaches no more than others do:
 * it comes out on a free tile, and that is its whole turn.
 */
export function reachOfMonsters({ monsters, tileAt }: CrawlerKnowledge): Reach[] {
  return monsters.filter(mayMove).map(({ kind, at }) => ({
    attacker: { name: kind, at },
    tiles: neighbours(at).filter(({ x, y }) => {
      const tile = tileAt(x, y);
      return tile === undefined || MONSTERS[kind].walksOn.includes(tile);
    }),
  }));
}
