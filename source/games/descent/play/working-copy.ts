// Makes the working copies that the rules change, and hands them the content.
import { FOES } from '../content/foes.ts';
import { RELICS } from '../content/relics.ts';
import type { Board, DescentPlayer, Foe } from '../rules/board.ts';
import type { Happening } from '../rules/happenings.ts';
import type { Content, WorkingBoard } from '../rules/working-board.ts';

export const CONTENT: Content = { foes: FOES, relics: RELICS };

// Naming each field is three times as quick as a spread, and the pilots make thousands of copies a move.
const copyFoe = ({ kind, at, hearts, reach, asleep, stun, aim, rest, gold, hasKey, bruised }: Foe): Foe => ({
  kind,
  at,
  hearts,
  reach,
  asleep,
  stun,
  aim,
  rest,
  gold,
  hasKey,
  bruised,
});

function copyPlayer(player: DescentPlayer): DescentPlayer {
  const { name, at, hearts, maxHearts, retired, actions, exposed, refunded, relics, readyAt, spent } = player;
  return { name, at, hearts, maxHearts, retired, actions, exposed, refunded, relics, readyAt, spent };
}

/** Copies the players, foes and kegs, which are changed in place. The other lists are replaced when they change. */
export function workingCopy(board: Board, log?: Happening[]): WorkingBoard {
  return {
    floor: board.floor,
    tiles: board.tiles,
    round: board.round,
    players: board.players.map(copyPlayer),
    foes: board.foes.map(copyFoe),
    kegs: board.kegs.map(({ at, lit }) => ({ at, lit })),
    coins: board.coins,
    key: board.key,
    goalPiece: board.goalPiece,
    alarmed: board.alarmed,
    gold: board.gold,
    arrivals: board.arrivals,
    nextArrival: board.nextArrival,
    arrivalCount: board.arrivalCount,
    tally: board.tally,
    cleared: board.cleared,
    content: CONTENT,
    log,
  };
}

export const toSave = ({ content: _content, log: _log, ...board }: WorkingBoard): Board => board;
