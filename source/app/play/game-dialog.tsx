import { type ReactElement, useState } from 'react';
import type { Game } from '../../engine/game.ts';
import type { RunStatus } from '../../extras/scoring.ts';
import type { Session } from '../../match/session.ts';
import { useSetupText } from '../../ui/company.ts';
import { Question } from '../../ui/components/dialog.tsx';
import type { MenuItem } from '../../ui/components/use-menu.ts';
import { useKeymap } from '../../ui/keymap/use-actions.ts';
import { capitalise } from '../../util/text.ts';
import { SettingsDialog } from '../screens/menu-dialog.tsx';
import { Help } from './help.tsx';

interface GivingUp {
  readonly kind: 'giveUp';
  readonly question: string;
  goAhead(): void;
}

/** The question before the first assist of a run that counts. */
interface Assisting {
  readonly kind: 'assist';
  readonly word: 'hint' | 'undo';
  readonly status: RunStatus | undefined;
  goAhead(): void;
}

export type OpenDialog = { readonly kind: 'help' | 'menu' } | GivingUp | Assisting;

/** What the screen that holds a game adds to its menus. */
export interface GameMenus {
  /** What the menu offers besides going back, the help, the settings and closing. */
  readonly menuItems: readonly MenuItem[];
  /** The choice that closes the screen. It is asked for when needed, as its label depends on the recording. */
  closeItem(): MenuItem;
  /** Given if the menu is to offer giving up. */
  readonly givingUp?: Omit<GivingUp, 'kind'>;
}

interface MenuProps {
  readonly session: Session;
  readonly game: Game;
  /** The label of the first row, which closes the menu. */
  readonly backLabel: string;
  /** The rows after the help and the settings. */
  readonly items: readonly MenuItem[];
  onClose(): void;
}

/** The menu over a game that is being played or watched. */
export function GameMenu({ session, game, backLabel, items, onClose }: MenuProps): ReactElement {
  const [page, setPage] = useState<ReactElement>();
  const setup = capitalise(useSetupText(session));
  const answers: MenuItem[] = [
    { label: backLabel, choose: onClose },
    { label: 'Help', choose: () => setPage(<Help games={[game]} onClose={onClose} />) },
    { label: 'Settings', choose: () => setPage(<SettingsDialog onClose={onClose} />) },
    ...items,
  ];
  return page ?? <Question title="Menu" text={setup} answers={answers} onCancel={onClose} />;
}

interface Props extends GameMenus {
  readonly session: Session;
  readonly game: Game;
  readonly open: OpenDialog;
  setOpen(open: OpenDialog | undefined): void;
}

export function GameDialog({
  session,
  game,
  open,
  setOpen,
  menuItems,
  closeItem,
  givingUp,
}: Props): ReactElement {
  const keymap = useKeymap();
  const dismiss = (): void => setOpen(undefined);
  const fatalItem = (label: string, goAhead: () => void): MenuItem => ({
    label,
    detail: `press ${keymap.label('goAhead')}`,
    isFatal: true,
    choose() {
      dismiss();
      goAhead();
    },
  });

  switch (open.kind) {
    case 'help':
      return <Help games={[game]} onClose={dismiss} />;
    case 'assist': {
      const label = open.word === 'hint' ? 'Take a hint' : 'Undo';
      const cost =
        open.status === 'ranked'
          ? 'This run is ranked. With a hint or undo it becomes assisted: it gets no rank, and meets no goal.'
          : 'This is your one try of the day. With a hint or undo it becomes assisted: it gets no rank, and there is no second try.';
      const answers = [{ label: 'Play on unaided', choose: dismiss }, fatalItem(label, open.goAhead)];
      return <Question title={`${label}?`} text={cost} answers={answers} onCancel={dismiss} />;
    }
    case 'giveUp': {
      const close = closeItem();
      const text = close.about ? [open.question, '', close.about] : open.question;
      const answers = [{ label: 'Keep playing', choose: dismiss }, close, fatalItem('Give up', open.goAhead)];
      return <Question title="Are you sure?" text={text} answers={answers} onCancel={dismiss} />;
    }
    case 'menu': {
      const ask = givingUp && (() => setOpen({ kind: 'giveUp', ...givingUp }));
      const giveUp = ask ? [{ label: 'Give up', detail: 'for good', choose: ask }] : [];
      const items = [...menuItems, closeItem(), ...giveUp];
      return (
        <GameMenu
          session={session}
          game={game}
          backLabel="Back to the game"
          items={items}
          onClose={dismiss}
        />
      );
    }
  }
}
