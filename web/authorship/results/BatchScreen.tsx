import type { RectYOptions } from '@observablehq/plot';
import {
  answerLines,
  type BatchVerification,
  type Problem,
  type Verification,
  verify,
  type Warning,
} from 'credence';
import { type ReactNode, useState } from 'react';
import { Button } from '../../components/Button';
import { Chart } from '../../components/Chart';
import { DataTable } from '../../components/DataTable';
import { Dialog } from '../../components/Dialog';
import { countOf, formatCount, formatFigure, formatPercent } from '../../components/format';
import { Answer, Stats } from '../../components/layout';
import { Badge, Warnings } from '../../components/notices';
import { SimpleTable } from '../../components/SimpleTable';
import { perform } from '../../state/activity';
import { engine } from '../../state/engine';
import { download } from '../../state/files';
import { COLORS } from '../evidence/colors';
import { Evidence } from '../evidence/Evidence';
import { verifyOptions } from '../runs';
import { errors, type ResultOf } from '../state';
import { scoreStats } from './wording';

type Answers = BatchVerification['answers'];

const TRUTHS = [
  { same: true, label: 'Truly the same author', color: COLORS.same },
  { same: false, label: 'Truly different', color: COLORS.different },
  { same: undefined, label: 'No truth given', color: COLORS.others },
];

const count = (answers: Answers, verdict: string): number =>
  answers.filter((it) => it.verdict === verdict).length;

function tally(answers: Answers): string {
  const of = (verdict: string): string => formatCount(count(answers, verdict));
  return `${of('same')} same author, ${of('different')} different and ${of('cannot-tell')} cannot tell`;
}

function Spread({ answers }: { answers: Answers }): ReactNode {
  const groups = TRUTHS.map((truth) => ({
    ...truth,
    answers: answers.filter(({ same }) => same === truth.same),
  })).filter((group) => group.answers.length > 0);
  const dots = groups.flatMap(({ color, answers }) =>
    answers.map(({ value }) => ({ value, color })),
  );
  // An odd number of bars has one about the middle, for the problems with no answer.
  const thresholds = Array.from({ length: 22 }, (_, at) => at / 21);
  return (
    <>
      <Chart
        aggregate
        title="Spread of the answers"
        note="The middle bar is “cannot tell”."
        description={groups.map((it) => `${it.label}: ${tally(it.answers)}`).join('. ')}
        legend={groups}
        plot={(plot) => ({
          height: 220,
          marginTop: 28,
          x: {
            domain: [0, 1],
            tickFormat: '.0%',
            ticks: 4,
            label: 'Chance of the same author',
            labelAnchor: 'center',
            labelArrow: 'none',
          },
          y: { label: 'Problems', labelArrow: 'none', grid: true, ticks: 4 },
          color: { type: 'identity' },
          marks: [
            plot.rectY(
              dots,
              plot.binX<RectYOptions>(
                { y: 'count' },
                { x: { value: 'value', thresholds, domain: [0, 1] }, fill: 'color' },
              ),
            ),
          ],
        })}
      />
      <SimpleTable
        aggregate
        title="Verdicts against the truth"
        rows={groups}
        columns={[
          { title: 'Problems', value: (it) => it.label },
          { title: 'Same', value: (it) => count(it.answers, 'same') },
          { title: 'Cannot tell', value: (it) => count(it.answers, 'cannot-tell') },
          { title: 'Different', value: (it) => count(it.answers, 'different') },
        ]}
      />
    </>
  );
}

const CAVEATS = {
  habits: 'Answers with no labelled problems or other people’s texts to go on are only leanings.',
  paper: 'These are the votes of the paper’s rule, which does no better than chance.',
};

function caveats({ answers, warningDetails }: BatchVerification): Warning[] {
  const notes = Object.entries(CAVEATS)
    .filter(([basis]) => answers.some((answer) => answer.basis === basis))
    .map(([basis, message]) => ({ code: `${basis}-basis`, message, quotesData: false }));
  return [...notes, ...warningDetails];
}

export function BatchScreen(result: ResultOf<'batch'>): ReactNode {
  const { made, table, batch, options } = result;
  const { answers, scores } = made;
  const [opened, setOpened] = useState<Problem & { verdict: Verification }>();
  const open = (id: unknown): Promise<void> =>
    perform('Finding the evidence', errors, async (call) => {
      const problem = batch.problems.find((it) => it.id === id);
      if (!problem) return;
      setOpened({
        ...problem,
        verdict: await verify(engine, problem, verifyOptions(result), call),
      });
    });
  const save = (
    <Button
      kind="quiet"
      icon="download"
      aria-label="Export the answers in PAN’s format"
      onClick={() => download('answers.jsonl', answerLines(made))}
    >
      PAN
    </Button>
  );
  return (
    <>
      <Answer headline={`${countOf(answers.length, 'problem')}: ${tally(answers)}.`}>
        {scores
          ? `Of the problems by different authors, ${formatPercent(scores.falseSame)} were called “same”; of those by one author, ${formatPercent(scores.falseDifferent)} were called “different”. AUC × c@1 is ${formatFigure(scores.aucTimesCAt1)}.`
          : 'Drop the truth file to score them.'}
      </Answer>
      {scores && <Stats stats={scoreStats(scores)} />}
      <Warnings warnings={caveats(made)} />
      <Spread answers={answers} />
      <DataTable
        title="Answers"
        note="Open a problem to see its evidence."
        table={table}
        actions={save}
        columns={[
          { name: 'id', title: 'Problem', width: 130 },
          {
            name: 'value',
            title: 'Value',
            numeric: true,
            render: (row) => formatFigure(Number(row('value'))),
          },
          { name: 'headline', title: 'Verdict', width: 380 },
          {
            name: 'truth',
            title: 'Truth',
            width: 110,
            render(row) {
              const [truth, verdict] = [row('truth'), row('verdict')];
              if (truth === null || verdict === 'cannot-tell') return truth;
              const isRight = truth === verdict;
              return (
                <Badge
                  tone={isRight ? 'good' : 'danger'}
                >{`${isRight ? '✓' : '✗'} ${truth}`}</Badge>
              );
            },
          },
        ]}
        onOpen={(row) => void open(row('id'))}
      />
      {opened && (
        <Dialog
          title={`${opened.id}: ${opened.verdict.headline}`}
          onClose={() => setOpened(undefined)}
        >
          <p className="muted">{opened.verdict.meaning}</p>
          <Evidence {...opened} options={options} />
        </Dialog>
      )}
    </>
  );
}
