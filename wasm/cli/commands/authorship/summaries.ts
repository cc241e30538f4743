// Verdicts and scores for a terminal.
import type { BatchVerification, Habit, Verification, VerificationScores } from '../../../node.js';
import { formatCount, formatFigure, formatPercent, formatTable } from '../../terminal.js';

function habitTable(title: string, habits: Habit[] = []): string | undefined {
  if (habits.length === 0) return undefined;
  const rows = habits
    .slice(0, 5)
    .map(({ phrase, questioned, known, others }) => [
      phrase.join(' '),
      ...[questioned, known, others].map((rate) => formatFigure(rate, 1)),
    ]);
  return formatTable([`${title}, per 1,000 words`, 'questioned', 'known', 'others'], rows);
}

export function summariseVerdict(result: Verification): string {
  const { headline, meaning, record, findings, evidence, vote } = result;
  const placement = evidence?.impostors ? evidence.placement : undefined;
  const graphs = vote?.graphs.map(({ name, sharedWords, cosine, euclidean }) => [
    name,
    formatCount(sharedWords),
    formatFigure(cosine),
    formatFigure(euclidean),
  ]);
  return [
    headline,
    ...findings.map(({ message }) => message),
    meaning,
    record?.summary,
    placement &&
      `${placement.othersCloser} of ${placement.others.length} texts by other people are as close to the known texts as the questioned one is.`,
    result.basis === 'habits' &&
      'For more than a leaning, add ten or more texts of the same kind by other people (--reference).',
    habitTable('Alike', evidence?.habits?.alike),
    habitTable('Unlike', evidence?.habits?.unlike),
    vote && `Option ${vote.option}, ${vote.similarity}, threshold ${vote.threshold}:`,
    graphs && formatTable(["author's graph", 'shared words', 'cosine', 'euclidean'], graphs),
  ]
    .filter(Boolean)
    .join('\n\n');
}

export function summariseScores(scores: VerificationScores): string {
  const { auc, cAt1, aucTimesCAt1, f1, f05u, brier } = scores;
  const figures = [auc, cAt1, aucTimesCAt1, f1, f05u, brier].map((it) => formatFigure(it));
  return [
    formatTable(['AUC', 'c@1', 'AUC x c@1', 'F1', 'F0.5u', 'Brier'], [figures], 0),
    `Of ${formatCount(scores.problems)} problems with a truth, ${formatPercent(scores.answered)} were answered. ` +
      `${formatPercent(scores.falseSame)} of those by different authors were called "same", and ` +
      `${formatPercent(scores.falseDifferent)} of those by one author "different".`,
  ].join('\n\n');
}

export function summariseBatch({ answers, scores }: BatchVerification): string {
  const count = (verdict: string): string =>
    formatCount(answers.filter((answer) => answer.verdict === verdict).length);
  const on = (basis: string): boolean => answers.some((answer) => answer.basis === basis);
  return [
    `${formatCount(answers.length)} problems: ${count('same')} same author, ${count('different')} different author, ${count('cannot-tell')} cannot tell.`,
    on('habits') && 'Answers that had no --calibrate or --reference to go on are only leanings.',
    on('paper') && "These are the votes of the paper's rule, which does no better than chance.",
    scores && summariseScores(scores),
  ]
    .filter(Boolean)
    .join('\n\n');
}
