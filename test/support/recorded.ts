import { mkdirSync } from 'node:fs';
import { GAMES } from '../../source/games/registry.ts';
import { RecordingStore } from '../../source/storage/recordings.ts';
import { sandbox } from './cli.ts';
import { runHere } from './run-here.ts';

/** A sandbox whose one recording, a.dod, is of these commands on a classic map. */
export async function recorded(map, commands, flags = '') {
  const box = sandbox({ 'map.txt': map });
  mkdirSync(box.path('recordings'));
  await runHere(box, `play --map map.txt --bots 0 --seed abc --record recordings/a.dod ${flags}`, commands);
  return {
    ...box,
    file: box.path('recordings', 'a.dod'),
    store: new RecordingStore(box.path('recordings'), GAMES),
  };
}
