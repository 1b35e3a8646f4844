import type { Listing } from '../controller/lobby.ts';
import { plural } from '../core/text.ts';
import { drained, mention, say } from '../plain/console.ts';
import { transcriptOf } from '../plain/play.ts';
import type { Arguments } from './arguments.ts';
import { openFrontEnd } from './front-end.ts';
import { openRecording } from './recordings.ts';

const lineOf = ({ played, game, map, result, assisted, turns, gold, path }: Listing): string =>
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
    say(transcriptOf(recording.entryAt(position)));
    await drained();
  }
  if (warning) mention([warning]);
}

export async function run(args: Arguments): Promise<number> {
  const { lobby, plain, showScreen } = await openFrontEnd(args);
  const [path] = args.operands;
  if (!plain)
    await showScreen(
      path === undefined ? { screen: 'recordings' } : { screen: 'replay', screening: lobby.watch(path) },
    );
  else if (path === undefined) say(lobby.recordings().map(lineOf));
  else await printTranscript(path);
  return 0;
}
