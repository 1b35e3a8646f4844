// All that a villain's screen shows.

import { range } from 'es-toolkit';
import { playerHue, playerLook } from '../../../engine/art.ts';
import { EMPTY_VIEW } from '../../../engine/usual-status.ts';
import type { Guide, PartyMember, Thing, TileScene, View } from '../../../engine/view.ts';
import type { Seat } from '../../../engine/viewer.ts';
import { listInView, type PlacedThing } from '../../../grid/sightings.ts';
import { HERO } from '../../../grid/sprites.ts';
import { TILE_DESCRIBER } from '../../../grid/surroundings.ts';
import { itemAt } from '../../../util/lists.ts';
import { SIGHT_RADIUS, tilesInSight } from '../rules/sight.ts';
import { BOT_SYMBOL, EXIT, GOLD, HUMAN_SYMBOL, WALL } from '../rules/state.ts';
import { isSleepTurn, SLEEP_RULE, turnsUntilWaking } from '../rules/turns.ts';
import { drawScene, torchlight } from '../view/scene.ts';
import { ANY_EXIT, BOTS, COIN, sleeping, VILLAIN } from '../view/things.ts';
import type { VillainKnowledge } from './knowledge.ts';

const EXPLORER: Thing = {
  role: 'foe',
  symbol: HUMAN_SYMBOL,
  name: 'explorer',
  hue: playerHue(0),
  sprite: HERO,
  rule: 'As fast as you, but must stop to pick up gold. Step on one to win.',
};
const TRAIL: Thing = { ...EXPLORER, role: 'trace', symbol: `${HUMAN_SYMBOL}?`, state: 'last seen' };
const BAIT: Thing = { ...COIN, rule: 'Explorers must come for it, and stand still to take it.' };
const WAY_OUT: Thing = { ...ANY_EXIT, rule: 'An explorer with enough gold escapes by it.' };
const YOU: Thing = {
  ...VILLAIN,
  role: 'you',
  name: 'you',
  rule: `One step a turn, and a rest every sixth turn. ${SLEEP_RULE}`,
};
const OBJECTS: Readonly<Record<string, Thing>> = { [GOLD]: BAIT, [EXIT]: WAY_OUT };

function thingIn(
  { seat: own, explorers, villains, botKind, movesLeft, isAsleep, outcome }: VillainKnowledge,
  seat: Seat,
): Thing {
  if (seat === own && isAsleep) return sleeping(YOU);
  if (seat === own)
    return movesLeft === 0 && !outcome
      ? { ...YOU, symbol: `${BOT_SYMBOL}z`, state: 'resting', isResting: true }
      : YOU;
  if (seat >= explorers.length) {
    const villain = villains.find((each) => each.seat === seat);
    const thing = villain ? { ...VILLAIN, name: villain.name } : BOTS[botKind];
    return { ...thing, role: 'ally', rule: 'Hunts with you. Its catch is your win.' };
  }
  if (explorers.length === 1) return EXPLORER;
  const { name } = itemAt(explorers, seat);
  return { ...EXPLORER, ...playerLook(seat, explorers.length), state: name };
}

const othersInSight = (knowledge: VillainKnowledge): PlacedThing[] =>
  [...knowledge.prey, ...knowledge.pack].map(({ seat, at }) => ({ at, thing: thingIn(knowledge, seat) }));

function sceneOf(knowledge: VillainKnowledge): TileScene {
  const { at, seat, trail, eyes } = knowledge;
  const traces = trail ? [{ at: trail, thing: TRAIL }] : [];
  const scene = drawScene(knowledge, {
    focus: at,
    figures: [...traces, ...othersInSight(knowledge), { at, thing: thingIn(knowledge, seat) }],
    objects: OBJECTS,
    lightAt: (x, y) => Math.min(1, torchlight(eyes, x, y)),
  });
  return { ...scene, sightRadius: SIGHT_RADIUS, attacks: [] };
}

function restNote({ movesLeft, turnsTaken, outcome }: VillainKnowledge): string {
  if (outcome) return '';
  if (isSleepTurn(turnsTaken)) return `wake in ${turnsUntilWaking(turnsTaken)}`;
  if (isSleepTurn(turnsTaken + movesLeft)) return `sleep in ${movesLeft}`;
  return movesLeft === 0 ? 'resting' : `rest in ${movesLeft}`;
}

function memberIn(knowledge: VillainKnowledge, seat: Seat): PartyMember {
  const token = thingIn(knowledge, seat);
  const explorer = knowledge.explorers[seat];
  if (explorer) return { name: explorer.name, token, note: explorer.retired ? 'left' : '' };
  const name = knowledge.villains.find((each) => each.seat === seat)?.name ?? token.name;
  return { name, token, note: seat === knowledge.seat ? restNote(knowledge) : '' };
}

function objectiveFor({ prey, trail, movesLeft, isAsleep }: VillainKnowledge): string {
  if (isAsleep) return 'Sleep';
  if (movesLeft === 0) return 'Rest for a turn';
  const search = trail ? 'Follow the trail' : 'Find an explorer';
  const aim = prey.length > 0 ? 'Catch the explorer' : search;
  return movesLeft === 1 ? `${aim}; a rest is next` : aim;
}

export function view(knowledge: VillainKnowledge): View {
  const { seat, at, villains, hasCaught } = knowledge;
  const objects = tilesInSight(at).flatMap((tile) => {
    const thing = OBJECTS[knowledge.tileAt(tile.x, tile.y) ?? WALL];
    return thing ? { at: tile, thing } : [];
  });
  const lastSeat = Math.max(seat, ...villains.map((villain) => villain.seat));
  return {
    ...EMPTY_VIEW,
    describer: TILE_DESCRIBER,
    guide: GUIDE,
    setup: knowledge.mapName,
    title: 'The Hunt',
    scene: sceneOf(knowledge),
    legend: [YOU, EXPLORER, BAIT, WAY_OUT],
    inView: listInView(at, [...othersInSight(knowledge), ...objects]),
    seat,
    room: knowledge.mapName,
    score: { label: 'Caught', have: hasCaught ? 1 : 0, need: 1 },
    party: range(lastSeat + 1).map((each) => memberIn(knowledge, each)),
    objective: objectiveFor(knowledge),
    action: { command: 'WAIT', label: 'lie in wait', urgent: false },
  };
}

export const GUIDE: Guide = {
  goal: `Step on an explorer before they escape with the gold. You see two tiles each way, and rest every sixth turn. ${SLEEP_RULE}`,
  glossary: [EXPLORER, BAIT, WAY_OUT],
};
