// Where the bots can be before a player's next turn. Every bot acts once between two turns of any one player.
import type { Point } from '../../../engine/space.ts';
import type { Reach } from '../../../grid/danger.ts';
import { Flood } from '../../../grid/flood.ts';
import { neighbours, samePoint, type TileTest } from '../../../grid/geometry.ts';
import { activeHumans } from '../rules/party.ts';
import { WALL } from '../rules/tiles.ts';
import type { ClassicKnowledge, KnownBot } from './knowledge.ts';

function tilesReachedBy({ at, age, maxSteps }: KnownBot, canEnter: TileTest): Reach['tiles'] {
  if (maxSteps === undefined) return [];
  // A bot that is out of sight may be anywhere on the way, or still where it was seen.
  if (age > 0) return new Flood([at], canEnter, { limit: maxSteps }).tiles();
  return maxSteps > 0 ? neighbours(at).filter(({ x, y }) => canEnter(x, y)) : [];
}

/** Ground that has not been seen may be open. */
export function reachOfBots({ bots, botKind, humans, tileAt }: ClassicKnowledge): Reach[] {
  const name = botKind === 'hunter' ? 'hunter' : 'bot';
  const canEnter: TileTest = (x, y) => tileAt(x, y) !== WALL;
  // A villain who wakes under a player catches them without a step.
  const ownTile = ({ at, age, maxSteps }: KnownBot): Point[] =>
    age === 0 && maxSteps && activeHumans({ humans }).some((human) => samePoint(human.at, at)) ? [at] : [];
  return bots.map((bot) => ({
    attacker: { name: bot.isVillain ? 'villain' : name, at: bot.at },
    tiles: [...tilesReachedBy(bot, canEnter), ...ownTile(bot)],
  }));
}
