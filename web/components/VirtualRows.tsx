// The scrolling part of a DataTable, which fetches only the rows in view.
import { useVirtualizer } from '@tanstack/react-virtual';
import { type Cell, type Table, tableRows } from 'credence';
import { type ReactNode, useCallback, useRef } from 'react';
import { engine } from '../state/engine';
import { useQuery } from '../state/query';
import { showCell } from './SimpleTable';

/** A row's cell in the column of that name, shown or not. */
export type RowCells = (column: string) => Cell;

export interface DataColumn {
  /** The table's column, which a click on the header sorts by. */
  name: string;
  title?: string;
  /** In pixels, at least. */
  width?: number;
  /** A column with its own `render` is aligned left unless this says otherwise. */
  numeric?: boolean;
  render?: (row: RowCells) => ReactNode;
}

export interface Sort {
  sortBy?: string;
  descending?: boolean;
}

/** Browsers cap an element's height, Firefox at about 17 million pixels. */
export const MAX_SCROLLED_ROWS = 400_000;

const ROW_HEIGHT = 36;
const BLOCK_ROWS = 32;

interface VirtualRowsProps {
  label: string;
  table: Table;
  columns: DataColumn[];
  sort: Sort;
  onSort: (sort: Sort) => void;
  onOpen?: (row: RowCells) => void;
}

export function VirtualRows(props: VirtualRowsProps): ReactNode {
  const { label, table, columns, sort, onSort, onOpen } = props;
  const scroller = useRef<HTMLDivElement>(null);
  // oxlint-disable-next-line react/incompatible-library -- the page is not built with the React Compiler
  const virtualizer = useVirtualizer({
    count: Math.min(table.rows, MAX_SCROLLED_ROWS),
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 6,
    initialRect: { width: 0, height: 480 },
  });
  const items = virtualizer.getVirtualItems();
  const start = Math.max(0, Math.floor((items[0]?.index ?? 0) / BLOCK_ROWS) - 1) * BLOCK_ROWS;
  const { data } = useQuery(
    useCallback(async () => {
      const rows = await tableRows(engine, table, { start, count: 4 * BLOCK_ROWS });
      return { start, rows, places: new Map(table.columns.map(({ name }, at) => [name, at])) };
    }, [table, start]),
  );

  const kinds = new Map(table.columns.map(({ name, kind }) => [name, kind]));
  const classOf = ({ name, numeric, render }: DataColumn): string | undefined =>
    (numeric ?? (!render && kinds.get(name) === 'number')) ? 'number' : undefined;
  const widthOf = ({ width, title, name }: DataColumn): number =>
    width ?? Math.min(260, Math.max(96, 44 + 7 * (title ?? name).length));
  const spacer = (height: number): ReactNode => (
    <tr aria-hidden="true">
      <td className="spacer" colSpan={columns.length} style={{ height }} />
    </tr>
  );

  const header = (column: DataColumn, index: number): ReactNode => {
    const sorted = sort.sortBy === column.name;
    const order = sort.descending ? 'descending' : 'ascending';
    return (
      <th
        key={index}
        scope="col"
        className={classOf(column)}
        style={{ width: widthOf(column) }}
        aria-sort={sorted ? order : undefined}
      >
        <button
          type="button"
          className="cell-button"
          onClick={() => onSort({ sortBy: column.name, descending: sorted && !sort.descending })}
        >
          {column.title ?? column.name}
          {sorted && <span aria-hidden="true">{sort.descending ? ' ↓' : ' ↑'}</span>}
        </button>
      </th>
    );
  };

  const line = (index: number): ReactNode => {
    const cells = data?.rows[index - data.start];
    const row: RowCells = (name) => cells?.[data?.places.get(name) ?? -1] ?? null;
    const open = cells && onOpen && (() => onOpen(row));
    return (
      <tr key={index} aria-rowindex={index + 2} className={open && 'opens'} onClick={open}>
        {columns.map((column, at) => {
          const content =
            cells && (column.render ? column.render(row) : showCell(row(column.name)));
          return (
            <td key={at} className={classOf(column)}>
              {open && at === 0 ? (
                <button type="button" className="cell-button">
                  {content}
                </button>
              ) : (
                content
              )}
            </td>
          );
        })}
      </tr>
    );
  };

  return (
    <div ref={scroller} className="table-scroll" tabIndex={0} role="group" aria-label={label}>
      <table className="table virtual" aria-rowcount={table.rows + 1}>
        <thead>
          <tr aria-rowindex={1}>{columns.map(header)}</tr>
        </thead>
        <tbody>
          {spacer(items[0]?.start ?? 0)}
          {items.map(({ index }) => line(index))}
          {spacer(virtualizer.getTotalSize() - (items.at(-1)?.end ?? 0))}
        </tbody>
      </table>
    </div>
  );
}
