// Who plays whom in the arena, from `--pilot` and `--bot`.
import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { attempt } from 'es-toolkit';
import type { Game } from '../../engine/game.ts';
import { usageError } from '../../engine/problem.ts';
import { namesBotModule } from '../../lobby/flags.ts';
import type { ArenaSide } from '../../match/arena.ts';
import { foldText } from '../../util/text.ts';
import type { Arguments } from '../arguments.ts';
import { checkPilot } from '../entrants.ts';
import { optionsOf } from '../game-choice.ts';
import type { Pairing } from './player.ts';

const MOST_ENTRANTS = 100;

/** A contest has several entrants on one side. The other side is the same for them all. */
export interface Lineup {
  readonly side: ArenaSide;
  /** One for each entrant. */
  readonly pairings: readonly Pairing[];
}

function pairingOf(args: Arguments, game: Game, pilot: string | undefined, bot: string | undefined): Pairing {
  const alone = { ...args, flags: { ...args.flags, ...(pilot && { pilot }), ...(bot && { bot }) } };
  checkPilot(alone, game);
  const options = optionsOf(alone, game);
  return {
    pilot: pilot === undefined || namesBotModule(pilot) ? pilot : foldText(pilot),
    bot: bot === undefined || namesBotModule(bot) ? bot : String(options.bot),
    options,
  };
}

/** The same for every way of naming one entrant. */
const identityOf = (name: string): string =>
  namesBotModule(name) ? (attempt(() => realpathSync(name))[1] ?? resolve(name)) : name;

function refuseRepeats({ side, pairings }: Lineup): void {
  const identities = pairings.map((pairing) => identityOf(pairing[side] ?? ''));
  const repeated = pairings.find((_, index) => identities.indexOf(identities[index] ?? '') < index);
  if (repeated) throw usageError(`dod: --${side} ${repeated[side]} is entered twice`);
}

export function chooseLineup(args: Arguments, game: Game): Lineup {
  const { pilot: pilots, bot: bots } = args.entrants;
  if (pilots.length > 1 && bots.length > 1)
    throw usageError('dod: a contest ranks one side; give several --pilot or several --bot, not both');
  if (Math.max(pilots.length, bots.length) > MOST_ENTRANTS)
    throw usageError(`dod: a contest takes at most ${MOST_ENTRANTS} entrants`);
  const lineup: Lineup =
    bots.length > pilots.length
      ? { side: 'bot', pairings: bots.map((bot) => pairingOf(args, game, pilots[0], bot)) }
      : {
          side: 'pilot',
          pairings: (pilots.length > 0 ? pilots : [undefined]).map((pilot) =>
            pairingOf(args, game, pilot, bots[0]),
          ),
        };
  refuseRepeats(lineup);
  return lineup;
}
