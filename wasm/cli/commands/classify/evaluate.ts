import { Command } from 'commander';
import {
  evaluate,
  forecastEvaluation,
  type Importance,
  type ModelChoice,
  permutationImportance,
  tableCsv,
  testedRows,
} from '../../../api/index.js';
import { appendList, appendPair, parseNumber } from '../../options.js';
import { defineCommand, type Outcome, type Run } from '../../run.js';
import { loadTable } from '../../tables.js';
import { announce } from './forecast.js';
import { summariseEvaluation } from './report.js';
import { addRecipeOptions, type RecipeFlags, recipeOptions } from './recipe.js';

interface EvaluateFlags extends RecipeFlags {
  model?: ModelChoice[];
  folds?: number;
  split?: number;
  test?: string;
  variants?: boolean;
  shuffleLabels?: boolean;
  importance?: boolean;
  misjudged?: string;
}

/** `id` or `id:name=value:name=value`, with commas between models. */
function appendModels(list: string, earlier: ModelChoice[] = []): ModelChoice[] {
  const choices = appendList(list).map((name) => {
    const [model = '', ...pairs] = name.split(':');
    return { model, name, set: pairs.reduce((set, pair) => appendPair(pair, set), {}) };
  });
  return [...earlier, ...choices];
}

async function runEvaluate(
  run: Run,
  flags: EvaluateFlags,
  [path = '']: string[],
): Promise<Outcome> {
  const { engine } = run;
  const table = await loadTable(run, path, flags);
  const test =
    flags.test === undefined
      ? undefined
      : await loadTable(run, flags.test, flags, { kinds: table.columns });
  const { model: models, folds, split, variants, shuffleLabels } = flags;
  const options = { ...recipeOptions(flags), models, folds, split, test, variants, shuffleLabels };
  announce(await run.compute(() => forecastEvaluation(engine, table, options)));
  const evaluation = await run.compute((call) => evaluate(engine, table, options, call));
  let importance: Importance[] | undefined;
  if (flags.importance) {
    const result = evaluation.best;
    importance = await run.compute((call) =>
      permutationImportance(engine, evaluation, { result }, call),
    );
  }
  await run.write(flags.out, async () => tableCsv(engine, await testedRows(engine, evaluation)));
  await run.write(flags.misjudged, async () =>
    tableCsv(engine, await testedRows(engine, evaluation, { misjudged: true, features: true })),
  );
  return {
    report: { ...evaluation, importance },
    summary: summariseEvaluation(evaluation, importance),
    warnings: [
      ...table.warningDetails,
      ...(test?.warningDetails ?? []),
      ...evaluation.warningDetails,
    ],
  };
}

export function evaluateCommand(): Command {
  const command = new Command('evaluate')
    .description('compare models on rows that they did not see')
    .argument('<table>', 'a table with a label column')
    .option(
      '--model <id,...>',
      'some of "credence models"; id:name=value sets one apart',
      appendModels,
    )
    .option('--folds <n>', 'cross-validate on n folds (default: 10)', parseNumber)
    .option('--split <share>', 'train on this share of the rows, and test on the rest', parseNumber)
    .option('--test <file>', 'test on another table')
    .option('--variants', 'add TPP and TPP+FCA selection, each balanced and not')
    .option('--importance', "measure the best model's reliance on each feature")
    .option('--misjudged <file>', 'write the rows with wrong answers as CSV')
    .option('--shuffle-labels', 'check the set-up: the AUC should then be near 0.5');
  return defineCommand(
    addRecipeOptions(command),
    'the predictions for tested rows as CSV',
    runEvaluate,
  );
}
