// A line about each foe and terrain, once a run. A floor brings several at once, and six such lines would be read
// by nobody, so each waits until its thing is near, and they come one to an action.
import { sortBy, uniqBy } from 'es-toolkit';
import { FOES } from '../content/foes.ts';
import { featuresIn, KEG } from '../content/terrain.ts';
import { type Board, isStanding } from './board.ts';
import type { DescentState } from './state.ts';
import { gridDistance, TILE_COUNT, type Tile } from './tiles.ts';

/** How near a keg, terrain or sleeping foe must be. A foe that is awake is explained wherever it is. */
const NEAR = 3;

interface Subject {
  readonly name: string;
  readonly rule: string;
  /** The lowest is explained first. It is below 0 for a foe that is awake. */
  readonly rank: number;
}

function tilesWith({ tiles }: Board, symbol: string): Tile[] {
  const found = [];
  for (let tile = tiles.indexOf(symbol); tile >= 0; tile = tiles.indexOf(symbol, tile + 1)) found.push(tile);
  return found;
}

function unexplainedOn(board: Board, explained: readonly string[]): Subject[] {
  const party = board.players.filter(isStanding);
  const distanceOf = (tile: Tile): number => Math.min(...party.map(({ at }) => gridDistance(at, tile)));
  // This runs on every action, so the floor is searched only for terrain that is there and is still new.
  const ground = featuresIn(board.tiles)
    .filter(({ kind }) => !explained.includes(kind))
    .flatMap(({ kind, symbol, rule }) =>
      tilesWith(board, symbol).map((tile) => ({ name: kind, rule, rank: distanceOf(tile) })),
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

/** The lines that are due, and the state in which they have been said. A lesson does its own explaining. */
export function introduce(state: DescentState): { state: DescentState; lines: string[] } {
  const { board, explained, lesson, shrine } = state;
  const due =
    lesson !== null || shrine || board.cleared
      ? []
      : unexplainedOn(board, explained).filter(({ rank }) => rank <= NEAR);
  if (due.length === 0) return { state, lines: [] };
  const ranked = uniqBy(sortBy(due, ['rank']), ({ name }) => name);
  // A foe that is awake may strike next turn, so it cannot wait its place.
  const subjects = ranked.filter(({ rank }, index) => index === 0 || rank < 0);
  return {
    state: { ...state, explained: [...explained, ...subjects.map(({ name }) => name)] },
    lines: subjects.map(({ name, rule }) => `New: ${name}. ${rule}`),
  };
}
