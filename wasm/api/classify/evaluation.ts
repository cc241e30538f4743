// What an evaluation reports. A `null` is a measure that is undefined on these rows.
import type { Handle } from '../../bindings/engine/handle.js';
import type { ParameterValue } from '../methods.js';
import type { Exclusion } from '../tables/index.js';
import type { TrainOptions } from './model.js';
import type { TrainingFigure } from './recipe.js';

/** A measure with its 95% interval. */
export interface Estimate {
  value: number | null;
  low: number | null;
  high: number | null;
}

/** One class against the rest. */
export interface ClassMeasures {
  class: string;
  rows: number;
  /** Also called the positive predictive value. */
  precision: number | null;
  /** Also called the true-positive rate, or sensitivity. */
  recall: number | null;
  fScore: number | null;
  falsePositiveRate: number | null;
  specificity: number | null;
  negativePredictiveValue: number | null;
}

/** The measures that depend on the threshold. */
export interface Decisions {
  /** `null` where the likeliest class wins. The folds' own thresholds are given as their median. */
  threshold: number | null;
  /** `confusion[actual][predicted]`, in the order of `Evaluation.classes`. */
  confusion: number[][];
  accuracy: number;
  balancedAccuracy: number;
  perClass: ClassMeasures[];
}

/**
 * The positive class's ROC and precision-recall curves, by falling threshold. A long curve is
 * thinned to a few hundred points.
 */
export interface Curve {
  threshold: Float64Array;
  falsePositiveRate: Float64Array;
  recall: Float64Array;
  precision: Float64Array;
}

/** Rows with like probabilities of the positive class: their mean, and the share that are of it. */
export interface CalibrationBin {
  predicted: number;
  observed: number;
  rows: number;
}

/** What one fold's training gave. */
export interface FoldReport {
  auc: number | null;
  threshold: number | null;
  /** The values that `search` chose. */
  chosen: Record<string, ParameterValue>;
}

/** One model's measures, over all tested rows together. */
export interface ModelResult extends Decisions {
  /** Unique within the evaluation. */
  name: string;
  /** For people: the learner's title and any variant, or the name that was asked for. */
  title: string;
  /** A learner's id, or `majority` for the baseline. */
  model: string;
  /** With the roles and a threshold, the options that make `train` fit what was tested. */
  recipe: TrainOptions;
  /** With more than two classes, these two are means over the classes, each against the rest. */
  auc: Estimate;
  averagePrecision: Estimate;
  /** Whether its AUC is above chance by more than luck, allowing for the number of models. */
  beatsChance: boolean;
  brier: number;
  /** Errors of the probabilities, as Weka has them. The relative two are 1 for the baseline. */
  mae: number;
  rmse: number;
  rae: number | null;
  rrse: number | null;
  curve: Curve;
  calibration: CalibrationBin[];
  folds: FoldReport[];
  /** The features that `select` kept, with the number of folds that kept each. */
  selected: { name: string; folds: number }[];
  /** The first fold's training summary. */
  summary: TrainingFigure[];
  /** How many memory cells the first fold's model has. */
  cells: number;
  /** Summed over the folds. */
  seconds: { fit: number; score: number };
}

/** The first model's measure less the second's, with a two-sided paired test. */
export interface Difference extends Estimate {
  p: number | null;
  /** After Holm's correction for all the pairs. */
  adjustedP: number | null;
}

export interface Comparison {
  /** Names of results. The baseline can be the second. */
  first: string;
  second: string;
  auc: Difference;
  averagePrecision: Difference;
  accuracy: Difference;
}

export interface Evaluation {
  handle: Handle<'evaluation'>;
  design: 'folds' | 'split' | 'test';
  /** 1 for a split or a test table. */
  folds: number;
  /** How many rows were tested. */
  rows: number;
  /** How many rows repeat an earlier one, and were kept on its side of every split. */
  repeatedRows: number;
  target: string;
  classes: string[];
  positive: string;
  features: string[];
  /** In the order asked for. */
  results: ModelResult[];
  /** The name of the result with the highest AUC. */
  best: string;
  /** Always answers with the commonest class, and gives the class shares as probabilities. */
  baseline: ModelResult;
  /** Every pair, once. */
  comparisons: Comparison[];
  excluded: Exclusion[];
  warnings: string[];
}

/** How far the AUC falls when a feature's values are shuffled among the tested rows. */
export interface Importance {
  feature: string;
  drop: number;
  /** The standard error of that mean, over folds and repeats. */
  error: number;
}
