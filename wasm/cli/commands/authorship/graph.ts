import { Command, Option } from 'commander';
import { wordGraph, type WordGraphOptions, type Warning } from '../../../node.js';
import { methodOptions } from '../../options.js';
import { defineCommand, type Outcome, type Run } from '../../run.js';
import { formatCount, formatFigure, formatTable } from '../../terminal.js';
import { excludeOption, loadTexts, type TextFlags, textOptions } from './texts.js';

async function graph(
  run: Run,
  flags: TextFlags & WordGraphOptions,
  paths: string[],
): Promise<Outcome> {
  const warnings: Warning[] = [];
  const texts = await loadTexts(run, paths, flags, warnings);
  const { communities, undirected } = flags;
  const options = { ...methodOptions(flags), ...textOptions(flags), communities, undirected };
  const { graphml, ...report } = await run.compute((call) =>
    wordGraph(run.engine, texts, options, call),
  );
  await run.write(flags.out, () => graphml);

  const rows = report.largest.map(({ size, words }, at) => [
    String(at),
    String(size),
    words.join(' '),
  ]);
  const summary = [
    `${formatCount(report.vertices)} words and ${formatCount(report.edges)} edges, in ${formatCount(report.communities)} communities by ${report.method} (modularity ${formatFigure(report.modularity)}).`,
    formatTable(['community', 'size', 'commonest words'], rows, 3),
  ].join('\n\n');
  return { report, summary, warnings: [...warnings, ...report.warningDetails] };
}

export function graphCommand(): Command {
  const command = new Command('graph')
    .description('make one word graph of some texts, and find its communities')
    .argument('<text...>', 'files, folders or zips')
    .addOption(
      new Option(
        '--communities <method>',
        'by default edge-betweenness, or louvain past 3,000 edges',
      ).choices(['edge-betweenness', 'louvain']),
    )
    .option('--undirected', 'ignore the order of words')
    .addOption(excludeOption());
  return defineCommand(command, 'GraphML', graph);
}
