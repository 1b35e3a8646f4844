import type { CrawlerObservation } from '../../bot-api.ts';
import type { GameEvent } from '../../engine/events.ts';
import { randomFor } from '../../engine/random.ts';
import type { Bots } from '../../engine/rules.ts';
import type { Direction, Point } from '../../engine/space.ts';
import type { Seat } from '../../engine/viewer.ts';
import { pointsIn, samePoint, step } from '../../grid/geometry.ts';
import { itemAt, updateAt } from '../../util/lists.ts';
import { parseCommand } from './commands.ts';
import { FLOOR, isWalkable, tileIn } from './level.ts';
import { trackFoes } from './sight.ts';
import { activePlayers, type CrawlerState, type Foe } from './state.ts';
import { canStandOn, STRATEGIES } from './strategies.ts';
import { type CrawlerResult, clash, passTurn } from './turns.ts';

const indexOfFoe = (state: CrawlerState, seat: Seat): number => seat - state.players.length;

/** Free floor in a random room, for a ghost that has entered a wall. */
function haunt(state: CrawlerState): Point | undefined {
  const random = randomFor(state.seed, 'haunt', state.turns, state.seat);
  const room = random.pick(state.level.rooms);
  const figures = [...activePlayers(state), ...state.foes];
  const isFree = (tile: Point): boolean =>
    tileIn(state.level.rows, tile.x, tile.y) === FLOOR && !figures.some(({ at }) => samePoint(at, tile));
  return room && random.pick(pointsIn(room).filter(isFree));
}

function destination(state: CrawlerState, foe: Foe, way: Direction | undefined): Point {
  if (!way) return foe.at;
  const at = step(foe.at, way);
  const tile = tileIn(state.level.rows, at.x, at.y);
  if (foe.kind === 'ghost' && !isWalkable(tile)) return haunt(state) ?? foe.at;
  return canStandOn(foe.kind, tile) && !state.foes.some((other) => samePoint(other.at, at)) ? at : foe.at;
}

export const bots: Bots<CrawlerState, CrawlerObservation> = {
  seatToAct: ({ seat, players }) => (seat >= players.length ? seat : undefined),

  prepareTurn(state, seat) {
    const foe = itemAt(state.foes, indexOfFoe(state, seat));
    return {
      strategy: STRATEGIES[foe.kind],
      memory: foe.memory,
      observation: {
        game: 'crawler',
        turn: state.turns,
        depth: state.depth,
        kind: foe.kind,
        position: foe.at,
        tiles: state.level.rows,
        rooms: state.level.rooms,
        players: activePlayers(state).map(({ name, at, items }) => ({ name, at, items })),
        adversaries: state.foes.filter((other) => other !== foe).map(({ kind, at }) => ({ kind, at })),
        objects: state.objects,
        key: state.unlocked ? null : state.level.key,
        exit: state.level.exit,
      },
    };
  },

  understands(line) {
    const command = parseCommand(line);
    return command.verb === 'move'
      ? command.steps.length === 1
      : command.verb === 'wait' && line.trim() !== '';
  },

  act(state, seat, decision) {
    const index = indexOfFoe(state, seat);
    const foe = itemAt(state.foes, index);
    const command = parseCommand(decision.command);
    const at = destination(state, foe, command.verb === 'move' ? command.steps[0] : undefined);
    const victim = state.players.findIndex((player) => !player.ejected && samePoint(player.at, at));
    const met = victim < 0 ? undefined : clash(state, victim, foe);
    const result: CrawlerResult = met ?? { state, replies: [] };
    const memory = decision.memory === undefined ? foe.memory : decision.memory;
    const foes = updateAt(state.foes, index, { at: met?.repelled ? foe.at : at, memory });
    const after = trackFoes(state, { ...result.state, foes });
    const stayed = met?.repelled || samePoint(at, foe.at);
    const moves: GameEvent[] = stayed
      ? []
      : [{ kind: 'move', actor: { foe: foe.kind }, from: foe.at, place: at }];
    return {
      state: after.ending ? after : passTurn(after),
      replies: result.replies,
      events: [...moves, ...(result.events ?? [])],
    };
  },
};
