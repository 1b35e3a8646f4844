// Who may sit at a table or watch it, and the words for those who may not.
import { UserError } from '../../engine/problem.ts';
import type { Seat } from '../../engine/viewer.ts';
import type { Side } from '../../lobby/tables.ts';
import type { Person } from './seats.ts';
import type { Table } from './table.ts';

/** The empty seat that a newcomer gets. */
export function seatFor({ name, game, seats }: Table, person: Person, side: Side): Seat {
  // Whoever gave up may since have watched, and so know where the explorers are.
  if (seats.of(person)) throw new UserError(`you gave up your seat at ${name}; you can still watch it`);
  const seat = seats.firstEmpty(side);
  if (seat !== undefined) return seat;
  if (side === 'villain') {
    throw new UserError(
      game.villains ? `${name} has no bot's seat free` : `nobody can take a bot's seat in ${game.id}`,
    );
  }
  const orHunt = seats.firstEmpty('villain') === undefined ? '' : ", or take a bot's seat";
  throw new UserError(`${name} is full; you can watch it${orHunt}`);
}

export function checkMayWatch({ name, seats }: Table, person: Person): void {
  const own = seats.of(person);
  if (own?.side === 'villain' && !own.hasLeft)
    throw new UserError(`you are a villain at ${name}, so you cannot watch it; join it to play on`);
}
