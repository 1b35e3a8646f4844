// The descent's figures, objects and ground, as things to draw and explain.
import { memoize } from 'es-toolkit';
import { playerHue } from '../../../engine/art.ts';
import type { Thing } from '../../../engine/view.ts';
import type { Seat } from '../../../engine/viewer.ts';
import { COINS, GOLDEN_KEY, OPEN_GATE, SHUT_GATE } from '../../../grid/sprites.ts';
import { itemAt } from '../../../util/lists.ts';
import { POUND } from '../content/attacks.ts';
import { FOES } from '../content/foes.ts';
import { RELICS } from '../content/relics.ts';
import { FOE_KINDS, type Foe, type FoeKind, type Keg, RELIC_IDS } from '../rules/board.ts';
import { KEG, TERRAIN, type TerrainKind } from '../rules/terrain.ts';
import type { DescentKnowledge } from './knowledge.ts';
import { FALLEN, KEG_SPRITE, LIT_KEG_SPRITE, UNARMED_HERO } from './sprites.ts';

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
  rule: 'Opens the exit, and wakes the whole floor.',
};
export const EXIT: Thing = {
  role: 'goal',
  symbol: 'E',
  name: 'exit',
  hue: 'yellow',
  sprite: OPEN_GATE,
  rule: 'Step in with the key, and the floor is over.',
};
export const LOCKED_EXIT: Thing = { ...EXIT, role: 'locked', state: 'locked', sprite: SHUT_GATE };

export const foeOfKind: (kind: FoeKind) => Thing = memoize(
  (kind: FoeKind): Thing => ({
    role: 'foe',
    symbol: FOES[kind].symbol,
    name: kind,
    hue: FOES[kind].hue,
    sprite: FOES[kind].sprite,
    rule: FOES[kind].rule,
  }),
);

function makeFoeThing({ kind, asleep, stun, aim, hearts }: Foe): Thing {
  const thing = { ...foeOfKind(kind), hearts: FOES[kind].boss || hearts > 1 ? hearts : undefined };
  if (asleep) return { ...thing, state: 'asleep', pose: 'asleep' };
  if (stun > 0) return { ...thing, state: 'stunned', pose: 'stunned' };
  if (!aim) return thing;
  return FOES[kind].attack === POUND ? { ...thing, pose: 'primed' } : { ...thing, heading: aim };
}

/** Foes that look alike share a thing from one view to the next, so that the screen's caches know it. */
export const foeThing: (foe: Foe) => Thing = memoize(makeFoeThing, {
  getCacheKey: ({ kind, asleep, stun, aim, hearts }) => `${kind} ${asleep} ${stun > 0} ${aim} ${hearts}`,
});

const UNLIT_KEG: Thing = { role: 'gear', name: 'keg', ...KEG, hue: 'brown', sprite: KEG_SPRITE };
const LIT_KEG: Thing = { ...UNLIT_KEG, sprite: LIT_KEG_SPRITE, state: 'lit', pose: 'primed' };

export const kegThing = ({ lit }: Pick<Keg, 'lit'>): Thing => (lit ? LIT_KEG : UNLIT_KEG);

const terrainThing = (kind: TerrainKind): Thing => ({
  role: 'gear',
  symbol: TERRAIN[kind].symbol,
  name: kind,
  rule: TERRAIN[kind].rule,
});

export function tokenFor({ board, seat: own, isSpectator }: DescentKnowledge, seat: Seat): Thing {
  const { name, hearts } = itemAt(board.players, seat);
  const isYou = seat === own && !isSpectator;
  const symbol = board.players.length > 1 ? `P${seat + 1}` : 'P';
  return {
    role: isYou ? 'you' : 'ally',
    symbol,
    name: isYou ? 'you' : name,
    hue: playerHue(seat),
    sprite: hearts === 0 ? FALLEN : UNARMED_HERO,
    pose: hearts === 0 ? 'fallen' : undefined,
    state: hearts === 0 ? 'fallen' : undefined,
  };
}

/** The kinds of thing on a floor, for the map's legend. */
export function legendOf({ board: { foes, kegs, coins, key, floor } }: DescentKnowledge): Thing[] {
  return [
    ...(kegs.length > 0 ? [kegThing({ lit: false })] : []),
    ...FOE_KINDS.filter((kind) => foes.some((foe) => foe.kind === kind)).map(foeOfKind),
    ...(key === null ? [] : [KEY]),
    ...(floor.exit === null ? [] : [key === null ? EXIT : LOCKED_EXIT]),
    ...(coins.length > 0 ? [COIN] : []),
  ];
}

export const glossary: readonly Thing[] = [
  ...FOE_KINDS.map(foeOfKind),
  ...Object.values(TERRAIN).flatMap(({ kind }) => (kind === 'floor' ? [] : terrainThing(kind))),
  kegThing({ lit: false }),
  COIN,
  KEY,
  EXIT,
  ...RELIC_IDS.map((name): Thing => ({ role: 'gear', symbol: '*', name, rule: RELICS[name].rule })),
];
