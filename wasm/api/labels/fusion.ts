// What fusion gives. A figure that is undefined is null.
import type { Handle } from '../../bindings/engine/handle.js';
import type { ParameterValue } from '../methods.js';
import type { Table } from '../views.js';

export type Trust = 'trustworthy' | 'untrustworthy' | 'undecided';

export interface Tradeoff {
  confidence: number;
  /** The items that get a label. */
  decided: number;
  /** The share of those that is wrong, going by their probabilities. */
  expectedError: number | null;
  /** The same, going by the truth. */
  trueError: number | null;
}

/** The labels at one confidence. */
export interface LabelDecision extends Tradeoff {
  classes: { name: string; items: number }[];
  /** Not counting those in total conflict, whose `label` is `undecided` too. */
  undecided: number;
  totalConflict: number;
  /** Of the undecided items, those whose best labels are equally probable. */
  ties: number;
  /** `item, label, best, probability, belief, plausibility, conflict`. */
  items: Table;
  /** Those, then `doubt, assessors, spamicity` or `score`, `note` and any `truth` and `name`. */
  details: Table;
}

/** Fused scores against true ones. */
export interface ScoreFit {
  items: number;
  chiSquared: number | null;
  rSquared: number | null;
  relativeError: number | null;
  pearson: number | null;
  kendall: number | null;
  spearman: number | null;
}

export interface TrueClass {
  name: string;
  items: number;
  /** Its row of the confusion matrix: its items by `best`, in each class and then in none. */
  best: number[];
  precision: number | null;
  recall: number | null;
  specificity: number | null;
  fScore: number | null;
  fit: ScoreFit;
}

/** `best` against the truth. */
export interface FusionScore {
  /** Those whose truth is a class, less the `given` ones: gold or settled. */
  items: number;
  given: number;
  accuracy: number | null;
  /** Expected calibration error, over ten equal bins. */
  calibrationError: number | null;
  /** The votes' classes, then the truth's other values. */
  classes: TrueClass[];
  fit: ScoreFit;
}

export interface Fusion {
  handle: Handle<'fusion'>;
  method: string;
  settings: Record<string, ParameterValue>;
  /** The class whose score is 1. */
  positive: string;
  /** At the `confidence` of the settings. */
  decision: LabelDecision;
  /** For each whole per cent of confidence, from 0 to 100. */
  tradeoffs: Tradeoff[];
  /** `assessor, verdict, reliability, low, high, agreement, items, judged` and the method's own. */
  assessors: Table;
  verdicts: Record<Trust, number>;
  /** The reliability that a verdict is on either side of. */
  bar: number;
  /** By the paper's Algorithm 2, for `fuzzy-dst`. */
  paperVerdicts?: Record<Trust, number>;
  /** The fuzzy rules that chose the votes, if any did. */
  rules: string[];
  score?: FusionScore;
  warnings: string[];
}
