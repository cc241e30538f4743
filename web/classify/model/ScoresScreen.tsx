import { type ReactNode, useState } from 'react';
import { DataTable } from '../../components/DataTable';
import { Dialog } from '../../components/Dialog';
import { countOf, formatCount } from '../../components/format';
import { Answer } from '../../components/layout';
import { Warnings } from '../../components/notices';
import type { ResultOf } from '../state';
import { Explanation } from './Explanation';

export function ScoresScreen({
  made: { predictions, rows, model },
  name,
}: ResultOf<'scores'>): ReactNode {
  const [row, setRow] = useState<number>();
  const found = predictions.predicted.find((it) => it.class === model.positive)?.rows ?? 0;
  return (
    <>
      <Answer
        headline={`Calls ${formatCount(found)} of ${countOf(predictions.rows, 'row')} “${model.positive}”`}
      >
        {name}, scored by {model.title}.
      </Answer>
      <Warnings warnings={predictions.warningDetails} />
      <DataTable
        title="Scores"
        note="A row opens the reasons for its score."
        table={predictions.table}
        initialSort={{ sortBy: `p_${model.positive}`, descending: true }}
        onOpen={(cells) => setRow(Number(cells('row')))}
      />
      {row !== undefined && (
        <Dialog title={`Row ${row}`} onClose={() => setRow(undefined)}>
          <Explanation model={model} rows={rows} row={row} />
        </Dialog>
      )}
    </>
  );
}
