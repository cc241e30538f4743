// A fusion in words and tables.
import type {
  Fusion,
  FusionScore,
  LabelCount,
  ScoreFit,
  Trust,
  VoteLayout,
  Votes,
} from '../../../api/index.js';
import { formatCount, formatFigure, formatPercent, formatTable } from '../../terminal.js';

const MAX_CLASSES_SHOWN = 12;

const SENSES = { borderline: 'weak evidence', 'dont-know': 'don’t know', 'no-vote': 'no vote' };

function describeLayout(layout: VoteLayout): string {
  const { labelColumns: labels } = layout;
  const roles = {
    item: layout.itemColumn,
    assessor: layout.assessorColumn,
    label: labels.length > 1 ? `${labels.length} columns from ${labels[0] ?? ''}` : labels[0],
    time: layout.timeColumn,
    period: layout.periodColumn,
  };
  const given = Object.entries(roles).filter(([, column]) => column);
  return `Columns: ${given.map((pair) => pair.join(' = ')).join(', ')}.`;
}

function describeMeanings(labels: LabelCount[]): string[] {
  const special = labels.flatMap(({ label, sense, classes }) => {
    const meaning = sense === 'classes' ? classes.join(' or ') : SENSES[sense];
    return meaning === label ? [] : [`"${label}" = ${meaning}`];
  });
  return special.length > 0 ? [`Labels: ${special.join(', ')}.`] : [];
}

function describeVerdicts(verdicts: Record<Trust, number>): string {
  const order: Trust[] = ['trustworthy', 'untrustworthy', 'undecided'];
  return order.map((verdict) => `${formatCount(verdicts[verdict])} ${verdict}`).join(', ');
}

function fitTable({ classes, fit }: FusionScore, positive: string): string {
  const row = (name: string, it: ScoreFit): string[] => [
    name,
    formatCount(it.items),
    ...[it.chiSquared, it.rSquared, it.relativeError, it.pearson, it.kendall, it.spearman].map(
      (figure) => formatFigure(figure),
    ),
  ];
  return formatTable(
    [
      `Score (${positive} = 1)`,
      'items',
      'chi2',
      'R2',
      'rel. error',
      'Pearson',
      'Kendall',
      'Spearman',
    ],
    [...classes.map((it) => row(it.name, it.fit)), row('all', fit)],
  );
}

function describeScore(score: FusionScore, votes: Votes, positive: string): string[] {
  const given = score.given > 0 ? `, without ${formatCount(score.given)} that were given` : '';
  const headline =
    `Against the truth, best is right for ${formatPercent(score.accuracy, 2)} of ` +
    `${formatCount(score.items)} items${given}; calibration error ${formatFigure(score.calibrationError)}.`;
  if (score.classes.length > MAX_CLASSES_SHOWN) return [headline];
  const confusion = formatTable(
    ['Truth \\ best', ...votes.classes, 'none', 'precision', 'recall', 'specificity', 'F'],
    score.classes.map((it) => [
      it.name,
      ...it.best.map(formatCount),
      ...[it.precision, it.recall, it.specificity, it.fScore].map((rate) => formatFigure(rate)),
    ]),
  );
  return [headline, confusion, ...(votes.classes.length === 2 ? [fitTable(score, positive)] : [])];
}

export function summariseFusion(votes: Votes, fusion: Fusion): string {
  const { decision, paperVerdicts, score } = fusion;
  const counts: [string, number][] = decision.classes.map(({ name, items }) => [name, items]);
  const rows = counts.toSorted((a, b) => b[1] - a[1]).slice(0, 2 * MAX_CLASSES_SHOWN);
  rows.push(['undecided', decision.undecided]);
  if (decision.ties > 0) rows.push(['  of which ties', decision.ties]);
  rows.push(['in total conflict', decision.totalConflict]);

  const firstPass =
    votes.firstPassAlpha === null
      ? ''
      : `, and ${formatFigure(votes.firstPassAlpha)} on the first pass`;
  const facts = [
    `${formatCount(votes.votes)} votes by ${formatCount(votes.assessors)} assessors: ${describeVerdicts(fusion.verdicts)}.`,
    ...(paperVerdicts ? [`By the paper’s Algorithm 2: ${describeVerdicts(paperVerdicts)}.`] : []),
    `Krippendorff’s alpha is ${formatFigure(votes.alpha)}${firstPass}.`,
    ...new Set(votes.layouts.map(describeLayout)),
    ...describeMeanings(votes.labels),
  ];
  const expected =
    fusion.method === 'evidential' && decision.decided > 0
      ? `; about ${formatPercent(decision.expectedError, 1)} of them may be wrong`
      : '';
  return [
    `${fusion.method} labels ${formatCount(decision.decided)} of ${formatCount(votes.items)} items ` +
      `at a confidence of ${decision.confidence}${expected}.`,
    formatTable(
      ['Label', 'items'],
      rows.map(([name, count]) => [name, formatCount(count)]),
    ),
    facts.join('\n'),
    ...(score ? describeScore(score, votes, fusion.positive) : []),
  ].join('\n\n');
}
