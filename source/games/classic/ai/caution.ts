// The questions to ask before a command that may lose the game.

import type { Caution } from '../../../engine/pilot.ts';
import type { Point } from '../../../engine/space.ts';
import { describeAttack } from '../../../grid/danger.ts';
import { neighbours, samePoint, step } from '../../../grid/geometry.ts';
import { type Command, parseCommand } from '../rules/commands.ts';
import { activeHumans } from '../rules/party.ts';
import { WALL } from '../rules/tiles.ts';
import { type ClassicKnowledge, canEscape, isVisible } from '../view/knowledge.ts';
import { botKindThing } from '../view/things.ts';

const hasBot = ({ bots }: ClassicKnowledge, tile: Point): boolean =>
  bots.some((bot) => isVisible(bot) && !bot.isAsleep && samePoint(bot.at, tile));

/** Where a command leaves the player. A step into a wall takes the turn, as standing still does. */
function endOfTurn({ at, tileAt }: ClassicKnowledge, command: Command): Point {
  if (command.verb !== 'move') return at;
  const ahead = step(at, command.direction);
  return tileAt(ahead.x, ahead.y) === WALL ? at : ahead;
}

function hasSafeChoice(knowledge: ClassicKnowledge): boolean {
  const { at, isOpen, attackersAt } = knowledge;
  const choices = [at, ...neighbours(at).filter(({ x, y }) => isOpen(x, y))];
  return (
    canEscape(knowledge) || choices.some((tile) => !attackersAt(tile.x, tile.y) && !hasBot(knowledge, tile))
  );
}

function quitCaution({ humans, win, hasOwnSeat }: ClassicKnowledge): Caution {
  const inParty = hasOwnSeat ? 'leaves the others to play on' : 'loses, for everyone';
  const loses = activeHumans({ humans }).length > 1 ? inParty : 'loses';
  return {
    question: `To win, you must stand on an exit with ${win} gold. Quitting here ${loses}.`,
    quits: true,
  };
}

export function caution(knowledge: ClassicKnowledge, line: string): Caution | undefined {
  const command = parseCommand(line);
  // A line that the rules do not know may be an assist such as `hint`, which takes no turn.
  if (command.verb === 'invalid') return undefined;
  if (command.verb === 'quit') return canEscape(knowledge) ? undefined : quitCaution(knowledge);

  const end = endOfTurn(knowledge, command);
  if (hasBot(knowledge, end)) {
    const isVillain = knowledge.bots.some((bot) => bot.isVillain && samePoint(bot.at, end));
    const name = isVillain ? 'villain' : botKindThing(knowledge).name;
    return { question: `There is a ${name} on that tile. Stepping on it loses.`, quits: false };
  }
  const attackers = knowledge.attackersAt(end.x, end.y);
  if (!attackers || !hasSafeChoice(knowledge)) return undefined;
  return { question: describeAttack(attackers, knowledge.at, end), quits: false };
}
