// A monster's turn: what its strategy is shown, and what comes of the move that it chooses.
import type { CrawlerObservation, Decision } from '../../../bot-api.ts';
import { moveCommand } from '../../../engine/commands.ts';
import type { GameEvent } from '../../../engine/events.ts';
import { randomFor } from '../../../engine/random.ts';
import type { Bots, BotTurn } from '../../../engine/rules.ts';
import type { Direction, Point } from '../../../engine/space.ts';
import type { Seat } from '../../../engine/viewer.ts';
import { pointsIn, samePoint, step } from '../../../grid/geometry.ts';
import { watchTurn } from '../../../grid/standing.ts';
import { itemAt } from '../../../util/lists.ts';
import { MONSTERS } from '../content/monsters.ts';
import { parseCommand } from './commands.ts';
import { FLOOR, isWalkable, tileIn } from './level.ts';
import { lightOf, trackMonsters } from './sight.ts';
import { activePlayers, type CrawlerResult, type CrawlerState, type Monster } from './state.ts';
import { attackPlayer, passTurn } from './turns.ts';

const indexOfMonster = (state: CrawlerState, seat: Seat): number => seat - state.players.length;

/** Where a monster that has entered a wall comes out: free floor in a random room. */
function teleportTarget(state: CrawlerState): Point | undefined {
  // The stream's name is part of what a seed means, so it cannot change.
  const random = randomFor(state.seed, 'haunt', state.turns, state.seat);
  const room = random.pick(state.level.rooms);
  const figures = [...activePlayers(state), ...state.foes];
  const isFree = (tile: Point): boolean =>
    tileIn(state.level.rows, tile.x, tile.y) === FLOOR && !figures.some(({ at }) => samePoint(at, tile));
  return room && random.pick(pointsIn(room).filter(isFree));
}

/** Where a step takes a monster, which is where it stands if the way is blocked. */
function destination(state: CrawlerState, monster: Monster, direction: Direction | undefined): Point {
  if (!direction) return monster.at;
  const { walksOn, passesWalls } = MONSTERS[monster.kind];
  const at = step(monster.at, direction);
  const tile = tileIn(state.level.rows, at.x, at.y);
  if (passesWalls && !isWalkable(tile)) return teleportTarget(state) ?? monster.at;
  const isOccupied = state.foes.some((other) => samePoint(other.at, at));
  return walksOn.includes(tile) && !isOccupied ? at : monster.at;
}

function prepareTurn(state: CrawlerState, seat: Seat): BotTurn<CrawlerObservation> {
  const monster = itemAt(state.foes, indexOfMonster(state, seat));
  const { strategy, walksOn } = MONSTERS[monster.kind];
  return {
    strategy(observation, _memory, random) {
      const direction = strategy(observation, walksOn, random);
      return { command: direction ? moveCommand(direction) : 'WAIT' };
    },
    memory: monster.memory,
    observation: {
      game: 'crawler',
      turn: state.turns,
      depth: state.depth,
      kind: monster.kind,
      position: monster.at,
      tiles: state.level.rows,
      rooms: state.level.rooms,
      players: activePlayers(state).map(({ name, at, items }) => ({ name, at, items })),
      adversaries: state.foes.filter((other) => other !== monster).map(({ kind, at }) => ({ kind, at })),
      objects: state.objects,
      key: state.unlocked ? null : state.level.key,
      exit: state.level.exit,
    },
  };
}

/** A monster has one step. An empty line ends a player's turn, but from a bot it is a mistake. */
function understands(line: string): boolean {
  const command = parseCommand(line);
  if (command.verb === 'move') return command.steps.length === 1;
  return command.verb === 'wait' && line.trim() !== '';
}

function act(state: CrawlerState, seat: Seat, decision: Decision): CrawlerResult {
  const index = indexOfMonster(state, seat);
  const monster = itemAt(state.foes, index);
  const command = parseCommand(decision.command);
  const target = destination(state, monster, command.verb === 'move' ? command.steps[0] : undefined);

  const victim = state.players.findIndex((player) => !player.ejected && samePoint(player.at, target));
  const attack = victim < 0 ? undefined : attackPlayer(state, victim, monster);
  const at = attack?.repelled ? monster.at : target;
  const moves: GameEvent[] = samePoint(at, monster.at)
    ? []
    : [{ kind: 'move', actor: { foe: monster.kind }, from: monster.at, place: at }];

  const memory = decision.memory === undefined ? monster.memory : decision.memory;
  const lightAt = lightOf(state);
  const watched = [monster.at, at].every(({ x, y }) => lightAt(x, y) > 0) ? watchTurn(monster, at) : monster;
  const foes = state.foes.with(index, { ...watched, at, memory });
  const after = trackMonsters(state, { ...(attack?.state ?? state), foes });
  return {
    state: after.ending ? after : passTurn(after),
    replies: attack?.replies ?? [],
    events: [...moves, ...(attack?.events ?? [])],
  };
}

export const bots: Bots<CrawlerState, CrawlerObservation> = {
  seatToAct: ({ seat, players }) => (seat >= players.length ? seat : undefined),
  prepareTurn,
  understands,
  act,
};
