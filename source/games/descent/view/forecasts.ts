// What a shove or an ability would do. Each is played by the real rules on a working copy, so a forecast cannot
// disagree with the game. It stops short of the foes' turns, and so shows nothing of chance.

import { countBy, once, range, uniq } from 'es-toolkit';
import { DIRECTIONS, type Direction, type Point } from '../../../engine/space.ts';
import type { Sign, Thing, Usable } from '../../../engine/view.ts';
import { itemAt } from '../../../util/lists.ts';
import { formatList, plural } from '../../../util/text.ts';
import { abilitiesOf } from '../content/relics.ts';
import { type Action, cooldownLeft, perform, refusalOf } from '../play/actions.ts';
import { harmAt, harmToPlayer } from '../play/marks.ts';
import { strike } from '../play/round.ts';
import { workingCopy } from '../play/working-copy.ts';
import {
  type Board,
  type Foe,
  isOccupied,
  kegAt,
  playerAt,
  type RelicId,
  terrainAt,
} from '../rules/board.ts';
import { type Cause, type Happening, ofKind } from '../rules/happenings.ts';
import {
  directionTo,
  gridDistance,
  OFFSET,
  pointOf,
  SQUARE,
  type TileId,
  tilesInside,
} from '../rules/tiles.ts';
import type { WorkingBoard } from '../rules/working-board.ts';
import type { DescentKnowledge } from './knowledge.ts';
import { foeThing, kegThing, pieceThing, tokenFor } from './things.ts';

export interface ForecastSign extends Sign {
  readonly at: Point;
}

/** What a command in some direction would do, shown before it is played. */
export interface Forecast {
  readonly direction: Direction;
  /** In a few words: "the zombie falls into the pit". */
  readonly summary: string;
  readonly signs: readonly ForecastSign[];
}

type AimedAction = Exclude<Action, { verb: 'wait' }>;
type Casualty = Extract<Happening, { kind: 'wounded' | 'killed' }>;

/** One part of a forecast. */
interface Effect {
  readonly words: string;
  readonly signs: readonly ForecastSign[];
}

const FATES: Readonly<Partial<Record<Cause, string>>> = {
  pit: 'falls into the pit',
  slam: 'is crushed',
  spikes: 'dies on the spikes',
  fire: 'burns',
  keg: 'dies in the blast',
};

const casualtiesIn = (log: readonly Happening[]): Casualty[] => ofKind(log, 'killed', 'wounded');

/** Who would be hit if the round ended now. Foes stand still until then, so their tiles tell them apart. */
function doomedOn(board: Board): Casualty[] {
  const log: Happening[] = [];
  strike(workingCopy(board, log));
  return casualtiesIn(log);
}

/** The tiles passed on a straight way, and then how it ends. */
function pathSigns(from: TileId, to: TileId, kind: ForecastSign['kind'], thing: Thing): ForecastSign[] {
  const heading = from === to ? undefined : directionTo(from, to);
  const passed = heading ? range(1, gridDistance(from, to)).map((step) => from + step * OFFSET[heading]) : [];
  return [
    ...passed.map((tile): ForecastSign => ({ kind: 'passes', at: pointOf(tile), heading })),
    { kind, at: pointOf(to), heading, thing },
  ];
}

function fateOf({ kind, cause }: Casualty): string {
  return kind === 'wounded' ? 'loses a heart' : (FATES[cause] ?? `is killed by the ${cause}`);
}

function effectOnFoe(was: Foe, foe: Foe, casualty: Casualty | undefined): Effect | undefined {
  const effect = (kind: ForecastSign['kind'], words: string): Effect => ({
    words: `the ${foe.hasKey ? 'keybearer' : foe.kind} ${words}`,
    signs: pathSigns(was.at, foe.at, kind, foeThing(was)),
  });
  if (casualty) return effect('dies', fateOf(casualty));
  if (foe.stun > was.stun) return effect('stunned', 'is stunned');
  if (foe.bruised && !was.bruised) return effect('lands', 'shrugs off the slam');
  if (foe.at === was.at) return undefined;
  return effect('lands', `moves ${plural(gridDistance(was.at, foe.at), 'tile')}`);
}

/** `foes` are those of `before`, in order, as the action left them: the dead too. */
function effectsOnFoes(before: Board, after: WorkingBoard, foes: readonly Foe[]): Effect[] {
  const killed = casualtiesIn(after.log ?? []);
  const doomed = after.cleared ? [] : doomedOn(after);
  const alreadyDoomed = doomed.length > 0 ? doomedOn(before) : [];
  return foes.flatMap((foe, index) => {
    const was = itemAt(before.foes, index);
    const isNews = foe.at !== was.at || !alreadyDoomed.some(({ at }) => at === was.at);
    const casualties = foe.hearts < was.hearts ? killed : isNews ? doomed : [];
    const casualty = casualties.find(({ at }) => at === foe.at);
    return effectOnFoe(was, foe, casualty) ?? [];
  });
}

function effectsOnKegs(before: Board, after: WorkingBoard, player: TileId): Effect[] {
  const log = after.log ?? [];
  const blastAt = (centre: TileId): ForecastSign[] =>
    SQUARE.map((offset) => centre + offset)
      .filter((tile) => !terrainAt(after, tile).solid)
      .map((tile) => ({ kind: 'blast', at: pointOf(tile) }));
  const rolls = ofKind(log, 'rolled');
  const rolled = rolls.map(({ from, to }): Effect => {
    const thing = kegThing({ lit: true });
    if (!kegAt(after, to))
      return { words: 'the keg drops into the pit', signs: pathSigns(from, to, 'dies', thing) };
    const tiles = gridDistance(from, to);
    return {
      words: tiles === 0 ? 'the keg lights where it stands' : `the keg rolls ${plural(tiles, 'tile')}`,
      signs: [...blastAt(to), ...pathSigns(from, to, 'lands', thing)],
    };
  });
  // Any other keg that has changed was either lit by a slam or swapped with the player.
  const others = after.kegs
    .filter(({ at, lit }) => !rolls.some(({ to }) => to === at) && kegAt(before, at)?.lit !== lit)
    .map(
      (keg): Effect => ({
        words: keg.at === player ? 'the keg takes your place' : 'a keg lights',
        signs: [...(keg.lit ? blastAt(keg.at) : []), ...pathSigns(keg.at, keg.at, 'lands', kegThing(keg))],
      }),
    );
  return [...rolled, ...others];
}

/** Where the idol or the captive goes, and whether the captive would then be hit. */
function effectsOnGoalPiece(before: Board, after: WorkingBoard): Effect[] {
  const [was, piece] = [before.goalPiece, after.goalPiece];
  if (!was || !piece) return [];
  const isMarked = harmAt(after, piece.at) !== undefined;
  if (piece.at === was.at) {
    const isNews = piece.kind === 'captive' && isMarked !== (harmAt(before, was.at) !== undefined);
    return isNews ? [{ words: `the captive is ${isMarked ? 'marked' : 'safe'}`, signs: [] }] : [];
  }
  const isTraded = before.players.some(({ at }) => at === piece.at);
  const move = isTraded ? 'takes your place' : `moves ${plural(gridDistance(was.at, piece.at), 'tile')}`;
  const idolEnd = piece.at === after.floor.plate ? ' onto the plate' : '';
  const captiveEnd = isMarked ? ` ${isTraded ? 'on' : 'onto'} a mark` : ' safely';
  const words = `the ${piece.kind} ${move}${piece.kind === 'idol' ? idolEnd : captiveEnd}`;
  return [{ words, signs: pathSigns(was.at, piece.at, 'lands', pieceThing(was)) }];
}

function effectsOnGround(before: Board, after: WorkingBoard): Effect[] {
  if (after.tiles === before.tiles) return [];
  const isAlight = (board: Board, tile: TileId): boolean => terrainAt(board, tile).kind === 'fire';
  const lit = tilesInside(before.floor).filter((tile) => isAlight(after, tile) && !isAlight(before, tile));
  if (lit.length === 0) return [];
  return [
    {
      words: `fire takes ${plural(lit.length, 'tile')}`,
      signs: lit.map((tile) => ({ kind: 'blast', at: pointOf(tile) })),
    },
  ];
}

/** Taking the stairs is said with the player's landing. */
function effectsOnGoal({ world }: DescentKnowledge, { cleared, floor }: WorkingBoard): Effect[] {
  if (!cleared || floor.exit !== null) return [];
  return [
    { words: floor.goal === 'boss' && !world.single ? 'the run is won' : 'the floor is cleared', signs: [] },
  ];
}

function landingOf({ log = [] }: WorkingBoard, isMarked: boolean): string {
  const did = (kind: Happening['kind']): boolean => log.some((each) => each.kind === kind);
  if (did('left')) return 'you take the stairs';
  const prize = did('tookKey') ? 'the key' : did('tookGold') && 'gold';
  if (prize) return `you take ${prize}${isMarked ? ', where staying hurts' : ''}`;
  if (isMarked) return 'you land where staying hurts';
  return did('stuck') ? 'you land, and your turn ends' : 'you land safely';
}

function effectsOnPlayer(knowledge: DescentKnowledge, after: WorkingBoard): Effect[] {
  const { board, seat } = knowledge;
  const from = itemAt(board.players, seat).at;
  const to = itemAt(after.players, seat).at;
  const isMarked = !after.cleared && harmToPlayer(after, itemAt(after.players, seat)) !== undefined;
  if (from !== to)
    return [
      { words: landingOf(after, isMarked), signs: pathSigns(from, to, 'lands', tokenFor(knowledge, seat)) },
    ];
  return isMarked && !harmToPlayer(board, itemAt(board.players, seat))
    ? [{ words: 'staying here will hurt', signs: [] }]
    : [];
}

/** Says each thing once: "the zombie is stunned (×2)". */
function summaryOf(effects: readonly Effect[]): string {
  const phrases = effects.map(({ words }) => words);
  const counts = countBy(phrases, (phrase) => phrase);
  const counted = uniq(phrases).map((each) => (counts[each] === 1 ? each : `${each} (×${counts[each]})`));
  return counted.length > 0 ? formatList(counted, 'and') : 'nothing changes';
}

function forecast(knowledge: DescentKnowledge, action: AimedAction): Forecast | undefined {
  const { board: before, seat } = knowledge;
  const from = itemAt(before.players, seat);
  if (refusalOf(before, from, action)) return undefined;
  const after = workingCopy(before, []);
  const foes = [...after.foes];
  perform(after, itemAt(after.players, seat), action);
  const effects = [
    ...effectsOnGround(before, after),
    ...effectsOnKegs(before, after, from.at),
    ...effectsOnFoes(before, after, foes),
    ...effectsOnGoalPiece(before, after),
    ...effectsOnPlayer(knowledge, after),
    ...effectsOnGoal(knowledge, after),
  ];
  return {
    direction: action.direction,
    summary: summaryOf(effects),
    signs: effects.flatMap(({ signs }) => signs),
  };
}

const canAct = ({ board, seat, shrine, ending }: DescentKnowledge): boolean =>
  !shrine && !ending && itemAt(board.players, seat).actions > 0;

/** What each arrow key would shove, and what would come of it. */
export function forecastsOf(knowledge: DescentKnowledge): Forecast[] {
  if (!canAct(knowledge)) return [];
  const { board, seat } = knowledge;
  const { at } = itemAt(board.players, seat);
  const isShove = (direction: Direction): boolean =>
    isOccupied(board, at + OFFSET[direction]) && !playerAt(board, at + OFFSET[direction]);
  return DIRECTIONS.filter(isShove).flatMap(
    (direction) => forecast(knowledge, { verb: 'move', direction }) ?? [],
  );
}

const aimsOf = (knowledge: DescentKnowledge, relic: RelicId): Forecast[] =>
  canAct(knowledge)
    ? DIRECTIONS.flatMap((direction) => forecast(knowledge, { verb: 'use', relic, direction }) ?? [])
    : [];

/** An ability that has a key. A direction follows its command. */
export interface UsableAbility extends Usable {
  /** The rounds until it can be used again. */
  readonly readyIn: number;
  /** What it would do in each direction that it can be used in. */
  aims(): readonly Forecast[];
}

/** The player's abilities, in the order of their keys. Their forecasts are worked out only when asked for. */
export function usablesOf(knowledge: DescentKnowledge): UsableAbility[] {
  const { board, seat, shrine } = knowledge;
  if (shrine) return [];
  const player = itemAt(board.players, seat);
  return abilitiesOf(player).map((relic) => ({
    label: relic,
    command: relic.toUpperCase(),
    readyIn: cooldownLeft(board, player, relic),
    aims: once(() => aimsOf(knowledge, relic)),
  }));
}
