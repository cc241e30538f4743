import { Command } from 'commander';
import {
  forecastTraining,
  saveModel,
  train,
  type TrainedModel,
  type TrainingFigure,
} from '../../../api/index.js';
import { defineCommand } from '../../run.js';
import { loadTable } from '../../tables.js';
import { formatCount, formatTable } from '../../terminal.js';
import { announce } from './forecast.js';
import { addRecipeOptions, type RecipeFlags, recipeOptions } from './recipe.js';
import { formatExcluded, formatValue, paragraphs } from './text.js';

interface TrainFlags extends RecipeFlags {
  model?: string;
}

function figureCells({ name, value, deviation, class: of }: TrainingFigure): string[] {
  return [
    of === undefined ? name : `${name}, ${of}`,
    formatValue(value),
    deviation === undefined ? '' : `(${formatValue(deviation)})`,
  ];
}

function summarise(model: TrainedModel, flags: TrainFlags): string {
  const answer =
    model.threshold === null
      ? 'the likeliest class'
      : `${model.positive} from a probability of ${formatValue(model.threshold)}`;
  const searched = Object.keys(flags.search ?? {}).map((key) => key.replace(/^.*\./, ''));
  return paragraphs(
    `Trained ${model.model} on ${formatCount(model.rows)} rows and ${formatCount(model.features.length)} ` +
      `features. It answers ${answer}.`,
    searched.length > 0 &&
      `The search chose ${searched.map((name) => `${name}=${String(model.settings[name])}`).join(', ')}.`,
    (flags.select ?? 'none') !== 'none' &&
      `Selected: ${model.features.map((it) => it.name).join(', ')}.`,
    model.summary.length > 0 && formatTable(['Training', '', ''], model.summary.map(figureCells)),
    formatExcluded(model.excluded),
    flags.out === undefined
      ? 'The model was not saved: add --out FILE.'
      : model.holdsTrainingRows &&
          'The model file holds training rows, or near copies. Share it only as you would the data.',
  );
}

export function trainCommand(): Command {
  const command = new Command('train')
    .description('fit a model to a table')
    .argument('<table>', 'a table with a label column')
    .option('--model <id>', 'one of "credence models" (default: the first)');
  addRecipeOptions(command);
  return defineCommand(command, 'the model', async (run, flags: TrainFlags, [path = '']) => {
    const table = await loadTable(run, path, flags);
    const options = { ...recipeOptions(flags), model: flags.model };
    announce(await run.compute(() => forecastTraining(run.engine, table, options)));
    const model = await run.compute((call) => train(run.engine, table, options, call));
    await run.write(flags.out, () => async (write) => write(await saveModel(run.engine, model)));
    const warnings = [...table.warningDetails, ...model.warningDetails];
    return { report: model, summary: summarise(model, flags), warnings };
  });
}
