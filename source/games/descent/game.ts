// The descent: a tactics game in which whatever can hurt you is marked first, and the dungeon is the weapon.

import { moveCommand } from '../../engine/commands.ts';
import type { Game } from '../../engine/game.ts';
import type { WithDaily } from '../../extras/daily.ts';
import type { WithPuzzles } from '../../extras/puzzles.ts';
import type { WithScoring } from '../../extras/scoring.ts';
import type { WithTallies } from '../../extras/tallies.ts';
import { arena, tallier } from './ai/arena.ts';
import { pilot } from './ai/pilot.ts';
import { looksLikeFloor, readFloor } from './maps/reader.ts';
import { type DescentOptions, options } from './options.ts';
import { parseCommand, USAGE } from './play/commands.ts';
import { daily } from './play/daily.ts';
import { progress } from './play/progress.ts';
import { act, hasRetired, retire, seatsToAct } from './play/rules.ts';
import { startRun } from './play/run.ts';
import { taskOn } from './play/single-floor.ts';
import { type DescentState, type DescentWorld, saved } from './play/state.ts';
import { TAKE_BACK } from './play/take-back.ts';
import { hint } from './puzzles/hint.ts';
import { puzzles } from './puzzles/puzzles.ts';
import { reportOn } from './puzzles/report.ts';
import { ACTIONS_A_TURN } from './rules/board.ts';
import { scoring } from './scoring.ts';
import { cover } from './view/cover.ts';
import { explorer } from './view/explorer.ts';
import { type DescentKnowledge, know } from './view/knowledge.ts';
import { narrator } from './view/narration.ts';
import { GUIDE } from './view/things.ts';
import { view } from './view/view.ts';

export const descent: Game<DescentWorld, DescentState, DescentKnowledge, never, DescentOptions> &
  WithScoring<DescentState> &
  WithDaily<DescentWorld> &
  WithPuzzles<DescentState> &
  WithTallies<DescentState> = {
  id: 'descent',
  manual: {
    title: 'Descent',
    tagline: 'Eight floors, then a boss. No sword.',
    ...GUIDE,
    commands: USAGE,
    takeBack: TAKE_BACK,
    commandForArrow: moveCommand,
  },
  cover,
  options,
  maps: {
    standard: { world: { name: 'The Descent', isDaily: false } },
    format: { extensions: ['.floor'], recognises: looksLikeFloor, read: readFloor, report: reportOn },
    nameOf: (world) => world.name,
    summaryOf: ({ single }) => (single ? taskOn(single, single.opening).toLowerCase() : 'new every time'),
  },
  rules: {
    start: startRun,
    seatsToAct,
    act,
    isCommand: (_state, line) => parseCommand(line).verb !== 'invalid',
    progress,
    worldOf: (state) => state.world,
    retire,
    hasRetired,
    passCommand: 'WAIT',
    movesATurn: ACTIONS_A_TURN,
  },
  saved,
  // There is no fog, so every event is seen.
  presenter: { know, view, witnessed: () => true },
  narrator,
  pilot,
  hint,
  explorer,
  arena,
  scoring,
  daily,
  puzzles,
  tallier,
};
