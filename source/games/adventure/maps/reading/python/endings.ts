// The author's own words for winning and for losing.

import { uniq } from 'es-toolkit';
import { itemCount, type World } from '../../../rules/world.ts';
import { VILLAIN_WORD } from '../evidence.ts';
import type { Program } from './conditions.ts';
import { HAS_WON, LOSING_WORDS, type Outcomes } from './outcomes.ts';
import { fillFields, type Passage, unwrap } from './passages.ts';
import {
  ELSEWHERE,
  isSpecial,
  overlap,
  type Situations,
  unionOf,
  WITH_EVERYTHING,
  WITH_ITEMS_MISSING,
} from './situations.ts';
import { branchesAround, decidingTest } from './syntax-tree.ts';

/** What this game says for itself, or does not offer: thanks, the status lines, "play again?" */
const NOT_STORY =
  /^(thanks?( you)?( so much)? for playing|(i )?hope you enjoyed|good ?bye\W*$|inventory\b|you are (currently |now )?in [^.!]*\W*$|nom nom\W*game over\W*$|congratulations! you have collected all items and defeated the [\w ]+!$)|play again|press (enter|any)/i;
/** Some programs print this however they end. */
const GAME_OVER = /^game over\W*$/i;
/** Code for the room that the player is in: `current_room`, `player.location`. */
const ROOM_FIELD = /^[\w.]*(room|location)$/i;
/** Code for what a room holds: `rooms[here]['item']`. */
const CONTENTS_FIELD = /\[['"]item['"]\]$/i;
/** `len(inventory)` */
const COUNT_FIELD = /^len\(/;

const MAX_LINES = 20;

/** Whether a passage waits, within a special moment, on something else too, such as an answer or a dice roll. */
export function isOptional({ node, lines }: Passage, { flow }: Program): boolean {
  if (lines.every((line) => NOT_STORY.test(line))) return false;
  return branchesAround(node).some((branch) => {
    const { body } = branch;
    const test = decidingTest(branch);
    if (!test || !body.parent || !isSpecial(flow.when(body.parent))) return false;
    const { yes, no } = flow.truthOf(test);
    return overlap(flow.when(body), yes & no);
  });
}

export function findEndings(
  world: World,
  program: Program,
  passages: readonly Passage[],
  { doorways }: Outcomes,
): World['endings'] {
  const { villain, goal, rooms, win } = world;
  const nameOf = (room: number | undefined): string => rooms[room ?? -1]?.name ?? '';
  const special = passages.filter(({ when }) => isSpecial(when));

  function toldIn(room: number | undefined, holding: Situations): string | undefined {
    function fieldValue(code: string): string | undefined {
      if (COUNT_FIELD.test(code)) return holding === WITH_EVERYTHING ? String(itemCount(world)) : undefined;
      if (ROOM_FIELD.test(code)) return nameOf(room) || undefined;
      const isVillain = VILLAIN_WORD.test(code) || (CONTENTS_FIELD.test(code) && room === villain?.room);
      return isVillain ? villain?.name : undefined;
    }
    const place = room === undefined ? ELSEWHERE : program.places.at(nameOf(room));
    const doors = [...doorways].filter(([, beyond]) => beyond === nameOf(room));
    const door = unionOf(doors.map(([before]) => program.places.at(before)));
    // Of what is said in the room before, only what hangs on the inventory is the fight.
    const isAtDoor = ({ when }: Passage): boolean =>
      overlap(when, door & holding) && !overlap(when, ~holding | ~door);
    const isWin = holding === WITH_EVERYTHING;
    const tellsOutcome = ({ lines }: Passage): boolean =>
      lines.some((line) => (isWin ? HAS_WON : LOSING_WORDS).test(line));
    const lines = special
      .filter((passage) => overlap(passage.when, place & holding) || isAtDoor(passage))
      .filter((passage) => !isOptional(passage, program) || tellsOutcome(passage))
      // "Now go and face the dragon" is said wherever the last item is taken, and is no part of the fight.
      .filter(({ when }) => room === undefined || !isWin || !overlap(when, ELSEWHERE))
      .flatMap((passage) => fillFields(passage, fieldValue))
      .filter((line) => !NOT_STORY.test(line) && !(isWin && GAME_OVER.test(line)));
    return unwrap(uniq(lines)).slice(0, MAX_LINES).join('\n') || undefined;
  }

  const winningRoom = { collect: undefined, confront: villain?.room, reach: goal }[win];
  const won = toldIn(winningRoom, WITH_EVERYTHING);
  const lost = villain && toldIn(villain.room, WITH_ITEMS_MISSING);
  return won || lost ? { ...(won && { win: won }), ...(lost && { lose: lost }) } : undefined;
}
