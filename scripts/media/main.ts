// npm run media. Presses keys on the real application, choosing each as the autopilot would.

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createElement } from 'react';
import { App, type FirstScreen } from '../../source/app/app.tsx';
import { parseArguments } from '../../source/cli/arguments.ts';
import { askExpert } from '../../source/cli/expert.ts';
import { chooseGame } from '../../source/cli/game-choice.ts';
import { openRecording } from '../../source/cli/typed-paths.ts';
import { userStore } from '../../source/cli/user-store.ts';
import { DIRECTIONS } from '../../source/engine/space.ts';
import type { Thing, View } from '../../source/engine/view.ts';
import { film, type Range } from '../../source/export/film.tsx';
import type { Frame } from '../../source/export/format.ts';
import { svg } from '../../source/export/svg/svg.ts';
import { BOSSES, FOES } from '../../source/games/descent/content/foes.ts';
import { asDescentView } from '../../source/games/descent/view/view.ts';
import { LAYOUTS } from '../../source/games/layouts.ts';
import { createLobby } from '../../source/lobby/create-lobby.ts';
import { Launcher } from '../../source/lobby/launcher.ts';
import type { LiveGame } from '../../source/lobby/lobby.ts';
import { adviceFor } from '../../source/match/turn.ts';
import { Playback } from '../../source/recording/playback.ts';
import type { Key, KeyName } from '../../source/terminal/input/keys.ts';
import { Surface } from '../../source/terminal/render/surface.ts';
import { Stage } from '../../source/terminal/stage.tsx';
import type { Size } from '../../source/terminal/terminal.ts';
import { itemAt } from '../../source/util/lists.ts';

const ARROWS: readonly KeyName[] = ['up', 'right', 'down', 'left'];
const DEMO = 'media/demo.dod';
const SIZE: Size = { columns: 80, rows: 24 };
const PAUSE_MS = 1500;

const typed = (text: string): Key => ({ name: 'char', text });

/** The keys that a player would press for a command: an arrow, Space, a digit and an arrow, or the command typed out. */
function keysFor(command: string, { session }: LiveGame): Key[] {
  const { action, usables } = session.snapshot().view;
  const slot = usables.findIndex((usable) => command.startsWith(`${usable.command} `));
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

/** The next frame overwrites the surface that was drawn. */
function copyOf(drawn: Surface): Surface {
  const surface = new Surface(drawn.width, drawn.height);
  surface.area().copyFrom(drawn);
  return surface;
}

/** Some moves of a recording as `dod export` shows them, with figures that slide, and then a pause. */
function clip(path: string, range: Range): Screenshot[] {
  const replay = new Playback(openRecording(userStore(), path).recording);
  const frames = Array.from(
    film(replay, {
      ...range,
      layouts: LAYOUTS,
      size: SIZE,
      theme: 'dark',
      colours: 'true',
      hasImages: true,
      hasSlides: true,
    }),
    ({ ms, surface }) => ({ ms, surface: copyOf(surface) }),
  );
  return frames.map(({ ms, surface }, index) => ({
    surface,
    durationMs: (frames[index + 1]?.ms ?? ms + PAUSE_MS) - ms,
  }));
}

interface PlayOptions {
  readonly size?: Size;
  /** Left out, the game is played to its end. */
  readonly until?: (view: View) => boolean;
}

/** The title screen, and then a frame for each command of a game. */
async function play(
  line: string,
  { size = SIZE, until }: PlayOptions = {},
): Promise<{ title: Surface; frames: Surface[] }> {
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
    new Stage(
      createElement(App, { lobby, layouts: LAYOUTS, first, given: { theme: 'dark', animations: false } }),
      size,
      {
        colours: 'true',
        hasImages: true,
        write: () => undefined,
      },
    );
  const stage = open({ screen: 'play', live });
  const frames = [copyOf(stage.draw())];
  const { controller, session } = live;
  const isDone = (): boolean => Boolean(controller.progress.outcome || until?.(session.snapshot().view));
  while (!isDone()) {
    const { command } = adviceFor(controller.match, controller.state, session.snapshot().view.seat);
    const isRisky = session.caution(command) !== undefined;
    for (const key of keysFor(command, live)) stage.press(key);
    if (isRisky) stage.press(typed('y'));
    frames.push(copyOf(stage.draw()));
  }
  live.close();
  return { title: copyOf(open({ screen: 'title' }).draw()), frames };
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

function still(name: string, surface: Surface | undefined): void {
  if (!surface) throw new Error(`the ${name} game was too short for its picture`);
  writeSvg(name, [{ surface, durationMs: 0 }]);
}

const home = mkdtempSync(join(tmpdir(), 'dod-media-'));
process.env.DOD_HOME = home;
rmSync(DEMO, { force: true });

await play(`play crawler --levels 2 --names Ada --seed mire --record ${DEMO}`);
const record = (name: string): string => `--record ${join(home, name)}`;
const classic = await play(`play --map drowned_grotto --bots 2 --seed mire ${record('classic')}`);
const crawler = await play(`play crawler --names Ada,Bo --seed dread ${record('crawler')}`);
await play(`play adventure --seed doom ${record('adventure')}`);
const descent = await play(`play descent --seed ember ${record('descent')}`, {
  until: (view) => asDescentView(view).choice !== undefined,
});
writeSvg('demo', [
  { surface: classic.title, durationMs: 2 * PAUSE_MS },
  ...clip(join(home, 'descent'), { from: 0, to: descent.frames.length - 2 }),
  ...clip(join(home, 'crawler'), { from: 344, to: 354 }),
  ...clip(join(home, 'classic'), { from: 102, to: 110 }),
  ...clip(join(home, 'adventure'), { from: 3, to: 9 }),
]);

// The stills stand side by side in the README, so the larger ones keep the shape of 80×24.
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
