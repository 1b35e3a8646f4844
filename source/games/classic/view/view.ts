// All that a screen shows of a classic game: the scene, and the status around it.
import { range } from 'es-toolkit';
import type { DefaultAction, PartyMember, Thing, View } from '../../../engine/view.ts';
import { manhattan } from '../../../grid/geometry.ts';
import { plural } from '../../../util/text.ts';
import { GOLD } from '../rules/state.ts';
import { inViewOf } from './in-view.ts';
import {
  type ClassicKnowledge,
  canEscape,
  closeBot,
  hasEnoughGold,
  isRecent,
  isSoundAsleep,
  isVisible,
  type KnownBot,
  underfoot,
} from './knowledge.ts';
import { sleepNote } from './narration.ts';
import { sceneOf } from './scene.ts';
import { botKindThing, COIN, exitThing, lastSeenThing, playerThing, VILLAIN } from './things.ts';

/** With the whole map in view, only a bot this near is worth a warning. */
const WARNING_DISTANCE = 4;

export function view(knowledge: ClassicKnowledge): View {
  const { gold, win } = knowledge;
  const threats = threatsTo(knowledge).filter((bot) => !isSoundAsleep(bot, knowledge.turns));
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
    party: partyOf(knowledge),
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
function partyOf(knowledge: ClassicKnowledge): PartyMember[] {
  const { humans, villains } = knowledge;
  const size = Math.max(humans.length, ...villains.map(({ seat }) => seat + 1));
  return range(size).map((seat) => {
    const human = humans[seat];
    if (human)
      return { name: human.name, token: playerThing(knowledge, seat), note: human.retired ? 'left' : '' };
    const villain = villains.find((each) => each.seat === seat);
    const bot = botKindThing(knowledge);
    return villain
      ? { name: villain.name, token: VILLAIN, note: sleepNote(knowledge.turns) ?? 'villain' }
      : { name: bot.name, token: bot, note: '' };
  });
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
