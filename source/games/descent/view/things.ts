// The descent's figures, objects and ground, as things to draw and explain.

import { memoize } from 'es-toolkit';
import { playerLook } from '../../../engine/art.ts';
import type { Guide, Thing } from '../../../engine/view.ts';
import type { Seat } from '../../../engine/viewer.ts';
import { COINS, GOLDEN_KEY, OPEN_GATE, SHUT_GATE } from '../../../grid/sprites.ts';
import { itemAt } from '../../../util/lists.ts';
import { plural } from '../../../util/text.ts';
import { POUND, STAMP } from '../content/attacks.ts';
import { FOES } from '../content/foes.ts';
import { GOALS } from '../content/goals.ts';
import { RELIC_ICONS } from '../content/relic-icons.ts';
import { RELICS } from '../content/relics.ts';
import { CURSES, FEATS } from '../content/rewards.ts';
import { TWISTS } from '../content/twists.ts';
import { SYMBOLS } from '../maps/drawn.ts';
import { MOST_STREAK } from '../play/progress.ts';
import type { GoalPiece } from '../rules/board.ts';
import { FOE_KINDS, type Foe, type FoeKind, type Keg, RELIC_IDS, type RelicId } from '../rules/board.ts';
import { KEG, TERRAIN, type TerrainKind } from '../rules/terrain.ts';
import type { DescentKnowledge } from './knowledge.ts';
import {
  CAPTIVE_SPRITE,
  FALLEN,
  IDOL_SPRITE,
  KEG_SPRITE,
  LIT_KEG_SPRITE,
  PLATE_SPRITE,
  UNARMED_HERO,
} from './sprites.ts';

export const COIN: Thing = {
  role: 'treasure',
  symbol: '$',
  name: 'gold',
  sprite: COINS,
  rule: 'Buys relics and hearts. Its clink calls more foes.',
};
export const KEY: Thing = {
  role: 'goal',
  symbol: 'K',
  name: 'key',
  hue: 'yellow',
  sprite: GOLDEN_KEY,
  rule: 'Opens the exit, and calls more foes.',
};
export const EXIT: Thing = {
  role: 'goal',
  symbol: 'E',
  name: 'exit',
  hue: 'yellow',
  sprite: OPEN_GATE,
  rule: 'Step in once it is open, and the floor is over.',
};
export const LOCKED_EXIT: Thing = { ...EXIT, role: 'locked', state: 'locked', sprite: SHUT_GATE };

export const PLATE: Thing = {
  role: 'goal',
  symbol: SYMBOLS.plate,
  name: 'plate',
  hue: 'yellow',
  sprite: PLATE_SPRITE,
  rule: 'Shove the idol onto it, and the floor is over.',
};

const GOAL_PIECES: Readonly<Record<GoalPiece['kind'], Thing>> = {
  idol: {
    role: 'goal',
    symbol: SYMBOLS.idol,
    name: 'idol',
    hue: 'yellow',
    sprite: IDOL_SPRITE,
    badge: { text: SYMBOLS.idol, hue: 'white' },
    rule: GOALS.idol.rule,
  },
  captive: {
    role: 'goal',
    symbol: SYMBOLS.captive,
    name: 'captive',
    hue: 'white',
    sprite: CAPTIVE_SPRITE,
    rule: GOALS.captive.rule,
  },
};

export const pieceThing = ({ kind, hearts }: GoalPiece): Thing =>
  kind === 'captive'
    ? {
        ...GOAL_PIECES.captive,
        state: plural(hearts, 'heart'),
        badge: { text: `♥${hearts}`, hue: 'pink', hearts },
      }
    : GOAL_PIECES[kind];

const KEY_BADGE = { text: SYMBOLS.key, hue: 'yellow', isKey: true } as const;
const KEYBEARER: Thing = {
  role: 'foe',
  symbol: KEY_BADGE.text,
  name: 'keybearer',
  hue: KEY_BADGE.hue,
  icon: GOLDEN_KEY.fine,
  rule: GOALS.bearers.rule,
};

export const foeOfKind: (kind: FoeKind) => Thing = memoize(
  (kind: FoeKind): Thing => ({
    role: 'foe',
    symbol: FOES[kind].symbol,
    name: kind,
    hue: FOES[kind].hue,
    sprite: FOES[kind].sprite,
    rule: FOES[kind].rule,
    ignoresBlows: FOES[kind].boss === 'slams',
  }),
);

function makeFoeThing({ kind, asleep, stun, aim, hearts, hasKey }: Foe): Thing {
  const thing = {
    ...foeOfKind(kind),
    hearts: FOES[kind].boss || hearts > 1 ? hearts : undefined,
    ...(hasKey && { name: `${kind} keybearer`, badge: KEY_BADGE }),
  };
  if (asleep) return { ...thing, state: 'asleep', pose: 'asleep' };
  if (stun > 0) return { ...thing, state: 'stunned', pose: 'stunned' };
  if (!aim) return thing;
  const strikesAllRound = FOES[kind].attack === POUND || FOES[kind].attack === STAMP;
  return strikesAllRound ? { ...thing, pose: 'primed' } : { ...thing, heading: aim };
}

/** Foes that look alike share a thing from one view to the next, so that the screen's caches know it. */
export const foeThing: (foe: Foe) => Thing = memoize(makeFoeThing, {
  getCacheKey: ({ kind, asleep, stun, aim, hearts, hasKey }) =>
    `${kind} ${asleep} ${stun > 0} ${aim} ${hearts} ${hasKey}`,
});

const UNLIT_KEG: Thing = { role: 'gear', name: 'keg', ...KEG, hue: 'brown', sprite: KEG_SPRITE };
const LIT_KEG: Thing = { ...UNLIT_KEG, sprite: LIT_KEG_SPRITE, state: 'lit', pose: 'primed' };

export const kegThing = ({ lit }: Pick<Keg, 'lit'>): Thing => (lit ? LIT_KEG : UNLIT_KEG);

const terrainThing = (kind: TerrainKind): Thing => ({
  role: 'gear',
  symbol: TERRAIN[kind].symbol,
  name: kind,
  terrain: kind,
  rule: TERRAIN[kind].rule,
});

export const relicThing = (name: RelicId): Thing => ({
  role: 'gear',
  symbol: '*',
  name,
  icon: RELIC_ICONS[name],
  rule: RELICS[name].rule,
});

export function tokenFor({ board, seat: own, isSpectator }: DescentKnowledge, seat: Seat): Thing {
  const { name, hearts } = itemAt(board.players, seat);
  const isYou = seat === own && !isSpectator;
  return {
    role: isYou ? 'you' : 'ally',
    name: isYou ? 'you' : name,
    ...playerLook(seat, board.players.length),
    sprite: hearts === 0 ? FALLEN : UNARMED_HERO,
    pose: hearts === 0 ? 'fallen' : undefined,
    state: hearts === 0 ? 'fallen' : undefined,
  };
}

/** The kinds of thing on a floor, for the map's legend. */
export function legendOf(knowledge: DescentKnowledge): Thing[] {
  const { foes, kegs, coins, key, floor, goalPiece } = knowledge.board;
  return [
    tokenFor(knowledge, knowledge.seat),
    ...(goalPiece ? [GOAL_PIECES[goalPiece.kind]] : []),
    ...(floor.plate === null ? [] : [PLATE]),
    ...(floor.goal === 'bearers' ? [KEYBEARER] : []),
    ...(kegs.length > 0 ? [kegThing({ lit: false })] : []),
    ...FOE_KINDS.filter((kind) => foes.some((foe) => foe.kind === kind)).map(foeOfKind),
    ...(key === null ? [] : [KEY]),
    ...(floor.exit === null ? [] : [key === null ? EXIT : LOCKED_EXIT]),
    ...(coins.length > 0 ? [COIN] : []),
  ];
}

/** Entries for what has a name and a rule, but no place on the map. */
const terms = (heading: string, rows: readonly { name: string; rule: string }[]): Thing[] =>
  rows.map(({ name, rule }) => ({
    role: 'gear',
    symbol: ' ',
    name: name.toLowerCase(),
    rule: `${heading}: ${rule}`,
  }));

export const glossary: readonly Thing[] = [
  ...FOE_KINDS.map(foeOfKind),
  KEYBEARER,
  ...Object.values(TERRAIN).flatMap(({ kind }) => (kind === 'floor' ? [] : terrainThing(kind))),
  kegThing({ lit: false }),
  COIN,
  KEY,
  EXIT,
  GOAL_PIECES.idol,
  PLATE,
  GOAL_PIECES.captive,
  ...RELIC_IDS.map(relicThing),
  ...terms('Goal', Object.values(GOALS)),
  ...terms('Feat', Object.values(FEATS)),
  ...terms('Curse', Object.values(CURSES)),
  ...terms('Twist', Object.values(TWISTS)),
  ...terms('Score', [
    {
      name: 'streak',
      rule: `Multiplies a floor's points. Each unhurt floor raises it, up to ${MOST_STREAK}, and a hit ends it.`,
    },
    { name: 'at stake', rule: 'The points of the Deep, which you keep only by going home alive.' },
  ]),
];

export const GUIDE: Guide = {
  goal: 'Meet the goal of each floor, down to the boss in its lair. You have two actions a turn. Only marked tiles can hurt you. Walk into a foe to shove it.',
  glossary,
};
