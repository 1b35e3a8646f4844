import { type ReactElement, useState } from 'react';
import type { Game } from '../../../engine/game.ts';
import type { Side } from '../../../lobby/tables.ts';
import { isScored } from '../../../scores/run.ts';
import type { MenuItem } from '../../components/use-menu.ts';
import { RunSetupScreen } from '../../screens/run-setup.tsx';
import { type SetupProps, SetupScreen } from '../../screens/setup.tsx';
import { goToTable, type ServerNavigation } from '../navigation.ts';

const NOTES = { players: 'The game starts when this many have sat down, each at their own terminal.' };

const ABOUT_SIDE: Readonly<Record<Side, string>> = {
  explorer: "You look for the gold. A friend may take a bot's seat, and hunt you.",
  villain: "You take a bot's seat, and hunt whoever joins.",
};

/** The usual setup of a game, which here opens a table for it. */
export function OpenTableScreen({ game, ...navigation }: ServerNavigation & { game: Game }): ReactElement {
  const { lobby, go } = navigation;
  const [side, setSide] = useState<Side>('explorer');
  const setup: Omit<SetupProps, 'game'> = {
    lobby,
    notes: NOTES,
    onPlay: (map, options) => goToTable(navigation, () => lobby.tables.open({ map, options, side })),
    onBack: () => go({ screen: 'lobby' }),
  };
  if (isScored(game)) return <RunSetupScreen {...setup} game={game} />;
  const sideItem: MenuItem = {
    label: 'You play',
    detail: side,
    about: ABOUT_SIDE[side],
    change: () => setSide(side === 'explorer' ? 'villain' : 'explorer'),
  };
  return <SetupScreen {...setup} game={game} moreOptions={game.villains ? [sideItem] : []} />;
}
