// What the descent keeps from run to run: its goals, what they open, and what there is to meet.

import { range, sumBy } from 'es-toolkit';
import type { Attempt, CareerGoal, Scoring } from '../../extras/scoring.ts';
import { KIT_IDS, KITS, type KitId } from './content/kits.ts';
import { EDITION, lairDepthIn, MOST_PERIL } from './content/perils.ts';
import { partsOf, scoreOf, stageName } from './play/progress.ts';
import { type DescentState, hasWon } from './play/state.ts';
import { FOE_KINDS, RELIC_IDS } from './rules/board.ts';
import { FEATURES } from './rules/terrain.ts';

const winsAmong = (attempts: readonly Attempt[]): Attempt[] =>
  attempts.filter(({ result, hasWon }) => hasWon || result === 'won');

/** To have reached the lair of any edition is to have reached them all. */
const reach = (depth: number): CareerGoal => ({
  text: `Reach ${stageName({ depth, edition: EDITION })}`,
  isMet: (attempts) => attempts.some(({ stage, edition }) => stage >= Math.min(depth, lairDepthIn(edition))),
});

function openKit(kit: KitId): CareerGoal {
  const { featsToOpen, winsToOpen } = KITS[kit];
  return {
    text: `Do ${featsToOpen} feats to open the ${kit}`,
    opens: { option: 'kit', value: kit, name: `the ${kit}` },
    isMet: (attempts) =>
      sumBy(attempts, ({ feats = 0 }) => feats) >= featsToOpen || winsAmong(attempts).length >= winsToOpen,
  };
}

function winAtPeril(peril: number): CareerGoal {
  const win = peril === 0 ? 'Win' : `Win at peril ${peril}`;
  const isMet: CareerGoal['isMet'] = (attempts) =>
    winsAmong(attempts).some(({ category }) => Number(category.peril) >= peril);
  if (peril === MOST_PERIL) return { text: win, isMet };
  const name = `peril ${peril + 1}`;
  return { text: `${win} to open ${name}`, opens: { option: 'peril', value: peril + 1, name }, isMet };
}

const winAs = (kit: KitId): CareerGoal => ({
  text: `Win as the ${kit}`,
  isMet: (attempts) => winsAmong(attempts).some(({ category }) => category.kit === kit),
});

export const scoring: Scoring<DescentState> = {
  edition: EDITION,
  stagesOf: (edition) => range(lairDepthIn(edition) + 1).map((depth) => stageName({ depth, edition })),
  isRun: ({ world }) => !world.single,
  withLessons: { lessons: 'on' },
  goals: [
    // Depths and kits take turns, so that there is always something near to play for.
    ...KIT_IDS.slice(1).flatMap((kit, index) => [reach(2 * index + 2), reach(2 * index + 3), openKit(kit)]),
    ...range(MOST_PERIL + 1).map(winAtPeril),
    ...KIT_IDS.map(winAs),
  ],
  bestiary: [
    { title: 'Foes', names: FOE_KINDS },
    { title: 'Ground', names: [...FEATURES.map(({ kind }) => kind), 'keg', 'idol', 'captive'] },
    { title: 'Relics', names: RELIC_IDS },
  ],
  standingOf: (state) => ({
    edition: state.edition,
    score: scoreOf(state),
    stage: state.depth,
    players: state.board.players.length,
    category: { kit: state.kit, peril: state.peril },
    met: state.met,
    feats: state.feats,
    hasWon: hasWon(state),
    ...(state.ending?.kind === 'quit' && { gaveUp: true }),
    ...(state.highlights && { highlights: state.highlights }),
  }),
  partsOf: ({ points }) => partsOf(points),
};
