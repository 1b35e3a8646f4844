// dod replay: plays a recording back, or lists the user's own or a folder's.

import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { attempt } from 'es-toolkit';
import { UserError } from '../../engine/problem.ts';
import type { OpenReplay, RecordingSummary } from '../../lobby/lobby.ts';
import { printPar, printTranscript } from '../../plain/transcript.ts';
import { explainingFailure } from '../../storage/files.ts';
import { summariseRecording } from '../../storage/recording-summary.ts';
import type { Store } from '../../storage/store.ts';
import { formatLocalTime, plural } from '../../util/text.ts';
import type { Arguments } from '../arguments.ts';
import { isDaily } from '../arguments.ts';
import { openFrontEnd } from '../front-end.ts';
import { chooseDaily } from '../game-choice.ts';
import { print, stdio } from '../stdio.ts';
import { openRecording } from '../typed-paths.ts';
import { readRecordings, userStore } from '../user-store.ts';

const formatSummary = (
  { played, game, map, party, pilot, seed, result, assisted, turns, gold }: RecordingSummary,
  path: string,
): string =>
  [
    formatLocalTime(played),
    game,
    map,
    result + (assisted ? ' (assisted)' : ''),
    plural(turns, 'turn'),
    `${gold} gold`,
    ...(result === 'unreadable' ? [] : [pilot ?? party.join(', '), `seed ${seed}`]),
    path,
  ].join('  ');

/** In order of name, with 2 before 10, so that each entrant's games are together. Each one's id is its path. */
function recordingsIn(folder: string, { games }: Store): RecordingSummary[] {
  const names = explainingFailure(`${folder}: this folder cannot be read`, () => readdirSync(folder));
  const summaries = names
    .filter((name) => name.endsWith('.dod'))
    .sort(new Intl.Collator('en', { numeric: true }).compare)
    .map((name) => join(folder, name))
    .flatMap((path) => attempt(() => summariseRecording(path, path, games))[1] ?? []);
  if (summaries.length === 0) throw new UserError(`${folder}: there are no .dod recordings in this folder`);
  return summaries;
}

export async function run(args: Arguments): Promise<number> {
  const store = userStore();
  const { launcher, lobby, plain, showScreen } = await openFrontEnd(args, store);
  const [path] = args.operands;
  if (isDaily(args)) {
    const { game, day } = chooseDaily(args);
    const par = await lobby.par(game, day);
    if (plain) await printPar(stdio, par);
    else await showScreen({ screen: 'par', replay: await par.watch() });
    return 0;
  }
  if (path === undefined) await readRecordings(store);
  if (path !== undefined && attempt(() => statSync(path).isDirectory())[1]) {
    const recordings = recordingsIn(path, store);
    const open = (id: string): OpenReplay => launcher.watch(openRecording(store, id));
    if (plain) print(recordings.map((summary) => formatSummary(summary, summary.id)));
    else await showScreen({ screen: 'folder', folder: { name: path, recordings, open } });
  } else if (path !== undefined) {
    const opened = openRecording(store, path);
    if (plain) await printTranscript(stdio, opened.recording, opened.warning);
    else await showScreen({ screen: 'replay', opened: launcher.watch(opened) });
  } else if (plain) {
    print(lobby.recordings().map((summary) => formatSummary(summary, store.recordings.pathOf(summary.id))));
  } else await showScreen({ screen: 'recordings' });
  return 0;
}
