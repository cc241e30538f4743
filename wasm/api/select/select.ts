// Ranking and selecting features.
import type { CallOptions } from '../../bindings/engine/connection.js';
import type { Engine } from '../../bindings/engine/engine.js';
import type { Method, MethodOptions } from '../methods.js';
import type { Exclusion, RoleOptions } from '../tables/roles.js';
import type { Table } from '../views.js';
import type { ConceptAnalysis } from './concepts.js';

export type SelectMethod = 'tpp' | 'tpp-fca';

export interface SelectOptions extends RoleOptions, MethodOptions {
  /** `tpp` by default. */
  method?: SelectMethod;
  /** How many features to keep; automatic by default. */
  features?: number;
  /** The folds over which the ranking is repeated; 10 by default. */
  folds?: number;
  /** Balances the reduced table to this many rows of each class; 0 for the smallest's. */
  containers?: number;
  /** A numeric column by which containers take the surest rows; by default they take a sample. */
  confidence?: string;
}

export interface RankedFeature {
  name: string;
  /** By projection pursuit on all rows; the best is 1. */
  rank: number;
  /** The length of its weights in the projection. */
  score: number;
  selected: boolean;
  /** Its rank on each fold's training rows. */
  foldRanks: number[];
  meanRank: number;
  selectedInFolds: number;
}

export interface FeatureSelection {
  method: SelectMethod;
  target: string;
  classes: string[];
  folds: number;
  /** Best first. */
  selected: string[];
  /** All of them, by rank. */
  features: RankedFeature[];
  /** The selected features, the group column if there is one, and the target. */
  reduced: Table;
  /** From `tpp-fca`. */
  concepts?: ConceptAnalysis;
  excluded: Exclusion[];
  warnings: string[];
}

/** The selection methods with their parameters. The default comes first. */
export function listSelectMethods(engine: Engine, call?: CallOptions): Promise<Method[]> {
  return engine.run('select.methods', {}, call);
}

/**
 * Selects on all labelled rows. A model that is then tested on those rows looks better than it is:
 * to measure selection, give `evaluate` its `select` option.
 */
export function selectFeatures(
  engine: Engine,
  table: Table,
  options: SelectOptions = {},
  call?: CallOptions,
): Promise<FeatureSelection> {
  return engine.run('select.run', { ...options, table: table.handle }, call);
}
