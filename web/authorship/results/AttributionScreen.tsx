import type { AttributedText } from 'credence';
import { type ReactNode, useMemo, useState } from 'react';
import { Chart } from '../../components/Chart';
import { CsvButton } from '../../components/CsvButton';
import { DataTable } from '../../components/DataTable';
import { formatPercent, seriesColor } from '../../components/format';
import { Answer, Stats } from '../../components/layout';
import { Warnings } from '../../components/notices';
import { SimpleTable } from '../../components/SimpleTable';
import { NOBODY, RollingView } from '../evidence/RollingView';
import type { ResultOf } from '../state';
import { attributionHeadline, attributionStats, shortName } from './wording';

const MOST_BARS = 12;

function Ranking({ text }: { text: AttributedText }): ReactNode {
  const none = { author: NOBODY.label, probability: text.none ?? 0 };
  const bars = [...text.ranking.slice(0, MOST_BARS), none];
  const all = [...text.ranking, none];
  const title = `Candidates for ${shortName({ name: text.file })}`;
  const names = ['author', 'probability'] as const;
  return (
    <Chart
      title={title}
      note={text.headline}
      description={bars.map((it) => `${it.author}: ${formatPercent(it.probability)}`).join('. ')}
      actions={
        <CsvButton
          title={title}
          source={() => names.map((name) => ({ name, cells: all.map((it) => it[name]) }))}
        />
      }
      plot={(plot) => {
        const place = { x: 'probability', y: (_: unknown, at: number) => at };
        return {
          height: 48 + 26 * bars.length,
          marginLeft: 140,
          marginRight: 44,
          x: { domain: [0, 1], tickFormat: '.0%', ticks: 4, grid: true, label: null },
          y: { type: 'band' },
          marks: [
            plot.axisY({
              label: null,
              tickSize: 0,
              tickFormat: (at: number) => bars[at]?.author,
              lineWidth: 11,
              textOverflow: 'ellipsis',
            }),
            plot.barX(bars, {
              ...place,
              fill: (it) => (it === none ? NOBODY.color : seriesColor(0)),
              rx: 3,
            }),
            plot.text(bars, {
              ...place,
              text: (it: typeof none) => formatPercent(it.probability),
              textAnchor: 'start',
              dx: 6,
              fill: 'var(--ink)',
            }),
          ],
        };
      }}
    />
  );
}

export function AttributionScreen(result: ResultOf<'attribution'>): ReactNode {
  const { made, table, texts, corpus, options } = result;
  const [index, setIndex] = useState(0);
  const [text, judged] = [texts[index], made.texts[index]];
  const isRanked = judged !== undefined && judged.ranking.length > 0;
  const isShared = judged?.findings.some(({ kind }) => kind === 'mixed-authors');
  const against = useMemo(() => ({ ...options, corpus }), [options, corpus]);
  return (
    <>
      <Answer headline={attributionHeadline(made)}>
        An author who is not among the candidates can be taken for the nearest one, even firmly.
        Beforehand, “none of them” is given one chance in three, and the candidates share the rest.
        The figures below come from judging each of the candidates’ own texts without it.
      </Answer>
      <Warnings warnings={made.warningDetails} />
      <Stats stats={attributionStats(made)} />
      {texts.length > 1 && (
        <DataTable
          title="Attributions"
          note="Choose a text to see its candidates below."
          table={table}
          columns={[
            {
              name: 'file',
              title: 'Text',
              width: 200,
              render: (row) => shortName({ name: String(row('file')) }),
            },
            { name: 'headline', title: 'Answer', width: 340 },
          ]}
          onOpen={(row) => setIndex(Number(row('number')) - 1)}
        />
      )}
      <Warnings warnings={judged?.findings ?? []} />
      {isRanked && <Ranking text={judged} />}
      {text && (isRanked || isShared) && (
        <RollingView key={text.id} text={text} options={against} />
      )}
      <SimpleTable
        title="Leave-one-out, by candidate"
        note="A candidate with few texts, or one who is often missed here, is judged less surely."
        rows={made.leaveOneOut.authors}
        columns={[
          { title: 'Candidate', value: (it) => it.author },
          { title: 'Texts', value: (it) => it.texts },
          { title: 'Ranked first', value: (it) => it.rankedFirst },
          { title: 'Named', value: (it) => it.named },
          { title: 'Another named', value: (it) => it.misnamed },
          { title: 'No one, if struck off', value: (it) => it.noneWhenAbsent },
        ]}
      />
    </>
  );
}
