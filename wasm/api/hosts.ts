// From a few labelled hosts to a model that can rank this crawl, and describe the next alike.
import { optionsOf, resultOf } from '../bindings/arguments.js';
import type { CallOptions } from '../bindings/engine/connection.js';
import type { Engine } from '../bindings/engine/engine.js';
import { CredenceError } from '../bindings/engine/errors.js';
import { release } from '../bindings/handle.js';
import { evaluate, train } from '../generated/api.js';
import type {
  Crawl,
  Evaluation,
  HostFeatures,
  LabelledHosts,
  Model,
  TrainedModel,
  TrainOptions,
} from '../generated/types.js';
import { callOf } from './run.js';

export interface HostModel {
  model: TrainedModel;
  /** Cross-validation on the labelled hosts. Absent where a class has fewer than five. */
  evaluation?: Evaluation;
}

const FOLDS = 5;
const FEWEST_OF_A_CLASS = 2;

/** Why no model can be learned from these labels yet, if none can. */
export function lackOfLabels(hosts: LabelledHosts): string | undefined {
  const { classes } = resultOf(hosts, 'labelled', 'labelHosts');
  if (classes.filter(({ count }) => count >= FEWEST_OF_A_CLASS).length >= 2) return undefined;
  return 'A ranking needs labels for at least two spam hosts and two others, besides the seeds.';
}

/** Trains on the labelled hosts, by their roles unless `options` overrule them. Pass `crawlNotes`. */
export async function learnFromHosts(
  engine: Engine,
  hosts: LabelledHosts,
  options?: TrainOptions,
  call?: CallOptions,
): Promise<HostModel> {
  const { model: id, notes, ...others } = optionsOf(options);
  const { signal, onProgress } = callOf(call);
  const lack = lackOfLabels(hosts);
  if (lack) throw new CredenceError('bad-input', lack, 'labels');
  const recipe = { ...hosts.roles, ...others };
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

const SETTING = 'crawl.set.';
const WORDS = 'crawl.common-words';

/** For `TrainOptions.notes`. */
export function crawlNotes(crawl: Crawl, features: HostFeatures): Record<string, string> {
  const { settings: all } = resultOf(crawl, 'crawledHosts', 'readCrawl');
  // Whether every host was crawled is a fact about each crawl, and no choice.
  const settings = Object.entries(all).filter(([name]) => name !== 'complete');
  return {
    ...Object.fromEntries(settings.map(([name, value]) => [SETTING + name, String(value)])),
    [WORDS]: resultOf(features, 'commonWords', 'crawlFeatures').commonWords.join(' '),
  };
}

/** The options for `readCrawl` and `crawlFeatures`, if the model was trained with `crawlNotes`. */
export function crawlOptionsOf(
  model: Model,
): { set: Record<string, string>; commonWords?: string[] } | undefined {
  const { notes } = resultOf(model, 'notes', 'train or loadModel');
  const words = notes[WORDS];
  if (words === undefined) return undefined;
  const settings = Object.entries(notes).filter(([name]) => name.startsWith(SETTING));
  return {
    set: Object.fromEntries(settings.map(([name, value]) => [name.slice(SETTING.length), value])),
    commonWords: words ? words.split(' ') : undefined,
  };
}
