import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { atSeat } from '../source/engine/viewer.ts';
import { adviceFor } from '../source/match/turn.ts';
import { Playback } from '../source/recording/playback.ts';
import { Recorder } from '../source/recording/recorder.ts';
import {
  commandLists,
  deepFreeze,
  flatten,
  open,
  recordedTable,
  SETUPS,
  seeds,
  table,
} from './support/games.ts';
import { runs } from './support/mutations.ts';
import { checkMoments, checkWholeGame, momentsOf } from './support/whole-game.ts';
import { embers } from './tutorial/game.ts';

const TUTORIAL = ['the game in docs/extending.md', embers, embers.maps.standard.world, {}];

/**
 * A whole game is long, so most setups play one, and the solo descent is checked in golden/transcripts.test.ts, which
 * plays it anyway. Between them, they meet both of the descent's bosses, and a loss.
 */
function wholeGameSeeds(game, { players }) {
  if (game.id === 'descent') return players ? ['2'] : [];
  return game === embers ? ['1', '2'] : ['1'];
}

describe.each([...SETUPS, TUTORIAL])('%s', (_name, game, world, options) => {
  const start = (seed) => game.rules.start(world, { ...options, seed });

  function checkPlayback({ written, session }, states) {
    const { recording, damage } = open(written.text, [game]);
    expect(damage).toBeUndefined();
    expect(recording.length).toBe(states.length - 1);
    for (let position = recording.length; position >= 0; position -= 7)
      expect(recording.stateAt(position)).toEqual(states[position]);
    const playback = new Playback(recording);
    playback.seek(recording.length);
    expect(flatten(playback.snapshot().view)).toEqual(flatten(session.snapshot().view));
  }

  /** The same game again, from frozen states, with a stop and a resume after `cut` commands. */
  function checkResumed(unbroken, replies, seed, commands, cut) {
    const before = recordedTable(game, deepFreeze(start(seed)), seed);
    before.controller.on('entry', (_entry, state) => deepFreeze(state));
    const early = before.say(...commands.slice(0, cut));
    // A recording does not keep a walk that is waiting for its seat's next turn.
    const walks = commands.slice(0, cut).filter((line) => /^(onward|goto|explore|travel)/.test(line));
    const stops = early.filter((reply) => reply.startsWith('Stopped'));
    fc.pre(walks.length === stops.length || before.controller.progress.outcome !== undefined);
    const { recording } = open(before.written.text, [game]);
    const resumePoint = recording.resumePointAt(recording.length);
    deepFreeze(resumePoint.state);
    const after = table(game, undefined, { seed, resumePoint });
    const recorder = Recorder.after(recording);
    let text = before.written.text;
    after.controller.on('entry', (entry, state) => {
      text += recorder.record(entry, deepFreeze(state), 0);
    });
    expect([...early, ...after.say(...commands.slice(cut))]).toEqual(replies);
    expect(after.controller.state).toEqual(unbroken.controller.state);
    const { recording: whole } = open(text, [game]);
    expect(whole.stateAt(whole.length)).toEqual(unbroken.controller.state);
    expect(text.split('\n').length).toBe(unbroken.written.text.split('\n').length);
  }

  function checkUndo({ controller, session, say }, seed) {
    while (session.canUndo) say('undo');
    expect(controller.state).toEqual(start(seed));
    expect(say('undo')).toEqual(['Nothing to undo']);
  }

  test('any commands can be seen, saved, played back, repeated across a resume, and undone', () => {
    fc.assert(
      fc.property(seeds, commandLists, fc.nat(), (seed, commands, stop) => {
        const played = recordedTable(game, start(seed), seed);
        const { controller } = played;
        const moments = momentsOf(controller);
        const replies = played.say(...commands);

        const saved = JSON.parse(JSON.stringify(controller.state));
        expect(game.saved.restore(saved, game.saved.version)).toStrictEqual(controller.state);
        checkPlayback(
          played,
          moments.map(({ state }) => state),
        );
        checkResumed(played, replies, seed, commands, stop % (commands.length + 1));
        checkUndo(played, seed);
        checkMoments(game, moments);
      }),
      runs(0.25),
    );
  });

  test('any seat that may act can, and playback shows the order that they chose', () => {
    fc.assert(
      fc.property(seeds, fc.array(fc.nat(), { maxLength: 20, size: 'max' }), (seed, choices) => {
        const { controller, written } = recordedTable(game, start(seed), seed);
        for (const choice of choices) {
          const { match, state, seatsToAct } = controller;
          if (seatsToAct.length === 0) break;
          const seat = seatsToAct[choice % seatsToAct.length];
          controller.join(atSeat(seat)).send(adviceFor(match, state, seat).command);
          expect(controller.lastSeat).toBe(seat);
          expect(controller.state).not.toBe(state);
        }
        const { recording } = open(written.text, [game]);
        expect(recording.stateAt(recording.length)).toEqual(controller.state);
      }),
    );
  });

  test('a line over the limit is invalid, even if it begins as a command', () => {
    expect(table(game, start('1')).say(`look${' '.repeat(1000)}`)).toEqual([
      expect.stringMatching(/^Invalid command.*1,000/),
    ]);
  });

  for (const seed of wholeGameSeeds(game, options)) {
    test(`the same holds all through whole game ${seed}, whose playback calls no rule and no bot`, () => {
      const { controller, session } = table(game, start(seed), { seed });
      const moments = momentsOf(controller);
      session.startAutopilot();
      while (session.automation) controller.advance();
      checkWholeGame(game, seed, moments);
    });
  }

  test('help and hint cost nothing', () => {
    const { controller, say } = table(game, start('1'));
    const { state } = controller;
    expect(say('hint')).toEqual([expect.stringMatching(/^Hint: .+, because .+\.$/)]);
    expect(say(' HELP ')).toContain(game.manual.goal);
    expect(controller.state).toBe(state);
  });
});
