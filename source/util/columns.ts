// Tables as lines of plain text.

/** A column of a table: its heading, and its cell in each row. */
export interface Column<Row> {
  readonly title: string;
  readonly align?: 'right' | undefined;
  text(row: Row): string;
}

/** The headings and then the rows, indented by two spaces. */
export function formatColumns<Row>(columns: readonly Column<Row>[], rows: readonly Row[]): string[] {
  const padded = columns.map(({ title, align, text }) => {
    const cells = [title, ...rows.map((row) => text(row))];
    const width = Math.max(...cells.map((cell) => cell.length));
    return cells.map((cell) => (align === 'right' ? cell.padStart(width) : cell.padEnd(width)));
  });
  const lineAt = (row: number): string => `  ${padded.map((cells) => cells[row]).join('  ')}`.trimEnd();
  return [lineAt(0), ...rows.map((_, index) => lineAt(index + 1))];
}
