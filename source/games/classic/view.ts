import type { Thing, Tile, TileScene, View } from '../../engine/view.ts';
import { manhattan, tileKey } from '../../grid/geometry.ts';
import { findRoute } from '../../grid/route.ts';
import { plural } from '../../util/text.ts';
import { type ClassicKnowledge, canEscape, closeBot, underfoot } from './knowledge.ts';
import { withinSight } from './sight.ts';

const GOLD: Thing = { role: 'treasure', symbol: 'G', name: 'gold' };
const BOT: Thing = { role: 'foe', symbol: 'B', name: 'bot' };
const RESTING_BOT: Thing = { role: 'foe', symbol: 'Bz', name: 'resting' };
const TRACE: Thing = { role: 'trace', symbol: 'B?', name: 'last seen' };
/** With the whole map in view the light is even, so that a move redraws two tiles and not fifty. */
const DAYLIGHT = 0.7;

const exitFor = ({ gold, win }: ClassicKnowledge): Thing => ({
  role: gold >= win ? 'goal' : 'locked',
  symbol: 'E',
  name: 'exit',
});

const tokenFor = ({ humans, seat, isSpectator }: ClassicKnowledge, index: number): Thing => ({
  role: index === seat && !isSpectator ? 'you' : 'ally',
  symbol: humans.length > 1 ? `P${index + 1}` : 'P',
  name: isSpectator ? 'player' : 'you',
});

const botFor = (knowledge: ClassicKnowledge): Thing => (knowledge.botsRestIn(0) ? RESTING_BOT : BOT);

export function sceneOf(knowledge: ClassicKnowledge): TileScene {
  const { humans, sight, width, height, at } = knowledge;
  const figures = new Map<number, Thing>();
  for (const bot of knowledge.bots) if (sight === 'look') figures.set(tileKey(bot.at.x, bot.at.y), TRACE);
  for (const [index, human] of humans.entries())
    figures.set(tileKey(human.at.x, human.at.y), tokenFor(knowledge, index));
  figures.set(tileKey(at.x, at.y), tokenFor(knowledge, knowledge.seat));
  for (const bot of knowledge.bots)
    if (bot.age === 0) figures.set(tileKey(bot.at.x, bot.at.y), botFor(knowledge));
  const exit = exitFor(knowledge);

  function lightAt(x: number, y: number): number {
    if (sight === 'all') return DAYLIGHT;
    let light = 0;
    for (const human of humans) {
      if (withinSight(human.at, x, y))
        light = Math.max(light, 1.1 - 0.2 * Math.hypot(human.at.x - x, human.at.y - y));
    }
    return Math.min(sight === 'look' ? 0.4 : 1, light);
  }

  function tileAt(x: number, y: number): Tile | undefined {
    if (x < 0 || y < 0 || x >= width || y >= height) return undefined;
    const tile = knowledge.tileAt(x, y);
    const figure = figures.get(tileKey(x, y));
    if (tile === undefined && !figure) return undefined;
    const thing = figure ?? (tile === 'G' ? GOLD : tile === 'E' ? exit : undefined);
    return { terrain: tile === '#' ? 'wall' : 'floor', light: lightAt(x, y), thing };
  }

  return { kind: 'tiles', width, height, focus: at, depth: 0, tileAt };
}

function actionFor(knowledge: ClassicKnowledge): View['action'] {
  if (underfoot(knowledge) === 'G') return { command: 'PICKUP', label: 'pick up', urgent: true };
  if (canEscape(knowledge)) return { command: 'QUIT', label: 'escape', urgent: true };
  return { command: 'WAIT', label: 'wait', urgent: false };
}

/** Known gold or exits farther off than this are not worth a tip. */
const TIP_DISTANCE = 30;

function tipFor(knowledge: ClassicKnowledge): string | undefined {
  const [tile, place] = knowledge.gold < knowledge.win ? ['G', 'gold'] : ['E', 'exit'];
  const route = findRoute(knowledge.at, knowledge.isOpen, (x, y) => knowledge.tileAt(x, y) === tile, {
    limit: TIP_DISTANCE,
  });
  if (route?.steps.length && !closeBot(knowledge)) return `travel ${place}`;
  return knowledge.sight === 'look' ? 'look' : undefined;
}

export function view(knowledge: ClassicKnowledge): View {
  const { gold, win, sight, at } = knowledge;
  const near = knowledge.bots.filter(
    (bot) => bot.age <= (sight === 'look' ? 1 : 0) && (sight !== 'all' || manhattan(bot.at, at) <= 4),
  );
  return {
    title: 'Dungeon of Doom',
    scene: sceneOf(knowledge),
    legend: [
      tokenFor(knowledge, knowledge.seat),
      sight === 'look' ? TRACE : botFor(knowledge),
      GOLD,
      exitFor(knowledge),
    ],
    seat: knowledge.seat,
    room: knowledge.mapName,
    inventory: gold > 0 ? [plural(gold, 'gold coin')] : [],
    score: { label: 'Gold', have: gold, need: win },
    party: knowledge.humans.map(({ name }, index) => ({ name, token: tokenFor(knowledge, index), note: '' })),
    objective: gold < win ? `Find ${win - gold}${gold > 0 ? ' more' : ''} gold` : 'Get to an exit',
    caption: [],
    warning:
      near.length === 0 ? undefined : near.length === 1 ? 'A bot is near!' : `${near.length} bots are near!`,
    threats: near.length,
    inDanger: closeBot(knowledge) !== undefined,
    action: actionFor(knowledge),
    tip: tipFor(knowledge),
  };
}
