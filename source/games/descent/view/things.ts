// The descent's figures, objects and ground, as things to draw and explain.
import { type Hue, playerHue } from '../../../engine/art.ts';
import type { Thing } from '../../../engine/view.ts';
import type { Seat } from '../../../engine/viewer.ts';
import { itemAt } from '../../../util/lists.ts';
import { FOE_KINDS, FOES, type FoeKind } from '../content/foes.ts';
import { RELIC_IDS, RELICS } from '../content/relics.ts';
import { KEG, TERRAIN, type TerrainKind } from '../content/terrain.ts';
import type { Foe, Keg } from '../rules/state.ts';
import type { DescentKnowledge } from './knowledge.ts';

const FOE_HUES: Readonly<Record<FoeKind, Hue>> = {
  zombie: 'green',
  archer: 'yellow',
  charger: 'orange',
  hound: 'red',
  bomber: 'pink',
  ghost: 'white',
  brute: 'brown',
  thief: 'teal',
  spider: 'violet',
  knight: 'grey',
  summoner: 'blue',
  dragon: 'red',
};

export const COIN: Thing = {
  role: 'treasure',
  symbol: '$',
  name: 'gold',
  rule: 'Buys relics and hearts at the shrine.',
};
export const KEY: Thing = {
  role: 'goal',
  symbol: 'K',
  name: 'key',
  rule: 'Opens the exit, and wakes the whole floor.',
};
export const EXIT: Thing = {
  role: 'goal',
  symbol: 'E',
  name: 'exit',
  rule: 'Step in with the key, and the floor is over.',
};
export const LOCKED_EXIT: Thing = { ...EXIT, role: 'locked', state: 'locked' };

const foeOfKind = (kind: FoeKind): Thing => ({
  role: 'foe',
  symbol: FOES[kind].symbol,
  name: kind,
  hue: FOE_HUES[kind],
  rule: FOES[kind].rule,
});

export function foeThing({ kind, asleep, stun }: Foe): Thing {
  if (asleep) return { ...foeOfKind(kind), state: 'asleep' };
  return stun > 0 ? { ...foeOfKind(kind), state: 'stunned' } : foeOfKind(kind);
}

export const kegThing = ({ lit }: Pick<Keg, 'lit'>): Thing => ({
  role: 'gear',
  name: 'keg',
  ...KEG,
  hue: 'brown',
  state: lit ? 'lit' : undefined,
});

export const terrainThing = (kind: TerrainKind): Thing => ({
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
    state: hearts === 0 ? 'fallen' : undefined,
  };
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
