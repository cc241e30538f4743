// What the user asks for: an evaluation, a model to keep, and scores for new rows.
import {
  crawlNotes,
  CredenceError,
  evaluate,
  type Forecast,
  forecastEvaluation,
  forecastTraining,
  loadModel,
  type Model,
  type ModelChoice,
  release,
  saveModel,
  train,
  type TrainOptions,
} from 'credence';
import { countOf, formatFigure } from '../components/format';
import { perform } from '../state/activity';
import { engine } from '../state/engine';
import { download, fileName } from '../state/files';
import { reopenCrawl } from './crawl/load';
import { reopenRanking } from './crawl/ranking';
import { loadData } from './data/load';
import { type Part, specsOf, withFiles } from './data/sources';
import { bestOf } from './evaluation/wording';
import { scoreJoined } from './model/scoring';
import {
  dataSpec,
  evaluationRecord,
  type EvaluationSpec,
  openingRecord,
  type Spec,
  trainingRecord,
} from './records';
import { runSelection } from './selection/run';
import { type Data, history, errors, type Setup, setup, workspace } from './state';

function choiceOf(model: string, { tuning }: Setup): ModelChoice {
  const typed = Object.entries(tuning[model]?.search ?? {});
  const search = typed.map(
    ([name, text]) => [name, text.split(/[\s,;]+/).filter(Boolean)] as const,
  );
  return { model, set: tuning[model]?.set, search: Object.fromEntries(search) };
}

/** Whether the run is so slow that it waits for the user, who may then `start` it. */
function asksFirst(forecasts: Forecast[], start: () => Promise<void>): boolean {
  if (forecasts.length > 0) workspace.update({ slow: { forecasts, start } });
  return forecasts.length > 0;
}

/** A test file is read as the training file was, and the same tables are joined to it. */
function testParts({ sources: [first, ...joined] }: Data, file?: File): Part[] {
  return file ? [{ file, options: first?.options ?? {} }, ...joined] : [];
}

async function runEvaluation(
  data: Data,
  options: EvaluationSpec['options'],
  testFiles: Part[] = [],
  accepted = false,
): Promise<void> {
  await withFiles('Evaluating', testFiles, async (attempt) => {
    const { parts, call } = attempt;
    const test = parts.length > 0 ? await attempt.table(data.table.columns) : undefined;
    const all = { ...options, ...data.roles, test: test?.table };
    const slow = accepted
      ? []
      : await forecastEvaluation(engine, data.table, all, { signal: call.signal });
    const waits = asksFirst(slow, () => runEvaluation(data, options, parts, true));
    const made = waits ? undefined : await evaluate(engine, data.table, all, call);
    release(attempt.made);
    if (!made) return;
    made.warningDetails.unshift(...(test?.warnings ?? []));
    const best = bestOf(made);
    history.add({
      title: `${made.results.length > 1 ? countOf(made.results.length, 'model') : best.title} on ${data.name}`,
      outcome: `AUC ${formatFigure(best.auc.value)}`,
      value: { kind: 'evaluation', made, data, shuffled: options.shuffleLabels ?? false },
      record: evaluationRecord(
        { kind: 'evaluation', ...dataSpec(data), options, test: test && specsOf(test.sources) },
        made,
        best,
      ),
    });
  });
}

/** Evaluates as the side panel says, but for `changes`. */
export async function evaluateSetup(data: Data, changes: Partial<Setup> = {}): Promise<void> {
  const settings = { ...setup.get(), ...changes };
  const { design, preset, seed, variants, shuffleLabels, select, containers, confidence } =
    settings;
  if (design === 'test' && !settings.test) {
    errors.update({
      error: new CredenceError('bad-option', 'Choose the test file, under Testing.'),
    });
    return;
  }
  const options = {
    models: settings.models.map((model) => choiceOf(model, settings)),
    folds: design === 'folds' ? settings.folds : undefined,
    split: design === 'split' ? settings.split : undefined,
    select: variants ? undefined : select,
    confidence: variants || containers !== undefined ? confidence : undefined,
    ...{ preset, seed, variants, shuffleLabels, containers },
  };
  await runEvaluation(data, options, design === 'test' ? testParts(data, settings.test) : []);
}

/** Fits a model to all the labelled rows. */
export async function keepModel(
  data: Data,
  options: TrainOptions,
  accepted = false,
): Promise<void> {
  await perform('Training', errors, async (call) => {
    const all = { ...options, ...data.roles };
    const slow = accepted
      ? []
      : await forecastTraining(engine, data.table, all, { signal: call.signal });
    if (asksFirst(slow, () => keepModel(data, options, true))) return;
    const notes = data.crawl && crawlNotes(data.crawl.crawl, data.crawl.features);
    const made = await train(engine, data.table, { ...all, notes }, call);
    history.add({
      title: `Model: ${made.title}`,
      outcome: `trained on ${data.name}`,
      value: { kind: 'model', made, data, warnings: made.warningDetails },
      record: trainingRecord({ kind: 'training', ...dataSpec(data), options }, made),
    });
  });
}

export async function openModel(file: File): Promise<void> {
  await perform(`Opening ${file.name}`, errors, async (call) => {
    const made = await loadModel(engine, file, call);
    history.add({
      title: `Model: ${made.title}`,
      outcome: `from ${file.name}`,
      value: { kind: 'model', made, warnings: [] },
      record: openingRecord(file, made),
    });
  });
}

/** Undefined if it failed. */
export function fileOfModel(model: Model): Promise<File | undefined> {
  return perform(
    'Saving the model',
    errors,
    async (call) =>
      new File([await saveModel(engine, model, call)], fileName(`${model.model} model`, 'json')),
  );
}

export async function exportModel(model: Model): Promise<void> {
  const file = await fileOfModel(model);
  if (file) await download(file.name, file);
}

export async function reopen(stored: object): Promise<void> {
  const spec = stored as Spec;
  if (spec.kind === 'model') return openModel(spec.file);
  if (spec.kind === 'scoring') {
    await scoreJoined(spec.model, spec.tables);
    return;
  }
  if (spec.kind === 'ranking') return reopenRanking(spec);
  const { tables, crawl, roles } = spec;
  const data = await (crawl ? reopenCrawl(crawl, roles) : loadData(tables, roles));
  if (!data) return;
  if (spec.kind === 'training') await keepModel(data, spec.options);
  else if (spec.kind === 'selection') await runSelection(data, spec.options);
  else await runEvaluation(data, spec.options, spec.test);
}
