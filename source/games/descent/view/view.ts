// All that a screen shows of a descent.
import { EMPTY_VIEW, type View } from '../../../engine/view.ts';
import { itemAt } from '../../../util/lists.ts';
import { plural } from '../../../util/text.ts';
import { FLOOR_KINDS } from '../content/floor-kinds.ts';
import { LAIR_DEPTH } from '../content/perils.ts';
import { forecastsOf, usablesOf } from './forecasts.ts';
import type { DescentKnowledge } from './knowledge.ts';
import { sceneOf } from './scene.ts';
import { legendOf, tokenFor } from './things.ts';

export function view(knowledge: DescentKnowledge): View {
  const { board, seat, depth } = knowledge;
  const me = itemAt(board.players, seat);

  return {
    ...EMPTY_VIEW,
    title: knowledge.world.name,
    scene: sceneOf(knowledge),
    legend: legendOf(knowledge),
    seat,
    room: FLOOR_KINDS[board.floor.kind].name,
    inventory: me.relics,
    score: { label: 'Gold', have: board.gold },
    party: board.players.map(({ name, hearts }, index) => ({
      name,
      token: tokenFor(knowledge, index),
      note: plural(hearts, 'heart'),
    })),
    level: { number: depth, count: LAIR_DEPTH },
    objective: board.key === null ? 'Get to the exit' : 'Get the key',
    usables: usablesOf(knowledge),
    canTakeBack: knowledge.takeBack?.seat === knowledge.seat,
    forecasts: forecastsOf(knowledge),
    action: { command: 'WAIT', label: 'end turn', urgent: false },
  };
}
