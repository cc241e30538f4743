// An evaluation for the terminal: the answer, then the tables behind it.
import type {
  Difference,
  Estimate,
  Evaluation,
  Importance,
  ModelResult,
} from '../../../api/index.js';
import { formatCount, formatFigure, formatPercent, formatTable } from '../../terminal.js';
import { formatExcluded, formatSigned, paragraphs } from './text.js';

const MOST_CLASSES_IN_MATRIX = 20;
const FEATURES_SHOWN = 10;

function formatEstimate(
  { value, low, high }: Estimate,
  format = formatFigure as typeof formatSigned,
): string {
  return low === null ? format(value) : `${format(value)} (${format(low)} to ${format(high)})`;
}

function formatP({ adjustedP }: Difference): string {
  return adjustedP !== null && adjustedP < 0.001 ? '<0.001' : formatFigure(adjustedP);
}

function answer({ classes, positive, baseline }: Evaluation, best: ModelResult): string {
  const measures = best.perClass[classes.indexOf(positive)];
  const auc = `AUC ${formatFigure(best.auc.value)}`;
  const accuracies = `${formatPercent(best.accuracy, 1)}; "${baseline.title}" gets ${formatPercent(baseline.accuracy, 1)}.`;
  if (!best.beatsChance) {
    return `${best.name} is not shown to beat chance (${auc}). Its accuracy is ${accuracies}`;
  }
  if (classes.length > 2) return `${best.name} (${auc}) has an accuracy of ${accuracies}`;
  return (
    `${best.name} finds ${formatPercent(measures?.recall)} of ${positive} with ` +
    `${formatPercent(measures?.falsePositiveRate, 1)} false alarms (${auc}). Its accuracy is ${accuracies}`
  );
}

function describeDesign({ design, folds, rows, features, repeatedRows }: Evaluation): string {
  const where = {
    folds: `in ${folds} folds`,
    split: 'held out at random',
    test: 'of the test table',
  };
  const repeats =
    repeatedRows > 0 && design !== 'test'
      ? ` Repeated rows (${formatCount(repeatedRows)}) were kept together.`
      : '';
  return `Tested on ${formatCount(rows)} rows ${where[design]}, with ${formatCount(features.length)} features.${repeats}`;
}

function modelTable({ results, baseline }: Evaluation): string {
  const rows = [...results, baseline].map((it) => [
    it.name,
    formatEstimate(it.auc),
    formatEstimate(it.averagePrecision),
    formatPercent(it.accuracy, 1),
    formatFigure(it.brier, 4),
    formatFigure(it.seconds.fit + it.seconds.score, 2),
  ]);
  return formatTable(
    ['model', 'AUC (95%)', 'average precision', 'accuracy', 'Brier', 'seconds'],
    rows,
  );
}

function errorTable({ results, baseline, classes, positive }: Evaluation): string {
  const rows = [...results, baseline].map(({ name, perClass, mae, rmse, rae, rrse }) => {
    const of = perClass[classes.indexOf(positive)];
    const figures = [
      of?.precision,
      of?.recall,
      of?.fScore,
      of?.falsePositiveRate,
      mae,
      rmse,
      rae,
      rrse,
    ];
    return [name, ...figures.map((it) => formatFigure(it))];
  });
  return formatTable(
    [`finding ${positive}`, 'precision', 'recall', 'F', 'FPR', 'MAE', 'RMSE', 'RAE', 'RRSE'],
    rows,
  );
}

function comparisonTable({ comparisons, best }: Evaluation): string {
  const rows = comparisons
    .filter(({ first, second }) => first === best || second === best)
    .map(({ first, second, auc }) => [
      `${first} - ${second}`,
      formatEstimate(auc, formatSigned),
      formatP(auc),
    ]);
  return formatTable(['paired test', 'AUC difference (95%)', 'adjusted p'], rows);
}

function confusionTable({ classes }: Evaluation, best: ModelResult): string {
  const shown = classes.length <= MOST_CLASSES_IN_MATRIX ? classes : [];
  const rows = best.perClass.map((it, index) => [
    `is ${it.class}`,
    ...(best.confusion[index] ?? []).slice(0, shown.length).map(formatCount),
    ...[it.precision, it.recall, it.fScore, it.negativePredictiveValue].map((figure) =>
      formatFigure(figure),
    ),
  ]);
  return formatTable([`${best.name} says`, ...shown, 'precision', 'recall', 'F', 'NPV'], rows);
}

function describeChoices({ name, selected, folds }: ModelResult): string {
  const features = selected.slice(0, FEATURES_SHOWN).map((it) => `${it.name} (${it.folds})`);
  const chosen = new Map<string, number>();
  for (const fold of folds) {
    const values = Object.entries(fold.chosen)
      .map(([key, value]) => `${key}=${String(value)}`)
      .join(' ');
    if (values !== '') chosen.set(values, (chosen.get(values) ?? 0) + 1);
  }
  const searched = [...chosen].map(([values, count]) => `${values} (${count})`);
  const choices = [...searched, ...features];
  return choices.length > 0 ? `${name} chose, in so many folds: ${choices.join(', ')}.` : '';
}

function importanceTable(importance: Importance[]): string {
  const rows = importance
    .slice(0, FEATURES_SHOWN)
    .map(({ feature, drop, error }) => [feature, formatFigure(drop, 4), formatFigure(error, 4)]);
  return formatTable(['shuffled feature', 'fall in AUC', 'standard error'], rows);
}

export function summariseEvaluation(evaluation: Evaluation, importance?: Importance[]): string {
  const best =
    evaluation.results.find(({ name }) => name === evaluation.best) ?? evaluation.baseline;
  return paragraphs(
    `${answer(evaluation, best)}\n${describeDesign(evaluation)}`,
    modelTable(evaluation),
    errorTable(evaluation),
    comparisonTable(evaluation),
    confusionTable(evaluation, best),
    ...evaluation.results.map(describeChoices),
    importance && importanceTable(importance),
    formatExcluded(evaluation.excluded),
  );
}
