import { clamp } from 'es-toolkit';
import { type ReactElement, useState } from 'react';
import type { OpenReplay } from '../../lobby/lobby.ts';
import { useKeys, useScreen, useTicker } from '../../terminal/screen.ts';
import { itemAt } from '../../util/lists.ts';
import { Board } from '../components/board.tsx';
import { type Hint, Hints } from '../components/hints.tsx';
import { Timeline } from '../components/timeline.tsx';
import type { Destination, Navigation } from '../navigation.ts';
import { useSession } from '../use-session.ts';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16, 64];
/** Past this frame rate, speed comes from skipping. */
const FRAME_MS = 25;

/** The viewer. With nowhere to go `back` to, leaving it closes the program. */
export function ReplayScreen({
  go,
  screening,
  back,
}: Navigation & { screening: OpenReplay; back: Destination | undefined }): ReactElement {
  const { replay } = screening;
  const { close, rows } = useScreen();
  const { outcome } = useSession(replay).progress;
  const [wanted, setPlaying] = useState(true);
  const [gear, setGear] = useState(SPEEDS.indexOf(1));
  const [hintsSkipped, skipHints] = useState(0);
  const speed = itemAt(SPEEDS, gear);
  const finished = replay.position === replay.length;
  const playing = wanted && !finished;

  const pause = replay.frameDurationMs() / speed;
  useTicker(playing ? Math.max(FRAME_MS, pause) : undefined, () =>
    replay.seek(replay.position + Math.max(1, FRAME_MS / pause)),
  );

  const stopAnd = (move: () => void) => (): void => {
    setPlaying(false);
    move();
  };
  const leave = (): void => (back ? go(back) : close());
  const seekBy = (share: number): void =>
    replay.seek(replay.position + Math.sign(share) * Math.ceil(replay.length * Math.abs(share)));
  const actions = new Map<string, () => void>(
    Object.entries({
      ' ': () => {
        if (finished) replay.seek(0);
        setPlaying(!playing);
      },
      left: stopAnd(() => replay.stepTurn(-1)),
      right: stopAnd(() => replay.stepTurn(1)),
      '[': stopAnd(() => replay.jumpToMark(-1)),
      ']': stopAnd(() => replay.jumpToMark(1)),
      up: () => setGear(clamp(gear + 1, 0, SPEEDS.length - 1)),
      down: () => setGear(clamp(gear - 1, 0, SPEEDS.length - 1)),
      home: stopAnd(() => replay.seek(0)),
      end: () => replay.seek(replay.length),
      pageUp: () => seekBy(-0.1),
      pageDown: () => seekBy(0.1),
      v: () => replay.toggleSight(),
      t: () => go(() => ({ screen: 'play', live: screening.takeOver() })),
      '?': () => skipHints((hintsSkipped + 2) % 10),
      q: leave,
      escape: leave,
    }),
  );
  useKeys(({ name, text }) => {
    if (name === 'char' && /^\d$/.test(text)) replay.seek((replay.length * Number(text)) / 10);
    else actions.get(name === 'char' ? text.toLowerCase() : name)?.();
  });

  const main: Hint[] = [
    ['space', playing ? 'pause' : finished ? 'again' : 'play'],
    ['t', 'take over'],
    ['v', replay.seesEverything ? "player's view" : 'see everything'],
    ['esc', back ? 'back' : 'close'],
  ];
  const seeking: Hint[] = [
    ['←→', 'turn'],
    ['↑↓', 'speed'],
    ['[ ]', 'event'],
    ['0-9', 'seek'],
    ['home end', 'ends'],
    ['pgup pgdn', 'skip'],
  ];
  const state = playing
    ? `▸ ${speed}×`
    : outcome
      ? outcome.won
        ? 'won'
        : 'lost'
      : finished
        ? 'end'
        : 'paused';
  const tall = rows >= 16;
  return (
    <Board session={replay} footerRows={tall ? 3 : 2}>
      <Timeline replay={replay} state={state} />
      {tall && <Hints hints={seeking} />}
      <Hints hints={tall ? main : [['?', 'more'], ...[...main, ...seeking].slice(hintsSkipped)]} />
    </Board>
  );
}
