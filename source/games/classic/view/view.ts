// All that a screen shows of a classic game: the scene, and the status around it.

import { range, uniqBy } from 'es-toolkit';
import type { Point } from '../../../engine/space.ts';
import { USUAL_STATUS } from '../../../engine/usual-status.ts';
import type { DefaultAction, PartyMember, Sighting, Thing, View } from '../../../engine/view.ts';
import { manhattan, tileKey } from '../../../grid/geometry.ts';
import { listInView, type PlacedThing } from '../../../grid/sightings.ts';
import { TILE_DESCRIBER } from '../../../grid/surroundings.ts';
import { plural } from '../../../util/text.ts';
import { SIGHT_RADIUS } from '../rules/sight.ts';
import { activeHumans, GOLD } from '../rules/state.ts';
import {
  type ClassicKnowledge,
  canEscape,
  closeBot,
  hasEnoughGold,
  isRecent,
  isSoundAsleep,
  isVisible,
  type KnownBot,
  type PublicKnowledge,
  underfoot,
} from './knowledge.ts';
import { sleepNote } from './narration.ts';
import { sceneOf } from './scene.ts';
import {
  botKindThing,
  botThing,
  COIN,
  exitThing,
  GUIDE,
  lastSeenThing,
  playerThing,
  VILLAIN,
} from './things.ts';

/** With the whole map in view, only a bot this near is worth a warning. */
const WARNING_DISTANCE = 4;

export function view(knowledge: ClassicKnowledge): View {
  const { gold, win } = knowledge;
  const threats = threatsTo(knowledge).filter((bot) => !isSoundAsleep(bot, knowledge.turns));
  const explorers = knowledge.humans.map(({ name, retired }, seat) => ({
    name,
    token: playerThing(knowledge, seat),
    note: retired ? 'left' : '',
  }));
  return {
    title: 'Dungeon of Doom',
    scene: sceneOf(knowledge),
    status: USUAL_STATUS,
    describer: TILE_DESCRIBER,
    guide: GUIDE,
    setup: knowledge.mapName,
    legend: legendOf(knowledge),
    inView: inViewOf(knowledge),
    usables: [],
    seat: knowledge.seat,
    room: knowledge.mapName,
    inventory: gold > 0 ? [plural(gold, 'gold coin')] : [],
    score: { label: 'Gold', have: gold, need: win },
    party: partyOf(explorers, botKindThing(knowledge), knowledge),
    objective: objectiveFor(knowledge),
    caption: [],
    warning: warningFor(threats),
    threats: threats.length,
    inDanger: closeBot(knowledge) !== undefined,
    action: actionFor(knowledge),
    tip: knowledge.sight === 'look' ? 'look' : undefined,
  };
}

/** The list is by seat, so it runs on through the bots as far as the last villain. */
export function partyOf(
  explorers: readonly PartyMember[],
  bot: Thing,
  { villains, turns }: PublicKnowledge,
): PartyMember[] {
  const size = Math.max(explorers.length, ...villains.map(({ seat }) => seat + 1));
  const hunters = range(explorers.length, size).map((seat) => {
    const villain = villains.find((each) => each.seat === seat);
    return villain
      ? { name: villain.name, token: VILLAIN, note: sleepNote(turns) ?? 'villain' }
      : { name: bot.name, token: bot, note: '' };
  });
  return [...explorers, ...hunters];
}

function legendOf(knowledge: ClassicKnowledge): Thing[] {
  const kind = knowledge.villains.length > 0 ? VILLAIN : botKindThing(knowledge);
  const bot = knowledge.sight === 'look' ? lastSeenThing(kind) : kind;
  return [playerThing(knowledge, knowledge.seat), bot, COIN, exitThing(knowledge)];
}

function threatsTo({ sight, bots, at }: ClassicKnowledge): KnownBot[] {
  switch (sight) {
    case 'live':
      return bots.filter(isVisible);
    case 'look':
      return bots.filter(isRecent);
    case 'all':
      return bots.filter((bot) => manhattan(bot.at, at) <= WARNING_DISTANCE);
  }
}

function warningFor(threats: readonly KnownBot[]): string | undefined {
  if (threats.length > 1) return `${threats.length} bots are near!`;
  return threats[0] && `A ${threats[0].isVillain ? 'villain' : 'bot'} is near!`;
}

function objectiveFor(knowledge: ClassicKnowledge): string {
  const { gold, win } = knowledge;
  if (hasEnoughGold(knowledge)) return 'Get to an exit';
  return gold > 0 ? `Find ${win - gold} more gold` : `Find ${win} gold`;
}

function actionFor(knowledge: ClassicKnowledge): DefaultAction {
  if (underfoot(knowledge) === GOLD) return { command: 'PICKUP', label: 'pick up', urgent: true };
  if (canEscape(knowledge)) return { command: 'QUIT', label: 'escape', urgent: true };
  return { command: 'WAIT', label: 'wait', urgent: false };
}

/** With the whole map in sight, gold and exits are listed only this many tiles each way: the map may be vast. */
const LISTED_RADIUS = 8;

/** The gold and exits within so many tiles each way of any of these points. */
function objectsAround(knowledge: ClassicKnowledge, eyes: readonly Point[], radius: number): PlacedThing[] {
  const landmarks = eyes.flatMap((eye) => knowledge.landmarksNear(eye, radius));
  return uniqBy(landmarks, ({ x, y }) => tileKey(x, y)).map((at) => ({
    at,
    thing: knowledge.tileAt(at.x, at.y) === GOLD ? COIN : exitThing(knowledge),
  }));
}

function inViewOf(knowledge: ClassicKnowledge): Sighting[] {
  const { sight, humans, at } = knowledge;
  // Between one LOOK and the next, all that the map shows is remembered.
  if (sight === 'look') return [];
  const bots = knowledge.bots
    .filter(isVisible)
    .map((bot) => ({ at: bot.at, thing: botThing(knowledge, bot) }));
  const allies = humans.flatMap((human, seat) =>
    seat === knowledge.seat || human.retired ? [] : { at: human.at, thing: playerThing(knowledge, seat) },
  );
  const eyes = activeHumans(knowledge).map((human) => human.at);
  const objects =
    sight === 'all'
      ? objectsAround(knowledge, [at], LISTED_RADIUS)
      : objectsAround(knowledge, eyes, SIGHT_RADIUS);
  return listInView(at, [...bots, ...allies, ...objects]);
}
