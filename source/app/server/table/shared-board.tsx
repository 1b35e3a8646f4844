// A table's spectators all see the same board, so it is drawn once for each size and theme among them, and only
// after the players' own frames have gone out.

import { type ReactElement, useContext, useLayoutEffect } from 'react';
import type { Preferences } from '../../../engine/preferences.ts';
import type { TableSnapshot, TableVisit } from '../../../lobby/tables.ts';
import type { Session } from '../../../match/session.ts';
import { useScreen } from '../../../terminal/screen.ts';
import { type Display, Mirror, SharedStage } from '../../../terminal/shared-stage.tsx';
import { CompanyContext } from '../../../ui/company.ts';
import { Board } from '../../../ui/components/board.tsx';
import { Page, usePreferences } from '../../../ui/components/page.tsx';
import { type Layouts, LayoutsContext } from '../../../ui/layouts.ts';
import type { Source } from '../../../ui/use-session.ts';
import { memoizeWeak } from '../../../util/lists.ts';
import { companyAt } from './table-bar.tsx';

/** All that decides which cells a spectator sees. */
interface Look extends Display {
  readonly preferences: Preferences;
  readonly layouts: Layouts;
  readonly footerRows: number;
}

/** The spectators of one table who share one look. */
class Audience {
  readonly stage: SharedStage;
  readonly #visits = new Set<TableVisit>();
  readonly #listeners = new Set<() => void>();
  #table: TableSnapshot;
  #due: NodeJS.Immediate | undefined;

  constructor(
    private readonly session: Session,
    first: TableVisit,
    look: Look,
    onUnused: () => void,
  ) {
    this.#table = first.snapshot();
    const subscribe = (listener: () => void): (() => void) => {
      this.#listeners.add(listener);
      return () => this.#listeners.delete(listener);
    };
    const table: Source<TableSnapshot> = { subscribe, snapshot: () => this.#table };
    const delayed: Session = { game: session.game, seed: '', subscribe, snapshot: () => session.snapshot() };
    const board = (
      <CompanyContext value={companyAt(table)}>
        <Page preferences={look.preferences} layouts={look.layouts}>
          <Board offersLegend session={delayed} footerRows={look.footerRows} />
        </Page>
      </CompanyContext>
    );
    this.stage = new SharedStage(board, look, onUnused);
  }

  /** Follows the table through one more visit, and returns how to stop. All spectators see the same, so any one visit will do. */
  admit(visit: TableVisit): () => void {
    this.#visits.add(visit);
    const stops = [visit.subscribe(this.#changed), this.session.subscribe(() => this.#changed())];
    return () => {
      this.#visits.delete(visit);
      for (const stop of stops) stop();
    };
  }

  /** A player's frame is drawn in a microtask, and so before this. */
  readonly #changed = (): void => {
    this.#due ??= setImmediate(() => {
      this.#due = undefined;
      const [visit] = this.#visits;
      if (!visit) return;
      this.stage.dispatch(() => {
        this.#table = visit.snapshot();
        for (const listener of this.#listeners) listener();
      });
    });
  };
}

/** A table's spectators all hold the same session. Its audiences are kept by their look, as JSON. */
const audiencesOf = memoizeWeak((_session: Session) => new Map<string, Audience>());

function audienceFor(session: Session, visit: TableVisit, look: Look): Audience {
  const audiences = audiencesOf(session);
  const key = JSON.stringify(look);
  const audience = audiences.get(key) ?? new Audience(session, visit, look, () => audiences.delete(key));
  audiences.set(key, audience);
  return audience;
}

interface Props {
  readonly visit: TableVisit;
  readonly session: Session;
  /** The rows that it leaves at the foot of the screen, for what is each spectator's own. */
  readonly footerRows: number;
}

export function SharedBoard({ visit, session, footerRows }: Props): ReactElement {
  const { columns, rows, colours, charset, hasImages } = useScreen();
  const preferences = usePreferences();
  const layouts = useContext(LayoutsContext);
  const audience = audienceFor(session, visit, {
    columns,
    rows,
    colours,
    charset,
    hasImages,
    preferences,
    layouts,
    footerRows,
  });
  useLayoutEffect(() => audience.admit(visit), [audience, visit]);
  return <Mirror stage={audience.stage} height={rows - footerRows} />;
}
