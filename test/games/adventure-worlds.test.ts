// The bundled worlds that have puzzles.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { HOT_SEAT } from '../../source/engine/viewer.ts';
import { adventure } from '../../source/games/adventure/game.ts';
import { verdictOn } from '../../source/games/adventure/maps/proof/search.ts';
import { reportOn } from '../../source/games/adventure/maps/solver.ts';
import type { AdventureState } from '../../source/games/adventure/rules/state.ts';
import type { World } from '../../source/games/adventure/rules/world.ts';
import { foldText } from '../../source/util/text.ts';
import { bundled, read, table } from '../support/games.ts';

const BEES = 'telling_the_bees.json';
const WRECK = 'marigold.json';

const hasEffect = (step: object): boolean => ['reveals', 'gives', 'opens'].some((key) => key in step);
const start = (world: World) => table(adventure, adventure.rules.start(world, { seed: '1' }));
const viewOf = (state: AdventureState) => adventure.presenter.view(adventure.presenter.know(state, HOT_SEAT));

describe.each([BEES, WRECK])('%s', (file) => {
  const world: World = bundled(adventure, file);
  const steps = world.rooms.flatMap(({ scenery = [], uses = [] }) => [...scenery, ...uses]);

  test('is read with no warning', async () => {
    expect((await read(adventure, readFileSync(`maps/${file}`, 'utf8'))).problems).toEqual([]);
  });

  test("is won by check's route", () => {
    const { controller, say } = start(world);
    expect(say(...reportOn(world).solution).join('\n')).toContain(world.endings?.win);
    expect(controller.progress.outcome?.won).toBe(true);
  });

  test('is not won by Tab and Space, even by a player who waits for the tide', () => {
    const { controller, say } = start(world);
    for (let press = 0; press < 60; press++) {
      say('onward');
      say(viewOf(controller.state).action?.command ?? 'wait');
    }
    expect(controller.progress.outcome).toBeUndefined();
    expect(Object.keys(controller.state.visited).length).toBeGreaterThan(world.rooms.length / 2);
  });

  test('is won by doing only what the hints say', () => {
    const { controller, say } = start(world);
    for (let asked = 0; asked < 200 && !controller.progress.outcome; asked++) {
      const answer = say('hint', 'hint').at(-1);
      const [, room, command] = /^Hint: (?:Here|In the (.+?)), (.+)\.$/.exec(answer) ?? [];
      // A walk stops for news and for the tide.
      for (let stops = 0; room && viewOf(controller.state).room !== room && stops < 10; stops++)
        if (say(`travel ${room}`).join().includes('you could wait')) say('wait');
      if (say(command).join().includes('you could wait')) say('wait', command);
    }
    expect(controller.progress.outcome?.won).toBe(true);
  });

  test('has no trap: each exit has a way back, and what is used up had only that one job', () => {
    const exits = world.rooms.flatMap(({ exits }, from) => exits.map((exit) => ({ ...exit, from })));
    expect(
      exits.filter(({ from, to }) => !exits.some((back) => back.from === to && back.to === from)),
    ).toEqual([]);
    const jobs = world.rooms.flatMap(({ uses = [] }, room) =>
      uses.filter(hasEffect).map((use) => ({ ...use, job: `${room} ${use.gives} ${use.opens}` })),
    );
    for (const { item, job } of jobs.filter(({ consumes }) => consumes)) {
      expect(jobs.filter((other) => other.item === item && other.job !== job)).toEqual([]);
      expect(exits.filter(({ needs }) => needs === item)).toEqual([]);
    }
  });

  test('has a nudge for each step of a puzzle, and a text for each thing', () => {
    expect(steps.filter((step) => !step.text || (hasEffect(step) && !step.hint))).toEqual([]);
    const described = world.items?.filter(({ description }) => description).map(({ name }) => name);
    expect(described?.toSorted()).toEqual(world.rooms.flatMap(({ items }) => items).toSorted());
  });

  test('names all of its scenery in the description of the room', () => {
    const unnamed = world.rooms.flatMap(({ description, scenery = [] }) =>
      scenery.filter(({ name }) => !foldText(description).includes(foldText(name).split(' ').at(-1) ?? '')),
    );
    expect(unnamed).toEqual([]);
  });
});

test('the bees can be told in the words that come naturally, after wrong tries', () => {
  const { controller, say } = start(bundled(adventure, BEES));
  expect(say('w', 'talk to vicar').at(-1)).toContain('damson gin');
  say('open piano', 'take scissors', 'n', 'search wardrobe', 'take umbrella', 's', 'e', 'e', 'x bicycle');
  say('take lamp', 's', 'use scissors on tie', 'look under flowerpot', 'take twine', 'n');
  expect(say('throw twine in well').at(-1)).toContain('something on the end');
  say('e', 'tie twine to magnet', 'w', 'put magnet in well', 'show umbrella to gander', 'n', 'n');
  expect(say('use key on hive').at(-1)).toContain('Not yet');
  say('s', 's', 'w', 's', 'open box', 'take gin', 'n', 'w', 'give gin to vicar', 'e', 'e', 'n', 'n');
  expect(controller.progress.outcome?.won).toBe(true);
});

// The menu reads, and so proves, every bundled world.
test.each([BEES, WRECK])('the replies to wrong tries in %s give the proof no choices to search', (file) => {
  expect(verdictOn(bundled(adventure, file))).toEqual({ kind: 'won', choices: [] });
});

describe('on the way to the Marigold', () => {
  const world: World = bundled(adventure, WRECK);

  test('the quicksand is blamed until it is crossed, and then only the tide', () => {
    const { say } = start(world);
    say('n', 'x washing', 'take pole', 's', 'e', 's', 'e');
    expect(say('e').join()).toContain('galosh');
    say('use pole on sand', 'wait');
    expect(say('e')[0]).toBe('The way east is open only at low tide.');
  });

  test('the bun can be thrown over the wall', () => {
    const { say } = start(world);
    const { solution } = reportOn(world);
    say(...solution.slice(0, solution.indexOf('use Bun on wall')));
    expect(say('throw bun over wall')).toContain('A way north opens.');
  });
});
