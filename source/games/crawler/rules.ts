import { invalidCommand } from '../../engine/commands.ts';
import { DIRECTION_NAMES, type Direction, type Point } from '../../engine/space.ts';
import { tileKey } from '../../grid/flood.ts';
import { samePoint, step } from '../../grid/geometry.ts';
import { itemAt, updateAt } from '../../util/lists.ts';
import { formatList, quote } from '../../util/text.ts';
import { PHRASES, parseCommand } from './commands.ts';
import { descend } from './descent.ts';
import { findInPack, ITEMS } from './items.ts';
import { know } from './knowledge.ts';
import { isOpenIn, roomAt } from './level.ts';
import { describeSight, packOf } from './narration.ts';
import { fieldOf, remember, trackFoes } from './sight.ts';
import { activePlayers, type CrawlerState, type Player } from './state.ts';
import { type CrawlerStep, clash, finish, passTurn } from './turns.ts';

const playerOf = (state: CrawlerState): Player => itemAt(state.players, state.seat);

const withPlayer = (state: CrawlerState, changes: Partial<Player>): CrawlerState => ({
  ...state,
  players: updateAt(state.players, state.seat, changes),
});

const say = (state: CrawlerState, ...replies: string[]): CrawlerStep => ({ state, replies });

/** Plays `next` on the result of `first`, and keeps what both said. */
function andThen(first: CrawlerStep, next: (state: CrawlerState) => CrawlerStep): CrawlerStep {
  const second = next(first.state);
  return {
    state: second.state,
    replies: [...first.replies, ...second.replies],
    events: [...(first.events ?? []), ...(second.events ?? [])],
  };
}

function spendStep(state: CrawlerState): CrawlerStep {
  if (state.ending) return say(state);
  return say(
    state.steps > 1 && !playerOf(state).ejected ? { ...state, steps: state.steps - 1 } : passTurn(state),
  );
}

function takeObject(state: CrawlerState): CrawlerStep {
  const { name, at, items, gold } = playerOf(state);
  const object = state.objects.find((each) => samePoint(each.at, at));
  const item = object && ITEMS.get(object.kind);
  if (!item) return say(state);
  const taken = { ...state, objects: state.objects.filter((each) => each !== object) };
  if (item.worth) {
    return {
      ...say(withPlayer(taken, { gold: gold + item.worth }), `${name} found ${item.worth} gold.`),
      events: ['gold'],
    };
  }
  const reply = `${name} found a ${object.kind}. ${item.about}`;
  return { ...say(withPlayer(taken, { items: [...items, object.kind] }), reply), events: ['item'] };
}

function takeKey(state: CrawlerState): CrawlerStep {
  const { name, at, keys } = playerOf(state);
  if (state.unlocked || !samePoint(at, state.level.key)) return say(state);
  const unlocked = { ...withPlayer(state, { keys: keys + 1 }), unlocked: true };
  return { ...say(unlocked, `${name} found the key. The exit is unlocked.`), events: ['key'] };
}

function leaveOrStay(before: CrawlerState): CrawlerStep {
  const { name, at, exits } = playerOf(before);
  const here = remember(before);
  if (!samePoint(at, here.level.exit)) return spendStep(here);
  if (!here.unlocked) return andThen(say(here, 'The exit is locked. It needs the key.'), spendStep);
  const state = withPlayer(here, { exits: exits + 1 });
  if (state.depth === state.levelCount) {
    return {
      ...say(finish(state, 'won'), `WIN, ${name} led the way out of the last level`),
      events: ['win'],
    };
  }
  const below = descend({ ...state, turns: state.turns + 1 }, state.depth + 1);
  return {
    ...say(below, `${name} leads the way down to level ${below.depth} of ${below.levelCount}.`),
    events: ['level'],
  };
}

function arrive(state: CrawlerState, at: Point, direction: Direction): CrawlerStep {
  const [from, to] = [roomAt(state.level, playerOf(state).at), roomAt(state.level, at)];
  const reply = to && to !== from ? `You enter the ${to.name}.` : `You step ${DIRECTION_NAMES[direction]}.`;
  return [takeObject, takeKey, leaveOrStay].reduce(andThen, say(withPlayer(state, { at }), reply));
}

function takeStep(state: CrawlerState, direction: Direction): CrawlerStep {
  const player = playerOf(state);
  const at = step(player.at, direction);
  if (!isOpenIn(state.level.rows)(at.x, at.y)) return say(state, 'A wall blocks the way.');
  const friend = activePlayers(state).find((other) => samePoint(other.at, at));
  if (friend) return say(state, `${friend.name} blocks the way.`);

  const foe = state.foes.find((each) => samePoint(each.at, at));
  if (!foe) return arrive(state, at, direction);
  const weapon = findInPack(player.items, 'slays');
  if (weapon < 0) return andThen(clash(state, state.seat, foe), spendStep);
  const victor = withPlayer(state, { items: player.items.toSpliced(weapon, 1) });
  const reply = `${player.name} slays the ${foe.kind}, and the ${player.items[weapon]} breaks.`;
  const slain = say({ ...victor, foes: state.foes.filter((each) => each !== foe) }, reply);
  return andThen({ ...slain, events: ['fight'] }, (after) => arrive(after, at, direction));
}

function move(state: CrawlerState, [first, second, ...more]: readonly Direction[]): CrawlerStep {
  if (!first || more.length > 0) return say(state, 'Invalid command: a turn has only two steps.');
  if (second && state.steps < 2) return say(state, 'Invalid command: you have only one step left.');
  const result = takeStep(state, first);
  // The second step was meant from the next tile, so it is dropped if the first did not end there.
  const onCourse =
    result.state.steps < state.steps && !samePoint(playerOf(result.state).at, playerOf(state).at);
  return second && onCourse ? andThen(result, (after) => takeStep(after, second)) : result;
}

function use(state: CrawlerState, kind: string): CrawlerStep {
  const player = playerOf(state);
  const item = ITEMS.get(kind);
  const index = player.items.indexOf(kind);
  if (index < 0)
    return say(state, kind ? `You have no ${quote(kind)}.` : 'Use what? Name something you carry.');
  if (!item?.use) return say(state, `The ${kind} works by itself. ${item?.about}`);
  const { light } = fieldOf(state.level, player);
  const used = item.use(withPlayer(state, { items: player.items.toSpliced(index, 1) }), (x, y) =>
    light.has(tileKey(x, y)),
  );
  return andThen({ ...say(used.state, used.reply), events: ['item'] }, spendStep);
}

function play(state: CrawlerState, line: string): CrawlerStep {
  const command = parseCommand(line);
  switch (command.verb) {
    case 'move':
      return move(state, command.steps);
    case 'use':
      return use(state, command.item);
    case 'wait':
      return say(passTurn(state), 'You wait');
    case 'look':
      return say(state, ...describeSight(know(state)));
    case 'inventory': {
      const { name, gold } = playerOf(state);
      return say(state, `${name} carries ${formatList([...packOf(know(state)), `${gold} gold`], 'and')}.`);
    }
    case 'quit':
      return { ...say(finish(state, 'quit'), 'LOSE'), events: ['loss'] };
    case 'invalid':
      return say(state, invalidCommand(line, PHRASES));
  }
}

export function act(state: CrawlerState, line: string): CrawlerStep {
  const result = play(state, line);
  return result.state === state ? result : { ...result, state: trackFoes(state, result.state) };
}
