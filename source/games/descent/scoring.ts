// What the descent keeps from run to run: its goals, what they open, and what there is to meet.
import { range } from 'es-toolkit';
import type { Attempt, CareerGoal, Scoring } from '../../engine/scoring.ts';
import { KIT_IDS, KITS, type KitId } from './content/kits.ts';
import { EDITION, FLOORS, MOST_PERIL } from './content/perils.ts';
import { scoreOf, scoreParts } from './play/progress.ts';
import type { DescentState } from './play/state.ts';
import { FOE_KINDS, RELIC_IDS } from './rules/board.ts';
import { TERRAIN } from './rules/terrain.ts';
import { portraits } from './view/portraits.ts';

/** By depth. */
const STAGES = ['the lessons', ...range(1, FLOORS + 1).map((floor) => `floor ${floor}`), 'the lair'];

const winsAmong = (attempts: readonly Attempt[]): Attempt[] =>
  attempts.filter(({ result }) => result === 'won');

const reach = (depth: number): CareerGoal => ({
  text: `Reach ${STAGES[depth]}`,
  isMet: (attempts) => attempts.some(({ stage }) => stage >= depth),
});

function openKit(kit: KitId): CareerGoal {
  const { winsToOpen } = KITS[kit];
  return {
    text: `${winsToOpen === 1 ? 'Win' : `Win ${winsToOpen} runs`} to open the ${kit}`,
    opens: { option: 'kit', value: kit, name: `the ${kit}` },
    isMet: (attempts) => winsAmong(attempts).length >= winsToOpen,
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

const GROUND = Object.values(TERRAIN)
  .map(({ kind }) => kind)
  .filter((kind) => kind !== 'floor' && kind !== 'wall');

export const scoring: Scoring<DescentState> = {
  edition: EDITION,
  stages: STAGES,
  withLessons: { lessons: 'on' },
  goals: [
    ...range(2, STAGES.length).map(reach),
    ...KIT_IDS.filter((kit) => KITS[kit].winsToOpen > 0).map(openKit),
    ...range(MOST_PERIL + 1).map(winAtPeril),
    ...KIT_IDS.map(winAs),
  ],
  bestiary: [
    { title: 'Foes', names: FOE_KINDS },
    { title: 'Ground', names: [...GROUND, 'keg'] },
    { title: 'Relics', names: RELIC_IDS },
  ],
  portraits,
  standingOf: (state) => ({
    edition: state.edition,
    score: scoreOf(state),
    stage: state.depth,
    players: state.board.players.length,
    category: { kit: state.kit, peril: state.peril },
    met: state.met,
  }),
  partsOf: scoreParts,
};
