// The undecided items, and the answers that were given to them.
import { reviewQueue, type Table, tableRows } from 'credence';
import { type ReactNode, useCallback, useState } from 'react';
import { Button } from '../../components/Button';
import { CsvButton } from '../../components/CsvButton';
import { countOf } from '../../components/format';
import { Card, FileEntry } from '../../components/layout';
import { errorText, Notice } from '../../components/notices';
import { perform } from '../../state/activity';
import { engine } from '../../state/engine';
import { useQuery } from '../../state/query';
import { useStore } from '../../state/store';
import { fuseAgain } from '../runs';
import { errors, type Result, setSettled, settledOf, workspace } from '../state';
import { BEST, percentColumn } from './columns';
import { ItemDialog } from './ItemDialog';
import { ItemTable } from './Items';

/** After this many, the queue is worth ordering again by what the answers taught. */
const ITEMS_A_SITTING = 50;
const MAX_ANSWERS_SHOWN = 20;

interface ReviewProps {
  result: Result;
  confidence: number;
}

function SettledAnswers({ result, confidence }: ReviewProps): ReactNode {
  useStore(workspace);
  const settled = settledOf(result.data);
  if (settled.length === 0) return null;
  const undo = (item: string): void => {
    setSettled(
      result.data,
      settled.filter((it) => it.item !== item),
    );
    void fuseAgain(result, confidence);
  };
  const source = (): { name: string; cells: string[] }[] =>
    (['item', 'label'] as const).map((name) => ({ name, cells: settled.map((it) => it[name]) }));
  return (
    <Card
      title="Settled answers"
      note={`${countOf(settled.length, 'answer')}, the latest first. Their export can come back as gold answers.`}
      actions={<CsvButton title="Settled answers" source={source} />}
    >
      <div className="fields">
        {settled
          .slice(-MAX_ANSWERS_SHOWN)
          .reverse()
          .map(({ item, label }) => (
            <FileEntry key={item} name={item} note={label} onRemove={() => undo(item)} />
          ))}
      </div>
    </Card>
  );
}

export function Review({ result, confidence }: ReviewProps): ReactNode {
  const { fusion } = result;
  const [sitting, setSitting] = useState<string[]>();
  const { data: queue, error } = useQuery(
    useCallback(() => reviewQueue(engine, fusion, confidence), [fusion, confidence]),
  );
  const start = (table: Table): Promise<void> =>
    perform('Opening the queue', errors, async (call) => {
      const rows = await tableRows(engine, table, { count: ITEMS_A_SITTING }, call);
      setSitting(rows.map(([item]) => String(item)));
    });
  return (
    <>
      {error && <Notice tone="danger">{errorText(error)}</Notice>}
      {queue?.rows === 0 && (
        <Notice tone="good">
          Every item has a label. Raise the confidence to see the least sure.
        </Notice>
      )}
      {queue && queue.rows > 0 && (
        <ItemTable
          {...{ result, confidence }}
          title="Review queue"
          note="The most doubtful first. The votes are fused again with your answers fixed, which also corrects the assessors’ reliabilities."
          table={queue}
          first={[BEST, percentColumn('doubt', 'Doubt')]}
        >
          <Button onClick={() => start(queue)}>Review one by one</Button>
        </ItemTable>
      )}
      <SettledAnswers {...{ result, confidence }} />
      {sitting && (
        <ItemDialog
          {...{ result, confidence }}
          items={sitting}
          onClose={() => setSitting(undefined)}
        />
      )}
    </>
  );
}
