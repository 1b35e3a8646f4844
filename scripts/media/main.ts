// npm run media. Presses keys on the real application, choosing each as the autopilot would.

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createElement } from 'react';
import { parseArguments } from '../../source/cli/arguments.ts';
import { askExpert } from '../../source/cli/expert.ts';
import { chooseGame } from '../../source/cli/game-choice.ts';
import { userStore } from '../../source/cli/user-store.ts';
import { DIRECTIONS } from '../../source/engine/space.ts';
import type { Thing, View } from '../../source/engine/view.ts';
import type { Frame } from '../../source/export/format.ts';
import { svg } from '../../source/export/svg/svg.ts';
import { BOSSES, FOES } from '../../source/games/descent/content/foes.ts';
import { createLobby } from '../../source/lobby/create-lobby.ts';
import { Launcher } from '../../source/lobby/launcher.ts';
import type { LiveGame } from '../../source/lobby/lobby.ts';
import { adviceFor } from '../../source/match/turn.ts';
import type { Key, KeyName } from '../../source/terminal/input/keys.ts';
import { Surface } from '../../source/terminal/render/surface.ts';
import { Stage } from '../../source/terminal/stage.tsx';
import type { Size } from '../../source/terminal/terminal.ts';
import { App, type FirstScreen } from '../../source/ui/app.tsx';
import { itemAt } from '../../source/util/lists.ts';

const ARROWS: readonly KeyName[] = ['up', 'right', 'down', 'left'];
const DEMO = 'media/demo.dod';

const typed = (text: string): Key => ({ name: 'char', text });

/** The keys that a player would press for a command: an arrow, Space, a digit and an arrow, or the command typed out. */
function keysFor(command: string, { session }: LiveGame): Key[] {
  const { action, usables } = session.snapshot().view;
  const slot = usables.findIndex((usable) => usable.aims && command.startsWith(`${usable.command} `));
  const way = DIRECTIONS.findIndex((direction) =>
    slot < 0 ? session.game.manual.commandForArrow(direction) === command : command.endsWith(` ${direction}`),
  );
  const arrow = ARROWS[way];
  if (arrow) return [...(slot < 0 ? [] : [typed(`${slot + 1}`)]), { name: arrow, text: '' }];
  if (command === action?.command) return [typed(' ')];
  return [
    { name: 'paste', text: command },
    { name: 'enter', text: '' },
  ];
}

interface Screenshot {
  readonly surface: Surface;
  /** How long it shows in an animation. */
  readonly durationMs: number;
}

function screenshot(stage: Stage, durationMs: number): Screenshot {
  const drawn = stage.draw();
  const surface = new Surface(drawn.width, drawn.height);
  surface.area().copyFrom(drawn);
  return { surface, durationMs };
}

interface PlayOptions {
  readonly size?: Size;
  /** Left out, the game is played to its end. */
  readonly until?: (view: View) => boolean;
}

/** The title screen, and then a frame for each command of a game. */
async function play(
  line: string,
  { size = { columns: 80, rows: 24 }, until }: PlayOptions = {},
): Promise<{ title: Screenshot; frames: Screenshot[] }> {
  const args = parseArguments(line.split(' '));
  if (!('command' in args)) throw new Error(`not a game: ${line}`);
  const store = userStore();
  const { record, seed } = args.flags;
  const lobby = createLobby({
    expert: askExpert,
    store,
    launcher: new Launcher(store, { record: 'resumed', firstPath: record, firstSeed: seed }),
  });
  const { game, options, map = lobby.standardMap(game) } = await chooseGame(args, store);
  const live = lobby.start(map, options);
  const open = (first: FirstScreen): Stage =>
    new Stage(createElement(App, { lobby, first, given: { theme: 'dark', animations: false } }), size, {
      colours: 'true',
      hasImages: true,
      write: () => undefined,
    });
  const stage = open({ screen: 'play', live });
  const frames = [screenshot(stage, 700)];
  const { controller, session } = live;
  const isDone = (): boolean => Boolean(controller.progress.outcome || until?.(session.snapshot().view));
  while (!isDone()) {
    const { command } = adviceFor(controller.match, controller.state, session.snapshot().view.seat);
    const isRisky = session.caution(command) !== undefined;
    for (const key of keysFor(command, live)) stage.press(key);
    if (isRisky) stage.press(typed('y'));
    const eventful = session.snapshot().log.hasNews;
    frames.push(screenshot(stage, eventful ? 700 : 260));
  }
  live.close();
  return { title: screenshot(open({ screen: 'title' }), 1800), frames };
}

function writeSvg(name: string, screenshots: readonly Screenshot[]): void {
  const { width: columns, height: rows } = itemAt(screenshots, 0).surface;
  const frames: Frame[] = [];
  let ms = 0;
  for (const { surface, durationMs } of screenshots) {
    frames.push({ ms, surface, output: '', turn: 0 });
    ms += durationMs;
  }
  const pieces = svg.encode({ title: 'Dungeon of Doom', size: { columns, rows }, frames });
  writeFileSync(`media/${name}.svg`, [...pieces].join(''));
}

function still(name: string, frame: Screenshot | undefined): void {
  if (!frame) throw new Error(`the ${name} game was too short for its picture`);
  writeSvg(name, [frame]);
}

const home = mkdtempSync(join(tmpdir(), 'dod-media-'));
process.env.DOD_HOME = home;
rmSync(DEMO, { force: true });

await play(`play crawler --levels 2 --names Ada --seed mire --record ${DEMO}`);
const classic = await play('play --map drowned_grotto --bots 2 --seed mire --no-record');
const crawler = await play('play crawler --names Ada,Bo --seed dread --no-record');
const adventure = await play('play adventure --seed doom --no-record');
const descent = await play('play descent --seed ember --no-record', {
  until: ({ choice }) => choice !== undefined,
});
writeSvg('demo', [
  descent.title,
  ...descent.frames.slice(0, -1),
  ...classic.frames.slice(96, 112),
  ...crawler.frames.slice(340, 356),
  ...adventure.frames.slice(3, 11),
]);

// The stills stand side by side in the README, so they are all of one shape.
const isWoundedBoss = ({ name, hearts = 0 }: Thing): boolean =>
  BOSSES.some((boss) => boss === name && hearts < (FOES[boss].hearts ?? 0));
const lair = await play('play descent --seed 4 --no-record', {
  size: { columns: 120, rows: 36 },
  until: ({ inView }) => inView.some(({ thing }) => isWoundedBoss(thing)),
});
const rooms = await play('play adventure --seed doom --no-record', { size: { columns: 120, rows: 36 } });
still('classic', classic.frames[108]);
still('crawler', crawler.frames[352]);
still('adventure', rooms.frames[9]);
still('descent', lair.frames.at(-1));
rmSync(home, { recursive: true });
// The screens that are still mounted have timers.
process.exit(0);
