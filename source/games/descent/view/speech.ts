// The floor in words, for playing by ear. Each line starts with what it is about, and what can hurt comes first.

import { groupBy, sortBy, sumBy, uniq } from 'es-toolkit';
import { DIRECTION_NAMES, DIRECTIONS, type Direction } from '../../../engine/space.ts';
import { textOf } from '../../../engine/status.ts';
import { bearing } from '../../../grid/geometry.ts';
import { itemAt } from '../../../util/lists.ts';
import { capitalise, formatList, formatNumber, plural } from '../../../util/text.ts';
import { FOES } from '../content/foes.ts';
import { goalOf } from '../content/goals.ts';
import { zoneOf } from '../content/perils.ts';
import { CURSES, prizeName } from '../content/rewards.ts';
import { cursesTaken, twistAt } from '../content/twists.ts';
import { refusalOf } from '../play/actions.ts';
import { groundHarmAt, isCavingIn, threatsOn } from '../play/marks.ts';
import { scoreOf } from '../play/progress.ts';
import { isPuzzle } from '../play/single-floor.ts';
import {
  type Board,
  type DescentPlayer,
  type Foe,
  foeAt,
  isCollapsing,
  playerAt,
  terrainAt,
} from '../rules/board.ts';
import { stepsBetween } from '../rules/steps.ts';
import { gridDistance, OFFSET, pointOf, TILE_COUNT, type TileId, tilesInside } from '../rules/tiles.ts';
import type { Forecast } from './forecasts.ts';
import { forecastsOf, usablesOf } from './forecasts.ts';
import type { DescentKnowledge } from './knowledge.ts';
import { type Choice, type Fact, type Offer, shrineChoice } from './shrine.ts';
import {
  countdownOf,
  featOn,
  foesByUrgency,
  isInRun,
  levelLabel,
  objectiveOf,
  prizeOn,
  roomName,
} from './status.ts';
import { foeThing } from './things.ts';
import { type AimedAction, escapesOf, legsTo } from './ways.ts';

/** How much is said: before each prompt of plain mode, by `--describe`, or by `where`. */
export type Detail = 'status' | 'brief' | 'full';

/** How much of each list is said. A listener loses count of more. */
const LIMITS: Readonly<
  Record<Detail, { foeRange: number; groundRange: number; ofAKind: number; legs: number; escapes: number }>
> = {
  status: { foeRange: 7, groundRange: 0, ofAKind: 1, legs: 2, escapes: 4 },
  brief: { foeRange: 9, groundRange: 3, ofAKind: 2, legs: 3, escapes: 5 },
  full: { foeRange: TILE_COUNT, groundRange: 6, ofAKind: 4, legs: TILE_COUNT, escapes: 12 },
};

const MOST_TILES_SAID = 50;

/** "Foes: zombie (1 east); archer (3 north).", or no line if there is nothing to say. */
const line = (heading: string, items: readonly string[]): string[] =>
  items.length > 0 ? [`${heading}: ${items.join('; ')}.`] : [];

const playerOf = ({ board, seat }: DescentKnowledge): DescentPlayer => itemAt(board.players, seat);

const whereIs = (knowledge: DescentKnowledge, tile: TileId): string =>
  `(${bearing(pointOf(playerOf(knowledge).at), pointOf(tile))})`;

/** "marked by zombie and keg", or undefined for a safe tile. */
function markOn(board: Board, tile: TileId): string | undefined {
  const causes = [
    ...(isCavingIn(board, tile) ? [isCollapsing(board) ? 'collapse' : 'closing wall'] : []),
    ...threatsOn(board).flatMap(({ cause, tiles }) => (tiles.includes(tile) ? cause : [])),
    ...[groundHarmAt(board, tile) ?? []].flat(),
  ];
  return causes.length > 0 ? `marked by ${formatList(uniq(causes), 'and')}` : undefined;
}

function vitals(knowledge: DescentKnowledge): string {
  const { hearts, maxHearts } = playerOf(knowledge);
  const countdown = countdownOf(knowledge);
  const collapse =
    countdown &&
    (countdown.rounds > 0
      ? ` Collapse in ${plural(countdown.rounds, 'round')}.`
      : ' The floor is collapsing.');
  return `Hearts: ${hearts} of ${maxHearts}. Gold: ${knowledge.board.gold}.${collapse ?? ''}`;
}

/** As it would be typed: "north", "leap east". */
const wordsFor = (action: AimedAction): string =>
  `${action.verb === 'use' ? `${action.relic} ` : ''}${DIRECTION_NAMES[action.direction]}`;

function danger(knowledge: DescentKnowledge, detail: Detail): string[] {
  const { board, seat } = knowledge;
  const mark = markOn(board, playerOf(knowledge).at);
  if (!mark) return ['Here: safe.'];
  // Where getting clear is the whole puzzle, the ways to do it are told only when asked for.
  if (knowledge.world.single?.isEscape && detail !== 'full') return [`Danger: your tile is ${mark}.`];
  const escapes = escapesOf(board, seat).slice(0, LIMITS[detail].escapes);
  const ways = escapes.map((actions) => actions.map(wordsFor).join(' then '));
  return [`Danger: your tile is ${mark}.`, ...line('Safe', ways.length > 0 ? ways : ['none'])];
}

function dangerToCaptive({ board }: DescentKnowledge): string[] {
  const mark = board.goalPiece?.kind === 'captive' && markOn(board, board.goalPiece.at);
  return mark ? [`Warning: the captive is ${mark}.`] : [];
}

/** What a move one way would do. */
function outcomeOfMove(
  knowledge: DescentKnowledge,
  direction: Direction,
  shoves: readonly Forecast[],
): string {
  const { board } = knowledge;
  const me = playerOf(knowledge);
  const tile = me.at + OFFSET[direction];
  const shove = shoves.find((each) => each.direction === direction);
  if (shove) return `shove, ${shove.summary}`;
  const { kind, sticky } = terrainAt(board, tile);
  const foe = foeAt(board, tile);
  if (foe) return `${foe.kind}, which will not be shoved`;
  const friend = playerAt(board, tile);
  if (refusalOf(board, me, { verb: 'move', direction })) return friend?.name ?? kind;
  const prize =
    tile === board.key ? 'key' : tile === board.floor.exit ? 'exit' : board.coins.includes(tile) && 'gold';
  const parts = [
    friend?.name,
    prize,
    tile === board.floor.plate && 'plate',
    sticky && `${kind}, which ends your turn`,
    markOn(board, tile) ?? 'clear',
  ];
  return parts.filter(Boolean).join(', ');
}

function moves(knowledge: DescentKnowledge): string {
  const shoves = forecastsOf(knowledge);
  return DIRECTIONS.map(
    (direction) =>
      `${capitalise(DIRECTION_NAMES[direction])}: ${outcomeOfMove(knowledge, direction, shoves)}.`,
  ).join(' ');
}

function abilities(knowledge: DescentKnowledge, detail: Detail): string[] {
  const usables = usablesOf(knowledge);
  const readiness = (readyIn = 0): string => (readyIn > 0 ? `ready in ${plural(readyIn, 'round')}` : 'ready');
  if (detail !== 'full')
    return line(
      'Abilities',
      usables.map(({ label, readyIn }) => `${label} ${readiness(readyIn)}`),
    );
  return usables.flatMap(({ label, readyIn, aims }) => {
    const uses = (aims?.() ?? []).map(
      ({ direction, summary }) => `${DIRECTION_NAMES[direction]}, ${summary}`,
    );
    return line(capitalise(label), [readiness(readyIn), ...uses]);
  });
}

function foePhrase(knowledge: DescentKnowledge, foe: Foe): string {
  const { kind, at, asleep, stun, aim } = foe;
  const { name, heading } = foeThing(foe);
  const states = [
    FOES[kind].boss && plural(foe.hearts, 'heart'),
    asleep && 'asleep',
    stun > 0 && 'stunned',
    aim && (heading ? `aiming ${DIRECTION_NAMES[heading]}` : 'winding up'),
  ];
  return [`${name} ${whereIs(knowledge, at)}`, ...states].filter(Boolean).join(', ');
}

function foes(knowledge: DescentKnowledge, detail: Detail): string[] {
  const { at } = playerOf(knowledge);
  const all = foesByUrgency(knowledge);
  const near = all.filter(
    (foe) =>
      isPuzzle(knowledge.world.single) ||
      FOES[foe.kind].boss ||
      foe.hasKey ||
      gridDistance(foe.at, at) <= LIMITS[detail].foeRange,
  );
  const rest = all.length > near.length ? [`${all.length - near.length} far off`] : [];
  return line('Foes', [...near.map((foe) => foePhrase(knowledge, foe)), ...rest]);
}

const friends = (knowledge: DescentKnowledge): string[] =>
  line(
    'Party',
    knowledge.board.players
      .filter((player) => player !== playerOf(knowledge) && !player.retired)
      .map(
        ({ name, at, hearts, actions }) =>
          `${name} ${whereIs(knowledge, at)}, ${hearts === 0 ? 'fallen' : plural(hearts, 'heart')}${actions > 0 ? ', yet to act' : ''}`,
      ),
  );

/** A puzzle may turn on any tile, so if its room is small enough, all of it is said. */
const isWholeRoomSaid = ({ world, board }: DescentKnowledge): boolean =>
  isPuzzle(world.single) && tilesInside(board.floor).length <= MOST_TILES_SAID;

/** "Outer wall: 2 north; 1 east; 4 south; 6 west." */
function edges(knowledge: DescentKnowledge): string[] {
  if (!isWholeRoomSaid(knowledge)) return [];
  const { width, height } = knowledge.board.floor;
  const { x, y } = pointOf(playerOf(knowledge).at);
  return line('Outer wall', [`${y} north`, `${width - 1 - x} east`, `${height - 1 - y} south`, `${x} west`]);
}

/** The nearest kegs, arrivals and terrain. In the lair the kegs are the weapon, so they are always said. */
function ground(knowledge: DescentKnowledge, detail: Detail): string[] {
  const { board } = knowledge;
  const isLair = board.floor.goal === 'boss';
  const isWhole = isWholeRoomSaid(knowledge);
  const groundRange = isWhole ? TILE_COUNT : LIMITS[detail].groundRange;
  const ofAKind = isWhole ? TILE_COUNT : LIMITS[isLair ? 'full' : detail].ofAKind;
  const distanceOf = ({ at }: { at: TileId }): number => gridDistance(at, playerOf(knowledge).at);
  const kegs = board.kegs.map(({ at, lit }) => ({ at, name: lit ? 'lit keg' : 'keg' }));
  const terrain = tilesInside(board.floor)
    .map((at) => ({ at, name: terrainAt(board, at).kind }))
    .filter(({ name }) => name !== 'floor' && (isWhole || name !== 'wall'));
  const things = [
    ...kegs.filter((keg) => isLair || distanceOf(keg) <= groundRange),
    ...[...board.arrivals.map(({ at }) => ({ at, name: 'arrival' })), ...terrain].filter(
      (thing) => distanceOf(thing) <= groundRange,
    ),
  ];
  const kinds = Object.entries(groupBy(sortBy(things, [distanceOf]), ({ name }) => name));
  return line(
    'Near',
    kinds.map(
      ([name, each]) =>
        `${name} ${each
          .slice(0, ofAKind)
          .map(({ at }) => whereIs(knowledge, at))
          .join(' and ')}`,
    ),
  );
}

/** "Key: 14 steps: 3 east, 2 north, and on." */
function route(knowledge: DescentKnowledge, heading: string, goal: TileId, detail: Detail): string {
  const legs = legsTo(knowledge.board, playerOf(knowledge).at, goal);
  if (!legs?.length)
    return `${heading}: ${whereIs(knowledge, goal).slice(1, -1)}${legs ? '' : ', with no way on foot'}.`;
  const said = legs
    .slice(0, LIMITS[detail].legs)
    .map(({ direction, steps }) => `${steps} ${DIRECTION_NAMES[direction]}`);
  const more = legs.length > said.length ? ', and on' : '';
  return `${heading}: ${plural(
    sumBy(legs, ({ steps }) => steps),
    'step',
  )}: ${said.join(', ')}${more}.`;
}

/** The ways to what the floor's goal is about. The plate is given from the idol, which is what must go there. */
function goalRoutes(knowledge: DescentKnowledge, detail: Detail): string[] {
  const { board } = knowledge;
  const { key, floor, goalPiece } = board;
  const to = (heading: string, tile: TileId): string => route(knowledge, heading, tile, detail);
  const targets = goalOf(board).targets(board);
  switch (floor.goal) {
    case 'exit':
    case 'key': {
      const exit = floor.exit === null ? [] : [to(key === null ? 'Exit' : 'Locked exit', floor.exit)];
      return key === null ? exit : [to('Key', key), ...(detail === 'full' ? exit : [])];
    }
    case 'bearers':
      return nearestFirst(knowledge, targets)
        .slice(0, LIMITS[detail].ofAKind)
        .map((tile) => to('Keybearer', tile));
    case 'idol':
      return goalPiece && floor.plate !== null
        ? [
            to('Idol', goalPiece.at),
            `Plate: ${bearing(pointOf(goalPiece.at), pointOf(floor.plate))} of the idol.`,
          ]
        : [];
    case 'captive':
      return goalPiece ? [`${to('Captive', goalPiece.at)} ${plural(goalPiece.hearts, 'heart')}.`] : [];
    case 'boss':
      return targets.map((tile) => to('Boss', tile));
    case 'kill':
      return [];
  }
}

const nearestFirst = ({ board, seat }: DescentKnowledge, tiles: readonly TileId[]): TileId[] => {
  const { at } = itemAt(board.players, seat);
  return tiles.toSorted((one, other) => stepsBetween(board, at, one) - stepsBetween(board, at, other));
};

function routes(knowledge: DescentKnowledge, detail: Detail): string[] {
  const { board } = knowledge;
  const coins = nearestFirst(knowledge, board.coins).slice(
    0,
    { status: 0, brief: 1, full: TILE_COUNT }[detail],
  );
  return [
    // The route to a key or an exit says all that there is to do.
    ...(board.floor.exit === null || knowledge.world.single ? [`Goal: ${objectiveOf(knowledge)}.`] : []),
    ...goalRoutes(knowledge, detail),
    ...coins.map((tile) => route(knowledge, 'Coin', tile, detail)),
  ];
}

function scoreLine(knowledge: DescentKnowledge): string[] {
  const { streak, deepPoints } = knowledge;
  const stake = deepPoints > 0 ? ` At stake: ${formatNumber(deepPoints)}.` : '';
  return isInRun(knowledge)
    ? [`Score: ${formatNumber(scoreOf(knowledge))}. Streak: times ${streak}.${stake}`]
    : [];
}

/** What the panel shows of the stakes. Only the fullest detail has their rules. */
function stakes(knowledge: DescentKnowledge, detail: Detail): string[] {
  const { board, boss } = knowledge;
  if (detail === 'status' || !isInRun(knowledge)) return [];
  const isFull = detail === 'full';
  const ruled = (text: string, rule: string): string => (isFull ? `${text} ${rule}` : text);
  const [feat, prize, twist] = [featOn(board), prizeOn(board), twistAt(knowledge)];
  return [
    ...(feat ? [ruled(`Feat: ${feat.name}, ${feat.state}.`, feat.rule)] : []),
    ...(twist ? [ruled(`Twist: ${twist.name}.`, twist.rule)] : []),
    ...cursesTaken(knowledge, board.floor.curses).map((id) =>
      ruled(`Curse: ${CURSES[id].name}.`, CURSES[id].rule),
    ),
    ...(isFull && prize ? [`Prize: ${prizeName(prize)}.`] : []),
    ...(isFull && zoneOf(knowledge) === 'floors' ? [ruled(`Below: the ${boss}.`, FOES[boss].rule)] : []),
    ...scoreLine(knowledge),
  ];
}

const factInWords = ({ label, text, rule }: Fact): string =>
  `${label}: ${text}.${rule ? ` ${rule.text}` : ''}`;

/** Starts with what to type: "BUY heal: 2 gold. Win back one lost heart." */
function offerLine({ command, label, note, about, price, refusal }: Offer): string {
  const terms = [price === undefined ? label : `${price} gold`, refusal].filter(Boolean).join(', ');
  const words = typeof about === 'string' ? about : about.map(factInWords).join(' ');
  return `${command}: ${terms}. ${words}${note ? ` ${capitalise(note)}.` : ''}`;
}

function shrineLines(
  knowledge: DescentKnowledge,
  { earnings, about, offers }: Choice,
  detail: Detail,
): string[] {
  const paid = detail !== 'status' && earnings.length > 0 ? [`Paid: ${textOf(earnings)}.`] : [];
  return [vitals(knowledge), ...paid, ...scoreLine(knowledge), about, ...offers.map(offerLine)];
}

export function describe(knowledge: DescentKnowledge, detail: Detail): string[] {
  const choice = shrineChoice(knowledge);
  if (choice) return shrineLines(knowledge, choice, detail);
  const { actions, retired } = playerOf(knowledge);
  if (retired) return ['You have left the dungeon.'];
  const place = `Place: ${roomName(knowledge)}, ${levelLabel(knowledge).toLowerCase().replace('/', ' of ')}. ${plural(actions, 'action')} left.`;
  return [
    ...danger(knowledge, detail),
    ...dangerToCaptive(knowledge),
    ...(actions > 0 ? [moves(knowledge)] : []),
    ...foes(knowledge, detail),
    ...friends(knowledge),
    ...ground(knowledge, detail),
    ...edges(knowledge),
    ...routes(knowledge, detail),
    ...abilities(knowledge, detail),
    vitals(knowledge),
    ...stakes(knowledge, detail),
    ...(detail === 'full' ? [place] : []),
  ];
}
