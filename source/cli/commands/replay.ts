// dod replay: plays a recording back, or lists them all.
import type { RecordingSummary } from '../../lobby/lobby.ts';
import { transcriptOf } from '../../plain/play.ts';
import type { OpenedRecording } from '../../storage/recordings.ts';
import { plural } from '../../util/text.ts';
import type { Arguments } from '../arguments.ts';
import { openFrontEnd } from '../front-end.ts';
import { drained, print, printError } from '../stdio.ts';
import { openRecording } from '../typed-paths.ts';
import { userStore } from '../user-store.ts';

const formatSummary = (
  { played, game, map, result, assisted, turns, gold }: RecordingSummary,
  path: string,
): string =>
  [
    played.toISOString().slice(0, 19),
    game,
    map,
    result + (assisted ? ' (assisted)' : ''),
    plural(turns, 'turn'),
    `${gold} gold`,
    path,
  ].join('  ');

async function printTranscript({ recording, warning }: OpenedRecording): Promise<void> {
  for (let position = 1; position <= recording.length; position++) {
    print(transcriptOf(recording.entryAt(position)));
    await drained();
  }
  if (warning) printError([warning]);
}

export async function run(args: Arguments): Promise<number> {
  const store = userStore();
  const { launcher, lobby, plain, showScreen } = await openFrontEnd(args, store);
  const [path] = args.operands;
  if (path !== undefined) {
    const opened = openRecording(store, path);
    if (plain) await printTranscript(opened);
    else await showScreen({ screen: 'replay', opened: launcher.watch(opened) });
  } else if (plain) {
    print(lobby.recordings().map((summary) => formatSummary(summary, store.recordings.pathOf(summary.id))));
  } else await showScreen({ screen: 'recordings' });
  return 0;
}
