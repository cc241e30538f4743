// The learners, and the choices that say how one is fitted.
import type { CallOptions } from '../../bindings/engine/connection.js';
import type { Engine } from '../../bindings/engine/engine.js';
import type { Method, MethodOptions, ParameterValue } from '../methods.js';

/** Where a model starts to answer with the positive class. Give one at most. */
export interface ThresholdOptions {
  /** The least probability that counts as positive. */
  threshold?: number;
  /** The largest share of other rows that may be called positive, from 0 to 1. */
  falseAlarmRate?: number;
  /** How many false alarms are as bad as one miss. */
  cost?: number;
}

/**
 * Every step is fitted on training rows only. By default the threshold maximises the rare
 * class's F-score. With several models, a name in `set` or `search` goes to each that declares it,
 * and `model.name` to that model alone.
 */
export interface RecipeOptions extends MethodOptions, ThresholdOptions {
  /** Values to try for some parameters. Inner folds choose the combination with the best AUC. */
  search?: Record<string, ParameterValue[]>;
  select?: 'none' | 'tpp' | 'tpp-fca';
  /** How many features `select` keeps; automatic by default. */
  features?: number;
  /** Balanced containers: trains on at most this many rows of each class; 0 for the smallest's. */
  containers?: number;
  /** A numeric column by which containers take the surest rows; by default they take a sample. */
  confidence?: string;
}

/** A model with settings of its own, which overrule those that all share. */
export interface ModelChoice extends Pick<RecipeOptions, 'preset' | 'set' | 'search'> {
  model: string;
  /** What results call it; by default `model`. */
  name?: string;
}

/** One line of a training summary. */
export interface TrainingFigure {
  name: string;
  value: number | null;
  /** Where the value is a mean. */
  deviation?: number;
  class?: string;
}

/** A model whose time grows faster than its rows, and that is expected to take over ten seconds. */
export interface Forecast {
  name: string;
  title: string;
  /** From trials on samples of the rows, on this computer. It errs on the long side. */
  seconds: number;
}

/** Every learner with its parameters. The default comes first. */
export function listModels(engine: Engine, call?: CallOptions): Promise<Method[]> {
  return engine.run('classify.models', {}, call);
}
