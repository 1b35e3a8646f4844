// The descent as a program that plays an explorer sees it.
import { range } from 'es-toolkit';
import type { DescentExplorerObservation, DescentFoe } from '../../../bot-api.ts';
import type { Explorer } from '../../../engine/arena.ts';
import { itemAt } from '../../../util/lists.ts';
import { possibleActions, WAIT } from '../ai/turns.ts';
import { goalOf } from '../content/goals.ts';
import { cooldownLeft } from '../play/actions.ts';
import { commandFor } from '../play/commands.ts';
import { harmAt, threatsOn } from '../play/marks.ts';
import { HEAL } from '../play/shrine.ts';
import { hasWon } from '../play/state.ts';
import { TAKE_BACK } from '../play/take-back.ts';
import { type Board, type Foe, terrainAt } from '../rules/board.ts';
import { pointOf, type TileId, tilesInside, WIDTH } from '../rules/tiles.ts';
import type { DescentKnowledge } from './knowledge.ts';

function markedTiles(board: Board): TileId[] {
  const threats = threatsOn(board);
  return tilesInside(board.floor).filter(
    (tile) => !terrainAt(board, tile).impassable && harmAt(board, tile, threats),
  );
}

const seenFoe = ({ kind, at, hearts, asleep, stun, hasKey }: Foe): DescentFoe => ({
  kind,
  at: pointOf(at),
  inSight: true,
  hearts,
  asleep,
  stunned: stun > 0,
  hasKey,
});

function waresOf({ shrine, seat }: DescentKnowledge): DescentExplorerObservation['shrine'] {
  if (!shrine) return null;
  const relics = itemAt(shrine.offers, seat).map(({ relic, price }) => ({ name: relic, price }));
  return [...relics, { name: HEAL, price: shrine.heartPrice }];
}

/** At a shrine the board is the floor just left, whose foes can do no more harm. */
function observe(knowledge: DescentKnowledge): DescentExplorerObservation {
  const { board, seat, shrine } = knowledge;
  const { exit, collapseAt, width, height, goal, holdUntil, feat, curses } = board.floor;
  const piece = shrine ? null : board.goalPiece;
  const player = itemAt(board.players, seat);
  return {
    game: 'descent',
    seat,
    position: pointOf(player.at),
    tiles: range(height).map((y) => board.tiles.slice(y * WIDTH, y * WIDTH + width)),
    foes: shrine ? [] : board.foes.map(seenFoe),
    danger: shrine ? [] : markedTiles(board).map(pointOf),
    key: board.key === null ? null : pointOf(board.key),
    exit: exit === null ? null : pointOf(exit),
    friends: board.players.flatMap(({ name, at, retired }, other) =>
      retired || other === seat ? [] : { seat: other, name, at: pointOf(at) },
    ),
    gold: board.gold,
    floor: knowledge.depth,
    hearts: player.hearts,
    maxHearts: player.maxHearts,
    actions: player.actions,
    collapseIn: Math.max(0, collapseAt - board.round),
    kegs: board.kegs.map(({ at, lit }) => ({ at: pointOf(at), lit })),
    coins: board.coins.map(pointOf),
    relics: player.relics.map((name) => ({ name, readyIn: cooldownLeft(board, player, name) })),
    shrine: waresOf(knowledge),
    stairs: shrine?.stairs ?? null,
    goal: { kind: goal, targets: shrine ? [] : goalOf(board).targets(board).map(pointOf) },
    idol: piece?.kind === 'idol' ? pointOf(piece.at) : null,
    captive: piece?.kind === 'captive' ? { at: pointOf(piece.at), hearts: piece.hearts } : null,
    round: board.round,
    holdUntil,
    feat,
    curses,
    boss: knowledge.boss,
    hasWon: hasWon(knowledge),
  };
}

function commands(knowledge: DescentKnowledge): string[] {
  const { board, seat, lesson, shrine, takeBack } = knowledge;
  const player = itemAt(board.players, seat);
  const isHurt = player.hearts < player.maxHearts;
  const purchases = waresOf(knowledge)
    ?.filter(({ name, price }) => price <= board.gold && (name !== HEAL || isHurt))
    .map(({ name }) => `BUY ${name}`);
  return [
    ...(purchases ?? possibleActions(board, player).map(commandFor)),
    ...(shrine ? ['STAIR 1', 'STAIR 2'] : []),
    commandFor(WAIT),
    ...(takeBack?.seat === seat ? [TAKE_BACK] : []),
    ...(lesson === null ? [] : ['SKIP']),
  ];
}

export const explorer: Explorer<DescentKnowledge> = { observe, commands };
