// All that a screen shows of a classic game: the scene, and the status around it.
import type { DefaultAction, View } from '../../../engine/view.ts';
import { manhattan } from '../../../grid/geometry.ts';
import { findRoute } from '../../../grid/route.ts';
import { plural } from '../../../util/text.ts';
import { GOLD } from '../rules/tiles.ts';
import {
  type ClassicKnowledge,
  canEscape,
  closeBot,
  hasEnoughGold,
  isLandmark,
  isRecent,
  isVisible,
  type KnownBot,
  nextLandmark,
  underfoot,
} from './knowledge.ts';
import { legendOf, sceneOf, tokenFor } from './scene.ts';

/** Known gold or exits farther off than this are not worth a tip. */
const TIP_DISTANCE = 30;
/** With the whole map in view, only a bot this near is worth a warning. */
const WARNING_DISTANCE = 4;

export function view(knowledge: ClassicKnowledge): View {
  const { gold, win } = knowledge;
  const threats = threatsTo(knowledge).length;
  return {
    title: 'Dungeon of Doom',
    scene: sceneOf(knowledge),
    legend: legendOf(knowledge),
    inView: [],
    usables: [],
    seat: knowledge.seat,
    room: knowledge.mapName,
    inventory: gold > 0 ? [plural(gold, 'gold coin')] : [],
    score: { label: 'Gold', have: gold, need: win },
    party: knowledge.humans.map(({ name }, seat) => ({ name, token: tokenFor(knowledge, seat), note: '' })),
    objective: objectiveFor(knowledge),
    caption: [],
    warning: warningFor(threats),
    threats,
    inDanger: closeBot(knowledge) !== undefined,
    action: actionFor(knowledge),
    tip: tipFor(knowledge),
  };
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

function tipFor(knowledge: ClassicKnowledge): string | undefined {
  const wanted = nextLandmark(knowledge);
  const route = findRoute(knowledge.at, knowledge.isOpen, isLandmark(knowledge, wanted), {
    limit: TIP_DISTANCE,
  });
  const canTravel = route !== undefined && route.steps.length > 0 && !closeBot(knowledge);
  if (canTravel) return `travel ${wanted}`;
  return knowledge.sight === 'look' ? 'look' : undefined;
}
