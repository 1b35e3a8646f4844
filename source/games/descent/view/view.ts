// All that a screen shows of a descent.

import type { Noun, TileScene, View } from '../../../engine/view.ts';
import { TILE_DESCRIBER } from '../../../grid/surroundings.ts';
import { itemAt } from '../../../util/lists.ts';
import { capitalise } from '../../../util/text.ts';
import { BOSSES } from '../content/foes.ts';
import { CURSES, FEATS } from '../content/rewards.ts';
import { TWISTS } from '../content/twists.ts';
import { RELIC_IDS } from '../rules/board.ts';
import { bar } from './bar.ts';
import { type Forecast, forecastsOf, type UsableAbility, usablesOf } from './forecasts.ts';
import type { DescentKnowledge } from './knowledge.ts';
import { panel } from './panel.ts';
import { sceneOf } from './scene.ts';
import { type Choice, shrineChoice } from './shrine.ts';
import { describe } from './speech.ts';
import {
  type Cheer,
  cheersOf,
  inViewOf,
  type Lesson,
  lessonOf,
  levelOf,
  objectiveOf,
  partyOf,
  roomName,
} from './status.ts';
import { GUIDE, legendOf } from './things.ts';

/** A click on one of these in the status panel gives its rule. */
const NOUNS: readonly Noun[] = [
  ...[...Object.values(FEATS), ...Object.values(CURSES), ...Object.values(TWISTS)].map(({ name }) => name),
  ...[...BOSSES, ...RELIC_IDS].map(capitalise),
  'At stake',
].map((name) => ({ name, command: `help ${name.toLowerCase()}` }));

/** What the descent's own layout draws, besides all that the usual one does. */
export interface DescentView extends View {
  readonly scene: TileScene;
  readonly usables: readonly UsableAbility[];
  /** What each arrow key would do, where that is more than a step. */
  readonly forecasts: readonly Forecast[];
  readonly lesson: Lesson | undefined;
  readonly choice: Choice | undefined;
  readonly cheers: readonly Cheer[];
}

/** A session hands on the view that its game made, but its type cannot say which game that was. */
export const asDescentView = (shown: View): DescentView => shown as DescentView;

export function view(knowledge: DescentKnowledge): DescentView {
  const { board, seat, shrine, edition, kit, peril, world } = knowledge;
  const me = itemAt(board.players, seat);

  return {
    title: roomName(knowledge),
    scene: sceneOf(knowledge),
    status: {
      panel: (shown, context) => panel(knowledge, shown, context),
      bar: (shown, context) => bar(knowledge, shown, context),
    },
    describer: {
      ...TILE_DESCRIBER,
      surroundings: () => describe(knowledge, 'full'),
      changes: () => describe(knowledge, 'brief'),
    },
    guide: GUIDE,
    legend: legendOf(knowledge),
    seat,
    room: roomName(knowledge),
    inventory: me.relics,
    score: { label: 'Gold', have: board.gold },
    party: partyOf(knowledge),
    inView: inViewOf(knowledge),
    objective: objectiveOf(knowledge),
    level: levelOf(knowledge),
    setup: world.single
      ? world.name
      : `edition ${edition}, ${kit}, ${world.isDaily ? 'daily' : `peril ${peril}`}`,
    lesson: lessonOf(knowledge),
    caption: [],
    threats: 0,
    inDanger: false,
    choice: shrineChoice(knowledge),
    usables: usablesOf(knowledge),
    canTakeBack: knowledge.takeBack?.seat === knowledge.seat,
    forecasts: forecastsOf(knowledge),
    cheers: cheersOf(knowledge),
    nouns: NOUNS,
    // Space is often pressed ahead, and must not leave a shrine.
    action: shrine ? undefined : { command: 'WAIT', label: 'end turn', urgent: false },
  };
}
