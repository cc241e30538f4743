import { Command } from 'commander';
import { warned } from '../../../bindings/warnings.js';
import {
  explain,
  type Explanation,
  type FilePredictions,
  loadModel,
  type Model,
  predict,
  predictFile,
  tableCsv,
} from '../../../api/index.js';
import { appendValue, parseNumber } from '../../options.js';
import type { Write } from '../../output.js';
import { defineCommand, type Outcome, type Run } from '../../run.js';
import { addJoinOptions, type JoinFlags, loadTable, readOptions } from '../../tables.js';
import { countOf, formatCount, formatFigure, formatTable } from '../../terminal.js';
import { formatSigned, formatValue, paragraphs } from './text.js';

interface PredictFlags extends JoinFlags {
  copy?: string[];
  explain?: number[];
}

const FEATURES_SHOWN = 8;

function appendRow(text: string, earlier: number[] = []): number[] {
  return [...earlier, parseNumber(text)];
}

function formatExplanation(why: Explanation): string {
  const cells = why.cells.slice(0, 3);
  const header = [
    'feature',
    'effect',
    'value',
    'typical',
    ...cells.map((it) => `${it.class} cell`),
  ];
  const rows = why.features
    .slice(0, FEATURES_SHOWN)
    .map(({ name, effect, value, typical }, index) => [
      name,
      formatSigned(effect),
      ...[value, typical, ...cells.map((it) => it.values[index] ?? null)].map(formatValue),
    ]);
  return (
    `Row ${why.row} is ${why.predicted}. Its probability of ${why.class} is ${formatFigure(why.probability)}, ` +
    `against ${formatFigure(why.typicalProbability)} for a typical row.\n${formatTable(header, rows)}`
  );
}

function summarise({ rows, predicted, explanations }: FilePredictions, saved: boolean): string {
  const counts = predicted.map((it) => `${formatCount(it.rows)} ${it.class}`).join(', ');
  return paragraphs(
    `Scored ${countOf(rows, 'row')}: ${counts}.`,
    ...explanations.map(formatExplanation),
    !saved && 'For the scores, add --out FILE, or --out - for standard output.',
  );
}

async function scoreStream(
  run: Run,
  model: Model,
  path: string,
  flags: PredictFlags,
): Promise<FilePredictions> {
  const input = await run.input(path);
  const options = { ...readOptions(flags), copy: flags.copy, explain: flags.explain };
  const score = (onChunk?: Write): Promise<FilePredictions> =>
    run.compute((call) => predictFile(run.engine, model, input, options, { ...call, onChunk }));
  let result: FilePredictions | undefined;
  await run.write(flags.out, () => async (write) => {
    result = await score(write);
  });
  return result ?? score();
}

/** A join needs its tables whole. */
async function scoreJoined(
  run: Run,
  model: Model,
  path: string,
  flags: PredictFlags,
): Promise<FilePredictions> {
  const { engine } = run;
  const rows = await loadTable(run, path, flags, { kinds: model.features });
  const { table, ...counts } = await run.compute((call) =>
    predict(engine, model, rows, { copy: flags.copy }, call),
  );
  const explanations: Explanation[] = [];
  for (const row of flags.explain ?? []) {
    explanations.push(await run.compute(() => explain(engine, model, rows, { row })));
  }
  await run.write(flags.out, () => tableCsv(engine, table));
  return { ...counts, explanations, ...warned(rows.warningDetails, counts.warningDetails) };
}

async function runPredict(
  run: Run,
  flags: PredictFlags,
  [modelPath = '', path = '']: string[],
): Promise<Outcome> {
  const modelFile = await run.input(modelPath);
  const model = await run.read((call) => loadModel(run.engine, modelFile, call));
  const result = await (flags.join ? scoreJoined : scoreStream)(run, model, path, flags);
  return {
    report: { model: model.model, ...result },
    summary: summarise(result, flags.out !== undefined),
    warnings: result.warningDetails,
  };
}

export function predictCommand(): Command {
  const command = new Command('predict')
    .description('score the rows of a table with a saved model')
    .argument('<model>', 'a file that train wrote')
    .argument('<table>', "a table with the model's features, in any order")
    .option('--copy <column>', 'copy a column into the scores; may be repeated', appendValue)
    .option(
      '--explain <row>',
      'say why a row, counted from 1, scored as it did; may be repeated',
      appendRow,
    );
  const out = 'CSV: row, predicted, p_<class>..., then identifiers';
  return defineCommand(addJoinOptions(command), out, runPredict);
}
