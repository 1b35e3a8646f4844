// dod replay: plays a recording back, or lists them all.

import type { RecordingSummary } from '../../lobby/lobby.ts';
import { printTranscript } from '../../plain/transcript.ts';
import { formatLocalTime, plural } from '../../util/text.ts';
import type { Arguments } from '../arguments.ts';
import { openFrontEnd } from '../front-end.ts';
import { print, stdio } from '../stdio.ts';
import { openRecording } from '../typed-paths.ts';
import { readRecordings, userStore } from '../user-store.ts';

const formatSummary = (
  { played, game, map, party, seed, result, assisted, turns, gold }: RecordingSummary,
  path: string,
): string =>
  [
    formatLocalTime(played),
    game,
    map,
    result + (assisted ? ' (assisted)' : ''),
    plural(turns, 'turn'),
    `${gold} gold`,
    ...(result === 'unreadable' ? [] : [party.join(', '), `seed ${seed}`]),
    path,
  ].join('  ');

export async function run(args: Arguments): Promise<number> {
  const store = userStore();
  const { launcher, lobby, plain, showScreen } = await openFrontEnd(args, store);
  const [path] = args.operands;
  if (path === undefined) await readRecordings(store);
  if (path !== undefined) {
    const opened = openRecording(store, path);
    if (plain) await printTranscript(stdio, opened.recording, opened.warning);
    else await showScreen({ screen: 'replay', opened: launcher.watch(opened) });
  } else if (plain) {
    print(lobby.recordings().map((summary) => formatSummary(summary, store.recordings.pathOf(summary.id))));
  } else await showScreen({ screen: 'recordings' });
  return 0;
}
