// From a few labels to a model that can rank this crawl and the next.
import type { CallOptions } from '../../bindings/engine/connection.js';
import type { Engine } from '../../bindings/engine/engine.js';
import { CredenceError } from '../../bindings/engine/errors.js';
import { release } from '../../bindings/engine/handle.js';
import {
  evaluate,
  type Evaluation,
  train,
  type TrainedModel,
  type TrainOptions,
} from '../classify/index.js';
import type { LabelledHosts } from './hosts.js';

export interface HostModel {
  model: TrainedModel;
  /** Cross-validation on the labelled hosts. Absent where a class has fewer than five. */
  evaluation?: Evaluation;
}

const FOLDS = 5;
const FEWEST_OF_A_CLASS = 2;

/** Why no model can be learned from these labels yet, if none can. */
export function lackOfLabels({ classes }: LabelledHosts): string | undefined {
  if (classes.filter(({ count }) => count >= FEWEST_OF_A_CLASS).length >= 2) return undefined;
  return 'A ranking needs labels for at least two spam hosts and two others, besides the seeds.';
}

/** Trains on the labelled hosts, by their roles unless `options` overrule them. Pass `crawlNotes`. */
export async function learnFromHosts(
  engine: Engine,
  hosts: LabelledHosts,
  { model: id, notes, ...options }: TrainOptions = {},
  { signal, onProgress }: CallOptions = {},
): Promise<HostModel> {
  const lack = lackOfLabels(hosts);
  if (lack) throw new CredenceError('bad-input', lack, 'labels');
  const recipe = { ...hosts.roles, ...options };
  const step = (start: number, share: number): CallOptions => ({
    signal,
    onProgress: (done) => onProgress?.(start + share * done),
  });
  const canTest = hosts.classes.filter(({ count }) => count >= FOLDS).length >= 2;
  const testing = { ...recipe, models: id === undefined ? undefined : [id], folds: FOLDS };
  const evaluation = canTest
    ? await evaluate(engine, hosts.labelled, testing, step(0, 0.8))
    : undefined;
  try {
    const training = { ...recipe, model: id, notes };
    return { model: await train(engine, hosts.labelled, training, step(0.8, 0.2)), evaluation };
  } catch (error) {
    release(evaluation);
    throw error;
  }
}
