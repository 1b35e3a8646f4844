import type { TableSnapshot } from '../../../lobby/tables.ts';
import type { Company } from '../../company.ts';
import type { Flag } from '../../map/flags.ts';
import type { Source } from '../../use-session.ts';
import { ChatLog } from './chat.tsx';
import { TableBar } from './table-bar.tsx';

const flagsOf = ({ pings, summary }: TableSnapshot): Flag[] =>
  pings.map(({ seat, place }) => ({
    place,
    name: summary.seats.find((each) => each.seat === seat)?.name ?? '',
  }));

/** What a board shows of a table, to a player or to a spectator. */
export function companyAt(table: Source<TableSnapshot>): Company {
  return {
    bar: (isChatShown) => <TableBar table={table} isChatShown={isChatShown} />,
    chat: <ChatLog table={table} isRuled />,
    flags: { subscribe: (listener) => table.subscribe(listener), list: () => flagsOf(table.snapshot()) },
  };
}
