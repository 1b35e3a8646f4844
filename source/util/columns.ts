// Tables as lines of plain text.
import stringWidth from 'string-width';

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
    const width = Math.max(...cells.map((cell) => stringWidth(cell)));
    return cells.map((cell) => {
      const padding = ' '.repeat(width - stringWidth(cell));
      return align === 'right' ? padding + cell : cell + padding;
    });
  });
  const lineAt = (row: number): string => `  ${padded.map((cells) => cells[row]).join('  ')}`.trimEnd();
  return [lineAt(0), ...rows.map((_, index) => lineAt(index + 1))];
}
