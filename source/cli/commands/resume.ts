// dod resume: carries on with a recorded game, from its end or from an earlier turn.

import { parseCount } from '../../engine/options.ts';
import { UserError, usageError } from '../../engine/problem.ts';
import { checkIsResumable } from '../../storage/recordings.ts';
import type { Store } from '../../storage/store.ts';
import { plural } from '../../util/text.ts';
import type { Arguments } from '../arguments.ts';
import { checkPilot } from '../entrants.ts';
import { openFrontEnd } from '../front-end.ts';
import { printError } from '../stdio.ts';
import { openRecording } from '../typed-paths.ts';
import { readRecordings, userStore } from '../user-store.ts';

async function latestUnfinishedPath(store: Store): Promise<string> {
  const { recordings } = store;
  await readRecordings(store);
  const latest = recordings.latestUnfinished();
  if (latest) return recordings.pathOf(latest.id);
  throw new UserError(
    'dod: there is no unfinished game to resume; name a recording, or start one with dod play',
  );
}

export async function run(args: Arguments): Promise<number> {
  const { turn: typed } = args.flags;
  const turn = typed === undefined ? undefined : parseCount('turn', typed, 0, Number.MAX_SAFE_INTEGER);
  const store = userStore();
  const { launcher, plain, play } = await openFrontEnd(args, store);
  const path = args.operands[0] ?? (await latestUnfinishedPath(store));
  const opened = openRecording(store, path);
  const { recording, warning } = opened;
  const turns = recording.totalTurns;
  const position = turn === undefined ? undefined : recording.positionAfterTurn(turn);
  if (args.flags.bot !== undefined && recording.header.botModule === undefined) {
    throw usageError(`${path}: this game was not played with a bot module, so it takes no --bot`);
  }
  checkPilot(args, recording.game);
  if (turn === undefined) checkIsResumable(opened);
  if (warning) printError([warning]);
  if (turn !== undefined && position === undefined)
    throw usageError(`${path}: this game has ${plural(turns, 'turn')}, so --turn takes 0 to ${turns}`);
  if (recording.game.rules.progress(recording.stateAt(position ?? recording.length)).outcome) {
    throw new UserError(
      `${path}: this game is over; branch from before its end with --turn ${Math.max(0, turns - 1)}, or watch it with dod replay`,
    );
  }

  const live = launcher.resume(opened, position);
  if (warning && !plain) live.controller.warn(warning);
  await play(live);
  return 0;
}
