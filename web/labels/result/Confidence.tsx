// The confidence that a label needs, and what it costs and buys.
import type { Cell, Tradeoff } from 'credence';
import { type ReactNode, useCallback, useMemo } from 'react';
import { Chart, type PlotMaker } from '../../components/Chart';
import { CsvButton } from '../../components/CsvButton';
import { Slider } from '../../components/fields';
import { formatPercent, seriesColor } from '../../components/format';
import type { Result } from '../state';
import { expectsErrors } from './wording';

interface Series {
  label: string;
  color: string;
  of: (point: Tradeoff) => number | null;
}

function seriesOf({ fusion, data }: Result): Series[] {
  const all: (Omit<Series, 'color'> | false)[] = [
    { label: 'Items labelled', of: ({ decided }) => decided / data.votes.items },
    {
      label: expectsErrors(fusion) ? 'Expected error' : 'Error, by the method’s own figures',
      of: ({ expectedError }) => expectedError,
    },
    !!fusion.score && { label: 'Error against the truth', of: ({ trueError }) => trueError },
  ];
  return all.filter((it) => it !== false).map((it, at) => ({ ...it, color: seriesColor(at) }));
}

export function Confidence(props: {
  result: Result;
  confidence: number;
  onChange: (confidence: number) => void;
}): ReactNode {
  const { result, confidence, onChange } = props;
  const { tradeoffs } = result.fusion;
  const series = useMemo(() => seriesOf(result), [result]);
  const here = tradeoffs[Math.round(100 * confidence)] ?? result.fusion.decision;
  const legend = series.map(({ label, color, of }) => ({
    label: `${label}: ${formatPercent(of(here), 1)}`,
    color,
  }));
  const plot = useCallback<PlotMaker>(
    (Plot) => ({
      height: 150,
      marginTop: 10,
      marginBottom: 24,
      x: { domain: [0, 1], label: null, tickFormat: '.0%', ticks: 5 },
      y: { domain: [0, 1], label: null, tickFormat: '.0%', ticks: 2, grid: true },
      marks: [
        Plot.ruleX([here.confidence], { strokeDasharray: '3 3' }),
        ...series.flatMap(({ color, of }) => [
          Plot.line(tradeoffs, { x: 'confidence', y: of, stroke: color, strokeWidth: 2 }),
          Plot.dot([here], { x: 'confidence', y: of, fill: color, r: 4 }),
        ]),
      ],
    }),
    [series, tradeoffs, here],
  );
  const columns = [{ label: 'Confidence', of: (it: Tradeoff) => it.confidence }, ...series];
  const source = (): { name: string; cells: Cell[] }[] =>
    columns.map(({ label, of }) => ({ name: label, cells: tradeoffs.map(of) }));
  return (
    <Chart
      aggregate
      title="Confidence"
      note="Ask for more, and fewer items get a label but fewer labels are wrong."
      description={`At a confidence of ${formatPercent(confidence)}. ${legend.map(({ label }) => label).join('. ')}.`}
      actions={<CsvButton title="Confidence" source={source} />}
      {...{ legend, plot }}
    >
      <Slider
        label={`Label an item when at least ${formatPercent(confidence)} sure`}
        valueText={formatPercent(confidence)}
        value={confidence}
        onChange={onChange}
      />
    </Chart>
  );
}
