// Real recordings of the descent, made without a screen.

import { randomFor } from '../../source/engine/random.ts';
import { HOT_SEAT } from '../../source/engine/viewer.ts';
import { descent } from '../../source/games/descent/game.ts';
import { GAMES } from '../../source/games/registry.ts';
import { createLobby } from '../../source/lobby/create-lobby.ts';
import { Launcher } from '../../source/lobby/launcher.ts';
import { recordRun } from '../../source/lobby/par.ts';
import { createStore } from '../../source/storage/store.ts';
import { drawn, LAIR_DEPTH } from '../games/descent-drawing.ts';

/** Stands in for the expert, whose real run takes long. */
export async function idleExpert(request) {
  const commands = ['WAIT', 'QUIT'];
  return recordRun(GAMES, request, () => ({ command: commands.shift(), reason: 'it is idle' }));
}

export function userIn(folder, { games = GAMES, ...settings } = {}) {
  const store = createStore({ folder, bundledMapsFolder: 'maps', games });
  const launcher = new Launcher(store, { record: 'all', ...settings });
  return { store, launcher, lobby: createLobby({ store, launcher, expert: idleExpert }) };
}

export const bestMove = ({ controller }) =>
  descent.pilot.advise(descent.presenter.know(controller.state, HOT_SEAT), randomFor('test')).command;

/** Types the expert's moves, which is no assistance, until a floor is reached or the run is over. */
export function playDownTo(live, depth) {
  while (!live.controller.progress.outcome && live.controller.state.depth < depth)
    live.session.send(bestMove(live));
}

/** The descent, but every run opens in a drawn lair, whose boss dies at the first WAIT. A second WAIT goes home. */
export const easyDescent = {
  ...descent,
  rules: {
    ...descent.rules,
    start(world, setup) {
      const { board } = drawn('P.*D', { foe: { hearts: 1 } });
      return { ...descent.rules.start(world, setup), boss: 'dragon', depth: LAIR_DEPTH, board };
    },
  },
};
