// A line about each foe and terrain, once a run. A floor brings several at once, and six such lines would be read
// by nobody, so each waits until its thing is near, and there is one to an action.
import { minBy, range } from 'es-toolkit';
import { FOES } from '../content/foes.ts';
import { KEG, TERRAIN } from '../content/terrain.ts';
import { type Board, isStanding } from './board.ts';
import type { DescentState } from './state.ts';
import { gridDistance, TILE_COUNT, type Tile } from './tiles.ts';

/** How near a keg, terrain or sleeping foe must be. A foe that is awake is explained wherever it is. */
const NEAR = 3;

interface Subject {
  readonly name: string;
  readonly rule: string;
  /** The lowest is explained first. */
  readonly rank: number;
}

const FEATURES = Object.values(TERRAIN).filter(({ kind }) => kind !== 'floor' && kind !== 'wall');

function unexplainedOn(board: Board, explained: readonly string[]): Subject[] {
  const party = board.players.filter(isStanding);
  const distanceOf = (tile: Tile): number => Math.min(...party.map(({ at }) => gridDistance(at, tile)));
  // This runs on every action, so the floor is searched only for terrain that is there and is still new.
  const ground = FEATURES.filter(
    ({ kind, symbol }) => !explained.includes(kind) && board.tiles.includes(symbol),
  ).flatMap(({ kind, symbol, rule }) =>
    range(TILE_COUNT)
      .filter((tile) => board.tiles[tile] === symbol)
      .map((tile) => ({ name: kind, rule, rank: distanceOf(tile) })),
  );
  const pieces = [
    ...board.foes.map(({ kind, at, asleep }) => ({
      name: kind,
      rule: FOES[kind].rule,
      rank: distanceOf(at) - (asleep ? 0 : TILE_COUNT),
    })),
    ...board.kegs.map(({ at }) => ({ name: 'keg', rule: KEG.rule, rank: distanceOf(at) })),
  ];
  return [...pieces.filter(({ name }) => !explained.includes(name)), ...ground];
}

/** The next line that is due, if any, and the state in which it has been said. A lesson does its own explaining. */
export function introduce(state: DescentState): { state: DescentState; lines: string[] } {
  const { board, explained, lesson, shrine } = state;
  const due =
    lesson !== null || shrine || board.cleared
      ? []
      : unexplainedOn(board, explained).filter(({ rank }) => rank <= NEAR);
  const subject = minBy(due, ({ rank }) => rank);
  if (!subject) return { state, lines: [] };
  return {
    state: { ...state, explained: [...explained, subject.name] },
    lines: [`New: ${subject.name}. ${subject.rule}`],
  };
}
