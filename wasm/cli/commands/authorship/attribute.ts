import { Command } from 'commander';
import { about } from '../../../bindings/warnings.js';
import {
  attribute,
  type Attribution,
  CredenceError,
  makeTable,
  rollingStyle,
  type RollingStyle,
  tableCsv,
  type Warning,
} from '../../../node.js';
import { appendList, appendValue } from '../../options.js';
import { defineCommand, type Outcome, type Run } from '../../run.js';
import { formatCount, formatPercent, formatTable } from '../../terminal.js';
import { excludeOption, loadTexts, type TextFlags, textOptions } from './texts.js';

interface AttributeFlags extends TextFlags {
  corpus: string[];
  candidates?: string[];
  rolling?: boolean;
}

function summarise({ texts, leaveOneOut }: Attribution): string {
  const rows = texts.map(({ file, headline, ranking }) => [
    file,
    headline,
    ranking
      .slice(0, 3)
      .map(({ author, probability }) => `${author} ${formatPercent(probability)}`)
      .join(', '),
  ]);
  const { accuracy, texts: tried, misnamed, noneWhenAbsent } = leaveOneOut;
  return [
    formatTable(['file', 'answer', 'ranking'], rows, 3),
    'Beforehand, none of them is given one chance in three, and the candidates share the rest.\n' +
      `Leaving out each of ${tried} texts of the corpus in turn, its author ranked first for ${formatPercent(accuracy)} and someone else was named for ${misnamed}.\n` +
      `With its author struck from the list, someone else was named for ${tried - noneWhenAbsent}; a true outsider is named more often.`,
  ].join('\n\n');
}

function summariseBreaks({ file, points }: RollingStyle & { file: string }): string {
  if (points.length === 0) return `${file} is too short for a rolling view.`;
  const breaks = points.filter(({ isBreak }) => isBreak);
  if (breaks.length === 0) return `${file} has no sharp change of style.`;
  const lines = breaks.map(({ word, opening }) => `  word ${formatCount(word)}: ${opening}`);
  return [`${file} changes style or subject near:`, ...lines].join('\n');
}

async function attributeTexts(run: Run, flags: AttributeFlags, paths: string[]): Promise<Outcome> {
  if (flags.preset === 'paper') {
    throw new CredenceError('bad-option', 'The paper has no attribution, so it has no preset.');
  }
  const warnings: Warning[] = [];
  const corpus = await loadTexts(run, flags.corpus, flags, warnings);
  const texts = await loadTexts(run, paths, flags, warnings);
  const options = { ...textOptions(flags), corpus, candidates: flags.candidates };
  const result = await run.compute((call) => attribute(run.engine, texts, options, call));
  const rolling = [];
  for (const text of flags.rolling ? texts : []) {
    const style = await run.compute((call) => rollingStyle(run.engine, text, options, call));
    rolling.push({ file: text.name, ...style });
  }
  await run.write(flags.out, async () => {
    const names = ['file', 'author', 'probability'] as const;
    const columns = names.map((name) => ({ name, cells: result.texts.map((it) => it[name]) }));
    return tableCsv(run.engine, await makeTable(run.engine, columns));
  });
  for (const { file, findings } of result.texts) warnings.push(...about(file, findings));
  return {
    report: { ...result, rolling: flags.rolling && rolling },
    summary: [summarise(result), ...rolling.map(summariseBreaks)].join('\n\n'),
    warnings: [...warnings, ...result.warningDetails],
  };
}

export function attributeCommand(): Command {
  const command = new Command('attribute')
    .description('say which candidate, if any, wrote each text')
    .argument('<file...>', 'the questioned texts')
    .requiredOption(
      '--corpus <dir>',
      'texts in a folder for each author, or named Author_Title.txt; may be repeated',
      appendValue,
    )
    .option(
      '--candidates <names>',
      'authors to choose among, with commas (default: all)',
      appendList,
    )
    .option('--rolling', "also say where each text's style changes")
    .addOption(excludeOption());
  return defineCommand(command, 'CSV of file, author and probability', attributeTexts);
}
