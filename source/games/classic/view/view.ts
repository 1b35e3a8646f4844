// All that a screen shows of a classic game: the scene, and the status around it.
import type { DefaultAction, Thing, View } from '../../../engine/view.ts';
import { manhattan } from '../../../grid/geometry.ts';
import { plural } from '../../../util/text.ts';
import { GOLD } from '../rules/tiles.ts';
import { inViewOf } from './in-view.ts';
import {
  type ClassicKnowledge,
  canEscape,
  closeBot,
  hasEnoughGold,
  isRecent,
  isVisible,
  type KnownBot,
  underfoot,
} from './knowledge.ts';
import { sceneOf } from './scene.ts';
import { botKindThing, COIN, exitThing, lastSeenThing, playerThing } from './things.ts';

/** With the whole map in view, only a bot this near is worth a warning. */
const WARNING_DISTANCE = 4;

export function view(knowledge: ClassicKnowledge): View {
  const { gold, win } = knowledge;
  const threats = threatsTo(knowledge).length;
  return {
    title: 'Dungeon of Doom',
    scene: sceneOf(knowledge),
    legend: legendOf(knowledge),
    inView: inViewOf(knowledge),
    usables: [],
    seat: knowledge.seat,
    room: knowledge.mapName,
    inventory: gold > 0 ? [plural(gold, 'gold coin')] : [],
    score: { label: 'Gold', have: gold, need: win },
    party: knowledge.humans.map(({ name }, seat) => ({
      name,
      token: playerThing(knowledge, seat),
      note: '',
    })),
    objective: objectiveFor(knowledge),
    caption: [],
    warning: warningFor(threats),
    threats,
    inDanger: closeBot(knowledge) !== undefined,
    action: actionFor(knowledge),
    tip: knowledge.sight === 'look' ? 'look' : undefined,
  };
}

function legendOf(knowledge: ClassicKnowledge): Thing[] {
  const bot = knowledge.sight === 'look' ? lastSeenThing(knowledge) : botKindThing(knowledge);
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

function warningFor(threats: number): string | undefined {
  if (threats === 0) return undefined;
  return threats === 1 ? 'A bot is near!' : `${threats} bots are near!`;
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
