import type { ReactNode } from 'react';
import { DataTable } from '../../components/DataTable';
import { choicesOf, Select } from '../../components/fields';
import { countOf, formatCount, formatPercent } from '../../components/format';
import { Card } from '../../components/layout';
import { Notice, Warnings } from '../../components/notices';
import { ReadControls } from '../../components/ReadControls';
import type { Data } from '../state';
import { ColumnsTable } from './ColumnsTable';
import { Guards } from './Guards';
import { JoinControls } from './JoinControls';
import { loadData, setRoles } from './load';
import { withUse } from './roles';
import { amend } from './sources';

function Question({ data }: { data: Data }): ReactNode {
  const { inspection, roles } = data;
  const { columns, classes, target, positive } = inspection;
  const labelled = classes.reduce((sum, { count }) => sum + count, 0);
  const features = columns.filter(({ role }) => role === 'feature').length;
  const pickTarget = (name?: string): void => {
    const column = columns.find((it) => it.name === name);
    if (column) void setRoles(data, withUse(roles, column, 'target'));
  };
  return (
    <Card
      title="What to predict"
      note={`${countOf(labelled, 'labelled row')} and ${countOf(features, 'feature')}.`}
    >
      <div className="columns classify-question">
        <Select
          label="Class column"
          value={target}
          choices={[
            ...(target ? [] : [{ value: undefined, label: 'Choose one' }]),
            ...choicesOf(columns.map(({ name }) => name)),
          ]}
          onChange={pickTarget}
        />
        {classes.length > 0 && (
          <Select
            label="Class to find"
            value={positive}
            choices={classes.map(({ name, count }) => ({
              value: name,
              label: `${name}: ${formatCount(count)} (${formatPercent(count / labelled, 1)})`,
            }))}
            onChange={(name) => void setRoles(data, { ...roles, positive: name })}
          />
        )}
      </div>
      {inspection.problem && (
        <Notice tone="caution">
          {inspection.problem.message}
          {features === 0 && ' To add features from another file, use “Join by id…”.'}
        </Notice>
      )}
    </Card>
  );
}

/** The preview: what was read, and every guess, each with its control. */
export function DataScreen({ data }: { data: Data }): ReactNode {
  const { sources, table } = data;
  return (
    <>
      <Question data={data} />
      <Guards data={data} editable />
      <Warnings warnings={[...data.warnings, ...data.inspection.warningDetails]} />
      {data.joins.map((join, index) => (
        <Card
          key={index}
          title={`How ${join.right.name} was joined`}
          note={`${formatCount(join.matched)} of ${countOf(table.rows, 'row')} found a match.`}
        >
          <JoinControls
            join={join}
            onChange={(keys) => void loadData(amend(sources, index + 1, { keys }), data.roles)}
          />
        </Card>
      ))}
      <DataTable key={data.name} title="Preview" table={table} />
      <ColumnsTable key={`columns of ${data.name}`} data={data} />
      {sources.map(
        (source, index) =>
          source.table.format === 'delimited' && (
            <Card key={index} title={`How ${source.file.name} was read`}>
              <ReadControls
                options={source.options}
                dialect={source.table.dialect}
                onChange={(options) => void loadData(amend(sources, index, { options }))}
              />
            </Card>
          ),
      )}
    </>
  );
}
