import { type Cell, makeTable, type Table, tableCsv } from 'credence';
import type { ReactNode } from 'react';
import { pageErrors, perform } from '../state/activity';
import { engine } from '../state/engine';
import { download, fileName } from '../state/files';
import { Button } from './Button';

/** Exports a table of the engine, or a few columns that are at hand. */
export function CsvButton(props: {
  title: string;
  source: Table | (() => { name: string; cells: Cell[] }[]);
}): ReactNode {
  const { title, source } = props;
  const save = (): Promise<void> =>
    perform('Exporting', pageErrors, async (call) => {
      const table = typeof source === 'function' ? await makeTable(engine, source()) : source;
      using _ = table === source ? undefined : table.handle;
      await download(fileName(title, 'csv'), tableCsv(engine, table, call));
    });
  return (
    <Button kind="quiet" icon="download" aria-label={`Export ${title} as CSV`} onClick={save}>
      CSV
    </Button>
  );
}
