// `credence select`.
import { Command } from 'commander';
import {
  type ClassRule,
  type FeatureSelection,
  selectFeatures,
  type SelectOptions,
  tableCsv,
} from '../../api/index.js';
import { methodOptions, parseNumber } from '../options.js';
import { defineCommand } from '../run.js';
import { addTableOptions, loadTable, roleOptions, type TableFlags } from '../tables.js';
import { formatCount, formatFigure, formatPercent, formatTable } from '../terminal.js';
import { formatExcluded, paragraphs } from './classify/text.js';

const LISTED_FEATURES = 20;

function formatRanks({ features, folds }: FeatureSelection): string {
  const listed = features.filter(({ rank, selected }) => selected || rank <= LISTED_FEATURES);
  const rows = listed.map(
    ({ name, rank, score, selected, foldRanks, meanRank, selectedInFolds }) => [
      `${selected ? '*' : ' '} ${name}`,
      String(rank),
      formatFigure(score),
      formatFigure(meanRank, 1),
      folds > 0 ? `${Math.min(...foldRanks)}-${Math.max(...foldRanks)}` : '-',
      `${selectedInFolds} of ${folds}`,
    ],
  );
  const table = formatTable(['  feature', 'rank', 'weight', 'mean rank', 'range', 'folds'], rows);
  const more = features.length - listed.length;
  return more > 0 ? `${table}\n  and ${formatCount(more)} more` : table;
}

function formatRules(rules: ClassRule[]): string {
  const rows = rules.map((rule) => [
    rule.class,
    rule.conditions.join(' and '),
    formatPercent(rule.covers),
    formatPercent(rule.coversOthers),
  ]);
  return formatTable(['class', 'rule', 'of the class', 'of the rest'], rows, 2);
}

function summarise(selection: FeatureSelection): string {
  const { selected, features, concepts, excluded, method } = selection;
  return paragraphs(
    `Keeps ${selected.length} of ${formatCount(features.length)} features: ${selected.join(', ')}.`,
    formatExcluded(excluded),
    formatRanks(selection),
    concepts?.rules.length ? formatRules(concepts.rules) : '',
    'The choice saw every row, so a model tested on the reduced table looks better than it is.\n' +
      `To measure it, use: credence evaluate TABLE --select ${method}`,
  );
}

export function selectCommands(): Command[] {
  const command = new Command('select')
    .description('rank and select features')
    .argument('<table>', 'features and a column of labels')
    .option('--method <name>', 'tpp (default) or tpp-fca')
    .option('--features <n>', 'how many to keep (default: automatic)', parseNumber)
    .option('--folds <n>', 'folds over which the ranking is repeated (default: 10)', parseNumber)
    .option('--containers <n>', 'write n rows of each class; 0 for the smallest class', parseNumber)
    .option('--confidence <column>', 'fill the containers with the surest rows by this column');
  return [
    defineCommand<TableFlags & SelectOptions>(
      addTableOptions(command),
      'the reduced table, as CSV',
      async (run, flags, [path = '']) => {
        const { method, features, folds, containers, confidence } = flags;
        const options = { method, features, folds, containers, confidence };
        const table = await loadTable(run, path, flags);
        const selection = await run.compute((call) =>
          selectFeatures(
            run.engine,
            table,
            { ...options, ...roleOptions(flags), ...methodOptions(flags) },
            call,
          ),
        );
        await run.write(flags.out, () => tableCsv(run.engine, selection.reduced));
        const { concepts, ...report } = selection;
        return {
          report: { ...report, rules: concepts?.rules },
          summary: summarise(selection),
          warnings: [...table.warningDetails, ...selection.warningDetails],
        };
      },
    ),
  ];
}
