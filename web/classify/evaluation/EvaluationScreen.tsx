import {
  decide,
  type Decisions,
  type Evaluation,
  type ModelResult,
  type ThresholdOptions,
} from 'credence';
import { type ReactNode, useCallback, useState } from 'react';
import { Button } from '../../components/Button';
import { Dialog } from '../../components/Dialog';
import { Select } from '../../components/fields';
import { formatFigure, formatPercent } from '../../components/format';
import { Answer, type Stat, Stats } from '../../components/layout';
import { errorText, Notice, Warnings } from '../../components/notices';
import { Tabs } from '../../components/Tabs';
import { engine } from '../../state/engine';
import { useQuery } from '../../state/query';
import { Guards } from '../data/Guards';
import { SummaryTable } from '../model/SummaryTable';
import { keepModel } from '../runs';
import type { Data, ResultOf } from '../state';
import { ConfusionCard, type ConfusionCell } from './ConfusionCard';
import { CalibrationChart, PrecisionChart, RocChart } from './curves';
import { Features } from './Features';
import { ClassesTable, DifferencesTable, ErrorsTable, FoldsTable, ModelsTable } from './measures';
import { MemoryCells } from './MemoryCells';
import { TestedRows } from './TestedRows';
import { ThresholdControl } from './ThresholdControl';
import { bestOf, formatInterval, headline, testedOn } from './wording';

function chiefFigures({ baseline }: Evaluation, result: ModelResult, decisions: Decisions): Stat[] {
  return [
    {
      label: 'AUC',
      value: formatFigure(result.auc.value),
      note: `${formatInterval(result.auc)}; chance 0.5`,
    },
    {
      label: 'Average precision',
      value: formatFigure(result.averagePrecision.value),
      note: `Baseline ${formatFigure(baseline.averagePrecision.value)}`,
    },
    {
      label: 'Accuracy',
      value: formatPercent(decisions.accuracy, 1),
      note: `${baseline.title}: ${formatPercent(baseline.accuracy, 1)}`,
    },
    {
      label: 'Brier score',
      value: formatFigure(result.brier, 4),
      note: `Baseline ${formatFigure(baseline.brier, 4)}; lower is better`,
    },
  ];
}

function Details(props: {
  data: Data;
  evaluation: Evaluation;
  result: ModelResult;
  decisions: Decisions;
  rule: ThresholdOptions;
}): ReactNode {
  const { data, evaluation, result, decisions, rule } = props;
  const rows = { ...rule, result: result.name };
  const curves = (
    <div className="columns">
      <PrecisionChart evaluation={evaluation} focus={result} />
      <CalibrationChart evaluation={evaluation} focus={result} />
    </div>
  );
  const measures = (
    <>
      <ClassesTable decisions={decisions} />
      <ErrorsTable evaluation={evaluation} />
      <DifferencesTable evaluation={evaluation} />
    </>
  );
  const training = (
    <div className="columns">
      <FoldsTable result={result} />
      <SummaryTable note="Of the first fold." summary={result.summary} />
    </div>
  );
  return (
    <Tabs
      label="Details"
      tabs={[
        { title: 'Curves', content: curves },
        { title: 'Measures', content: measures },
        {
          title: 'Misjudged',
          content: (
            <TestedRows
              title="Misjudged rows"
              note="The most confident mistakes first."
              evaluation={evaluation}
              options={{ ...rows, misjudged: true, features: true }}
            />
          ),
        },
        {
          title: 'Predictions',
          content: <TestedRows title="Predictions" evaluation={evaluation} options={rows} />,
        },
        {
          title: 'Features',
          content: <Features key={result.name} evaluation={evaluation} result={result} />,
        },
        { title: 'Training', content: training },
        result.cells > 0 && {
          title: 'Memory cells',
          content: <MemoryCells key={result.name} data={data} result={result} />,
        },
      ]}
    />
  );
}

export function EvaluationScreen({
  made: evaluation,
  data,
  shuffled,
}: ResultOf<'evaluation'>): ReactNode {
  const { results, classes } = evaluation;
  const [result, setResult] = useState(bestOf(evaluation));
  const [rule, setRule] = useState<ThresholdOptions>({});
  const [cell, setCell] = useState<ConfusionCell>();
  const query = useQuery(
    useCallback(
      () => decide(engine, evaluation, { ...rule, result: result.name }),
      [evaluation, result, rule],
    ),
  );
  const decisions = query.data ?? result;
  // Without calibration there are no held-out scores to apply a rule to, so its threshold is kept.
  const asShown = !result.recipe.set?.calibrate && Object.keys(rule).length > 0;
  const kept = asShown ? { threshold: decisions.threshold ?? undefined } : rule;

  return (
    <>
      <Answer headline={headline(evaluation, result, decisions)}>
        {result.title}, {testedOn(evaluation)}
        {shuffled && ', with the labels shuffled'}.
      </Answer>
      <div className="row classify-actions">
        {results.length > 1 && (
          <Select
            label="Model shown"
            hideLabel
            value={result}
            choices={results.map((it) => ({ value: it, label: it.title }))}
            onChange={setResult}
          />
        )}
        {!shuffled && (
          <Button onClick={() => keepModel(data, { ...result.recipe, ...kept })}>
            Keep this model
          </Button>
        )}
      </div>
      <Stats stats={chiefFigures(evaluation, result, decisions)} />
      <Warnings warnings={evaluation.warningDetails} />
      <div className="columns">
        <RocChart evaluation={evaluation} focus={result} decisions={decisions} />
        <ConfusionCard classes={classes} decisions={decisions} onOpen={setCell}>
          <ThresholdControl rule={rule} threshold={decisions.threshold} onChange={setRule} />
          {query.error && <Notice tone="danger">{errorText(query.error)}</Notice>}
        </ConfusionCard>
      </div>
      <ModelsTable evaluation={evaluation} />
      <Guards data={data} />
      <Details {...{ data, evaluation, result, decisions, rule }} />
      {cell && (
        <Dialog
          title={`“${cell.actual}” called “${cell.predicted}”`}
          onClose={() => setCell(undefined)}
        >
          <TestedRows
            title="Rows"
            evaluation={evaluation}
            options={{ ...rule, ...cell, result: result.name, features: true }}
          />
        </Dialog>
      )}
    </>
  );
}
