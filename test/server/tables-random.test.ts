import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { UserError } from '../../source/engine/problem.ts';
import { GAMES } from '../../source/games/registry.ts';
import { elapse, startTables } from '../support/tables.ts';

const LINES = [
  'n',
  'e',
  's',
  'w',
  'wait',
  'back',
  'onward',
  'explore',
  'hint',
  'quit',
  'say hi',
  'autopilot',
  '\x1b',
];

const steps = fc.array(
  fc.record({
    who: fc.nat(4),
    what: fc.constantFrom(
      ...'open join join hunt watch send send send send leave drop giveUp wait'.split(' '),
    ),
    game: fc.constantFrom(...GAMES),
    players: fc.integer({ min: 1, max: 3 }),
    line: fc.constantFrom(...LINES),
  }),
  { minLength: 30, maxLength: 60 },
);

/** What a restart must keep. */
const outline = (visitor) =>
  visitor.list().map(({ name, status, turns, seats }) => ({
    name,
    status,
    turns,
    seats: seats.map((seat) => [seat.name, seat.presence === 'left', seat.isToAct]),
  }));

test('whatever people do, nothing goes wrong, and a restart finds the same table', async () => {
  await fc.assert(
    fc.asyncProperty(steps, async (script) => {
      const { enter, standard, afterKill, logged, registry } = startTables();
      // Ada is at two terminals.
      const names = ['ada', 'ada', 'bo', 'cy', 'guest'];
      const people = names.map(enter);
      const visits = [];
      for (const { who, what, game, players, line } of script) {
        const [person, visit] = [people[who], visits[who]];
        try {
          if (what === 'open')
            visits[who] = person.open({
              map: standard(game),
              options: { players },
              name: 'den',
              seed: '1',
              takesVillains: !!game.villains,
            });
          else if (what === 'join') visits[who] = person.join('den');
          else if (what === 'hunt') visits[who] = person.join('den', 'villain');
          else if (what === 'watch') visits[who] = person.watch('den');
          else if (what === 'send') visit?.session?.send?.(line);
          else if (what === 'wait') await elapse(31_000);
          else if (what === 'drop') {
            person.drop();
            people[who] = enter(names[who]);
          } else visit?.[what]();
        } catch (thrown) {
          if (!(thrown instanceof UserError)) throw thrown;
        }
        await elapse(60);
        for (const each of visits) each?.session?.snapshot();
      }
      // Otherwise the recordings' real times would make every table look long idle.
      vi.setSystemTime(vi.getRealSystemTime());
      const after = afterKill();
      expect(outline(after.enter('di'))).toEqual(outline(enter('di')));
      expect([...logged, ...after.logged]).toEqual([]);
      for (const each of [registry, after.registry]) each.close();
    }),
  );
});
