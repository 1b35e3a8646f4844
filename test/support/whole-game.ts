// What must hold all through any game. A whole game is slow to play, so a test keeps its moments and checks them all.

import assert from 'node:assert/strict';
import { isEqual, mapValues, uniq } from 'es-toolkit';
import { deepEqual } from 'fast-equals';
import { expect } from 'vitest';
import { isMilestone } from '../../source/engine/events.ts';
import { atSeat, HOT_SEAT, OMNISCIENT } from '../../source/engine/viewer.ts';
import { Playback } from '../../source/recording/playback.ts';
import { Recorder } from '../../source/recording/recorder.ts';
import { open } from './games.ts';

/** A list of how a match stands now, which grows by one with each entry. */
export function momentsOf(controller) {
  const moments = [];
  const note = (entry) => {
    const { state, seatsToAct, progress } = controller;
    moments.push({ entry, state, seatsToAct, progress });
  };
  note();
  controller.on('entry', note);
  return moments;
}

const ACTORS = [{ seat: 'number' }, { foe: 'string' }];
const PLACES = [{ x: 'number', y: 'number' }, { room: 'number' }];

/** Whether an object has exactly the fields of one of these shapes, each of its type. */
function isOneOf(shapes, object = {}) {
  const types = mapValues(object, (value) => typeof value);
  return shapes.some((shape) => isEqual(shape, types));
}

/** This runs so often that `expect` would take much of the time. */
export function checkMoments({ presenter }, moments) {
  for (const { entry, seatsToAct, progress } of moments) {
    const isOver = progress.outcome !== undefined;
    assert.equal(seatsToAct.length === 0, isOver, 'some seat may act exactly until the game is over');
    for (const { kind, actor, place } of entry?.events ?? []) {
      assert(isOneOf(ACTORS, actor), `a ${kind} event has an actor`);
      assert(isOneOf(PLACES, place), `a ${kind} event has a place`);
    }
  }

  const viewOf = (state, viewer) => presenter.view(presenter.know(state, viewer));
  const partySize = Math.max(1, viewOf(moments[0].state, HOT_SEAT).party.length);
  // A free command or an undo leads to a state that has been seen already.
  for (const state of uniq(moments.map((moment) => moment.state))) {
    for (let seat = 0; seat < partySize; seat++) assert.equal(viewOf(state, atSeat(seat)).seat, seat);
    for (const viewer of [HOT_SEAT, { kind: 'spectator' }, OMNISCIENT]) {
      const { scene, seat } = viewOf(state, viewer);
      assert(scene.width * scene.height > 0, 'the scene is not empty');
      assert(seat < partySize, 'the view is from a seat of the party');
    }
  }
}

/** The same game, but it throws if any rule or bot is run. */
function inert(game) {
  const forbidden = () => {
    throw new Error('playback ran a rule');
  };
  return {
    ...game,
    rules: { ...game.rules, act: forbidden, start: forbidden },
    bots: { prepareTurn: forbidden, act: forbidden },
    pilot: undefined,
  };
}

/** Checks each moment of a finished game, and that its recording gives them back. Returns the recording's text. */
export function checkWholeGame(game, seed, moments) {
  checkMoments(game, moments);
  const [{ state: opening }, ...played] = moments;
  const { progress } = moments.at(-1);
  expect(progress.outcome).toBeDefined();

  const { recorder, text: header } = Recorder.begin({
    game,
    setup: { seed },
    state: opening,
    started: new Date(0),
  });
  const text = header + played.map(({ entry, state }) => recorder.record(entry, state, 0)).join('');
  const { recording } = open(text, [inert(game)]);
  const keptOf = ({ events, replyKinds = [] }) => ({
    milestones: events
      .filter(isMilestone)
      .map(({ kind, actor, place, target }) => ({ kind, actor, place, target })),
    replyKinds,
  });
  expect(played.map((_, index) => keptOf(recording.entryAt(index + 1)))).toEqual(
    played.map(({ entry }) => keptOf(entry)),
  );
  expect(recording.milestones).not.toEqual([]);
  for (const [position, { state }] of moments.entries())
    assert(deepEqual(recording.stateAt(position), state), `state ${position} is read back as it was`);

  const playback = new Playback(recording);
  while (playback.position < playback.length) {
    playback.stepTurn(1);
    playback.snapshot();
  }
  expect(playback.snapshot().progress).toEqual(progress);
  return text;
}
