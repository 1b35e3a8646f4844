// npm run media. Presses keys on the real application, choosing each as the autopilot would.

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createElement } from 'react';
import { parseArguments } from '../../source/cli/arguments.ts';
import { chooseGame } from '../../source/cli/game-choice.ts';
import { recordingTarget } from '../../source/cli/typed-paths.ts';
import { userStore } from '../../source/cli/user-store.ts';
import { DIRECTIONS } from '../../source/engine/space.ts';
import { createLobby } from '../../source/lobby/create-lobby.ts';
import { Launcher } from '../../source/lobby/launcher.ts';
import type { LiveGame } from '../../source/lobby/lobby.ts';
import { adviceFor } from '../../source/match/turn.ts';
import type { KeyName } from '../../source/terminal/input/keys.ts';
import { Stage } from '../../source/terminal/stage.tsx';
import { App } from '../../source/ui/app.tsx';
import type { Destination } from '../../source/ui/navigation.ts';
import { type Frame, frameOf, svgOf } from './svg.ts';

const ARROWS: readonly KeyName[] = ['up', 'right', 'down', 'left'];
const DEMO = 'media/demo.dod';

function pressFor(stage: Stage, { controller, session }: LiveGame): void {
  const { command } = adviceFor(controller.match, controller.state, session.snapshot().view.seat);
  const arrow =
    ARROWS[DIRECTIONS.findIndex((direction) => session.game.manual.commandForArrow(direction) === command)];
  if (arrow) stage.press({ name: arrow, text: '' });
  else if (command === session.snapshot().view.action?.command) stage.press({ name: 'char', text: ' ' });
  else for (const name of ['paste', 'enter'] as const) stage.press({ name, text: command });
}

/** The title screen, and then a frame for each key of a whole game. */
async function play(line: string): Promise<{ title: Frame; frames: Frame[] }> {
  const args = parseArguments(line.split(' '));
  if (!('command' in args)) throw new Error(`not a game: ${line}`);
  const store = userStore();
  const { record, seed } = args.flags;
  const firstTarget = record === undefined ? undefined : recordingTarget(record);
  const lobby = createLobby({
    store,
    launcher: new Launcher(store, { record: 'resumed', firstTarget, firstSeed: seed }),
  });
  const { game, options, map = lobby.standardMap(game) } = await chooseGame(args, store);
  const live = lobby.start(map, options);
  const open = (first: Destination): Stage =>
    new Stage(
      createElement(App, { lobby, first, given: { theme: 'dark', animations: false } }),
      { columns: 80, rows: 24 },
      { colours: 'true', write: () => undefined },
    );
  const stage = open({ screen: 'play', live });
  const frames = [frameOf(stage.draw(), 700)];
  const { controller, session } = live;
  while (!controller.progress.outcome) {
    pressFor(stage, live);
    const eventful = session.snapshot().log.hasNews;
    frames.push(frameOf(stage.draw(), controller.progress.outcome ? 3000 : eventful ? 500 : 140));
  }
  live.close();
  return { title: frameOf(open({ screen: 'title' }).draw(), 1800), frames };
}

function still(name: string, frame: Frame | undefined): void {
  if (!frame) throw new Error(`the ${name} game was too short for its picture`);
  writeFileSync(`media/${name}.svg`, svgOf([frame]));
}

const home = mkdtempSync(join(tmpdir(), 'dod-media-'));
process.env.DOD_HOME = home;
rmSync(DEMO, { force: true });

const demo = await play(`play crawler --levels 2 --names Ada --seed mire --record ${DEMO}`);
writeFileSync('media/demo.svg', svgOf([demo.title, ...demo.frames]));
still('classic', (await play('play --map drowned_grotto --bots 2 --seed mire --no-record')).frames[108]);
still('crawler', (await play('play crawler --names Ada,Bo --seed dread --no-record')).frames[352]);
still('adventure', (await play('play adventure --seed doom --no-record')).frames[9]);
rmSync(home, { recursive: true });
