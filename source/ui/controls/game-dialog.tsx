import type { ReactElement } from 'react';
import type { Game } from '../../engine/game.ts';
import type { RunStatus } from '../../engine/scoring.ts';
import { Question } from '../components/dialog.tsx';
import { Help } from '../components/help.tsx';
import { MenuDialog } from '../components/menu-dialog.tsx';
import type { MenuItem } from '../components/use-menu.ts';
import { useKeymap } from '../keymap/use-actions.ts';

interface GivingUp {
  readonly kind: 'giveUp';
  readonly question: string;
  giveUp(): void;
}

/** The question before the first assist of a run that counts. */
interface Assisting {
  readonly kind: 'assist';
  readonly word: 'hint' | 'undo';
  readonly status: RunStatus | undefined;
  goAhead(): void;
}

/** A dialog over a game in progress. */
export type OpenDialog = { readonly kind: 'help' | 'menu' | 'settings' } | GivingUp | Assisting;

/** What the screen that holds a game adds to its menus. */
export interface GameMenus {
  /** What the menu offers besides going back, the help, the settings and closing. */
  readonly menuItems: readonly MenuItem[];
  /** The rows of the Settings menu. Left out, there is none. */
  readonly settingsItems?: readonly MenuItem[];
  /** The choice that closes the screen. It is asked for when needed, as its label depends on the recording. */
  closeItem(): MenuItem;
  /** Given if the menu is to offer giving up. */
  readonly givingUp?: Omit<GivingUp, 'kind'>;
}

interface Props extends GameMenus {
  readonly game: Game;
  readonly open: OpenDialog;
  setOpen(open: OpenDialog | undefined): void;
}

export function GameDialog({
  game,
  open,
  setOpen,
  menuItems,
  settingsItems = [],
  closeItem,
  givingUp,
}: Props): ReactElement {
  const keymap = useKeymap();
  const dismiss = (): void => setOpen(undefined);
  switch (open.kind) {
    case 'help':
      return <Help games={[game]} onClose={dismiss} />;
    case 'settings':
      return <MenuDialog title="Settings" items={settingsItems} onClose={dismiss} />;
    case 'assist': {
      const label = open.word === 'hint' ? 'Take a hint' : 'Undo';
      const cost =
        open.status === 'ranked'
          ? 'This run is ranked. With a hint or undo it becomes assisted: it gets no rank, and meets no goal.'
          : 'This is your one try of the day. With a hint or undo it becomes assisted: it gets no rank, and there is no second try.';
      const goAhead = (): void => {
        dismiss();
        open.goAhead();
      };
      const answers: MenuItem[] = [
        { label: 'Play on unaided', choose: dismiss },
        { label, detail: `press ${keymap.label('goAhead')}`, isFatal: true, choose: goAhead },
      ];
      return <Question title={`${label}?`} text={cost} answers={answers} onCancel={dismiss} />;
    }
    case 'giveUp': {
      const close = closeItem();
      const giveUp = (): void => {
        dismiss();
        open.giveUp();
      };
      const answers: MenuItem[] = [
        { label: 'Keep playing', choose: dismiss },
        close,
        { label: 'Give up', detail: `press ${keymap.label('goAhead')}`, isFatal: true, choose: giveUp },
      ];
      return (
        <Question
          title="Are you sure?"
          text={close.about ? [open.question, '', close.about] : open.question}
          answers={answers}
          onCancel={dismiss}
        />
      );
    }
    case 'menu': {
      const settings: MenuItem = { label: 'Settings', choose: () => setOpen({ kind: 'settings' }) };
      const answers: MenuItem[] = [
        { label: 'Back to the game', choose: dismiss },
        { label: 'Help', choose: () => setOpen({ kind: 'help' }) },
        ...(settingsItems.length > 0 ? [settings] : []),
        ...menuItems,
        closeItem(),
        ...(givingUp
          ? [{ label: 'Give up', detail: 'for good', choose: () => setOpen({ kind: 'giveUp', ...givingUp }) }]
          : []),
      ];
      // Its key keeps the row that was selected here from being selected in the next question.
      return <Question key="menu" title="Menu" answers={answers} onCancel={dismiss} />;
    }
  }
}
