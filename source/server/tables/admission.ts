// Who may sit at a table, and the words for those who may not.
import { UserError } from '../../engine/problem.ts';
import type { Seat } from '../../engine/viewer.ts';
import type { Side } from '../../lobby/tables.ts';
import type { Person } from './seats.ts';
import type { Table } from './table.ts';

/** The empty seat that a newcomer gets. */
export function seatFor({ name, game, seats, takesVillains }: Table, person: Person, side: Side): Seat {
  // Whoever gave up knows their old side's secrets.
  if (seats.of(person)) throw new UserError(`you gave up your seat at ${name}; you can still watch it`);
  const seat = seats.firstEmpty(side);
  if (seat !== undefined) return seat;
  if (side === 'villain') {
    if (!game.villains) throw new UserError(`nobody can take a bot's seat in ${game.id}`);
    if (!takesVillains) throw new UserError(`${name} takes no villains, as it was opened without --villains`);
    throw new UserError(`${name} has no bot's seat free`);
  }
  const orHunt = seats.firstEmpty('villain') === undefined ? '' : ", or take a bot's seat";
  throw new UserError(`${name} is full; you can watch it${orHunt}`);
}
