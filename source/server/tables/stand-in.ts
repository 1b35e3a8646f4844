// The autopilot as it plays for someone who is away: it decides nothing that they could regret.
import { atSeat, type Seat } from '../../engine/viewer.ts';
import { gameFor } from '../../engine/villains.ts';
import type { Controller } from '../../match/controller.ts';
import { adviceFor } from '../../match/turn.ts';

/** The autopilot's move, unless it would give up, spend gold, achieve nothing, or be riskier than passing. */
function cautiousCommand({ match, state }: Controller, seat: Seat, pass: string): string {
  const { pilot, presenter } = gameFor(match.game, state, atSeat(seat));
  const knowledge = presenter.know(state, atSeat(seat));
  // What is on offer costs the party's gold, so the choice is the player's alone.
  if (presenter.view(knowledge).choice) return pass;
  const { command } = adviceFor(match, state, seat);
  const caution = pilot.caution?.(knowledge, command);
  if (caution && (caution.quits || !pilot.caution?.(knowledge, pass))) return pass;
  return match.game.rules.act(state, seat, command).state === state ? pass : command;
}

/** Plays one command for a seat that is to act. */
export function standIn(controller: Controller, seat: Seat): void {
  const pass = controller.match.game.rules.passCommand;
  if (pass) controller.play({ kind: 'auto', seat, command: cautiousCommand(controller, seat, pass) });
}
