import type { RecordingSummary } from '../../lobby/lobby.ts';
import { drained, print, printError } from '../../plain/console.ts';
import { transcriptOf } from '../../plain/play.ts';
import { openRecording } from '../../storage/recordings.ts';
import { plural } from '../../util/text.ts';
import type { Arguments } from '../arguments.ts';
import { openFrontEnd } from '../front-end.ts';

const lineOf = ({ played, game, map, result, assisted, turns, gold, path }: RecordingSummary): string =>
  [
    played.toISOString().slice(0, 19),
    game,
    map,
    result + (assisted ? ' (assisted)' : ''),
    plural(turns, 'turn'),
    `${gold} gold`,
    path,
  ].join('  ');

async function printTranscript(path: string): Promise<void> {
  const { recording, warning } = openRecording(path);
  for (let position = 1; position <= recording.length; position++) {
    print(transcriptOf(recording.entryAt(position)));
    await drained();
  }
  if (warning) printError([warning]);
}

export async function run(args: Arguments): Promise<number> {
  const { lobby, plain, showScreen } = await openFrontEnd(args);
  const [path] = args.operands;
  if (!plain)
    await showScreen(
      path === undefined ? { screen: 'recordings' } : { screen: 'replay', screening: lobby.watch(path) },
    );
  else if (path === undefined) print(lobby.recordings().map(lineOf));
  else await printTranscript(path);
  return 0;
}
