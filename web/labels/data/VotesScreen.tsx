import type { ReadOptions } from 'credence';
import type { ReactNode } from 'react';
import { DataTable } from '../../components/DataTable';
import { countOf, formatCount } from '../../components/format';
import { Card, Disclosure, Stats } from '../../components/layout';
import { Warnings } from '../../components/notices';
import { ReadControls } from '../../components/ReadControls';
import { agreementOf } from '../result/wording';
import type { Data, Source } from '../state';
import { LayoutControls } from './LayoutControls';
import { loadData } from './load';
import { Meanings } from './Meanings';

/** The preview: what was read, and every guess, each with its control. */
export function VotesScreen({ data }: { data: Data }): ReactNode {
  const { sources, logs, options, votes } = data;
  const [{ file, table }] = logs;
  const reread = (source: Source, reading: ReadOptions): void => {
    const part = { file: source.file, use: source.use, options: reading };
    void loadData(
      sources.map((it) => (it === source ? part : it)),
      options,
    );
  };
  return (
    <>
      <Stats
        stats={[
          {
            label: 'Votes',
            value: formatCount(votes.votes),
            note: votes.changed > 0 ? `${countOf(votes.changed, 'change')} of mind` : undefined,
          },
          {
            label: 'Items',
            value: formatCount(votes.items),
            note: `In ${countOf(votes.classes.length, 'class', 'classes')}`,
          },
          { label: 'Assessors', value: formatCount(votes.assessors) },
          agreementOf(votes),
        ]}
      />
      <Warnings
        warnings={[...sources.flatMap((it) => it.table.warningDetails), ...votes.warningDetails]}
      />
      <Card title="Columns" note={logs.length > 1 && 'A choice holds for every file of votes.'}>
        <LayoutControls
          columns={table.columns.map(({ name }) => name)}
          options={options}
          found={votes.layouts[0]}
          onChange={(chosen) => void loadData(sources, chosen)}
        />
        {sources.map(
          (source, index) =>
            source.table.format === 'delimited' && (
              <Disclosure key={index} title={`How ${source.file.name} was read`}>
                <ReadControls
                  options={source.options}
                  dialect={source.table.dialect}
                  onChange={(reading) => reread(source, reading)}
                />
              </Disclosure>
            ),
        )}
      </Card>
      <Meanings data={data} />
      <DataTable
        key={file.name}
        title="Preview"
        note={logs.length > 1 && file.name}
        table={table}
      />
    </>
  );
}
