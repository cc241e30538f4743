// The readable summary of `credence features`.
import {
  type Crawl,
  type Engine,
  type HostFeatures,
  type HostModel,
  type LabelledHosts,
  type Leads,
  type Ranking,
  type Table,
  tableRows,
} from '../../../api/index.js';
import { countOf, formatCount, formatFigure, formatPercent, formatTable } from '../../terminal.js';
import { formatValue, paragraphs } from '../classify/text.js';

async function formatTop(engine: Engine, table: Table, rows: number): Promise<string | false> {
  const names = table.columns.map(({ name }) => name).filter((name) => name !== 'members');
  const cells = await tableRows(engine, table, { count: rows });
  const lines = cells.map((row) => row.slice(0, names.length).map(formatValue));
  return lines.length > 0 && formatTable(names, lines);
}

export function summariseCrawl(crawl: Crawl, features: HostFeatures, hosts: LabelledHosts): string {
  const numbers = features.table.columns.filter(({ kind }) => kind === 'number');
  const uncrawled = crawl.hosts - crawl.crawledHosts;
  const labels = hosts.classes.map((it) => `${formatCount(it.count)} ${it.name}`).join(', ');
  const lines = [
    `${countOf(numbers.length, 'feature')} of ${countOf(crawl.hosts, 'host')}, from ` +
      `${countOf(crawl.links, 'link')} between them and ${countOf(crawl.pages, 'page')}.`,
    uncrawled > 0 &&
      `Linked to but not crawled, so their links out are missing: ${countOf(uncrawled, 'host')}.`,
    features.supporterError > 0 &&
      `Supporters beyond one link are estimates, with a standard error of ${formatPercent(features.supporterError, 1)}.`,
    features.trusted + features.spamSeeds > 0 &&
      `Seeds: ${formatCount(features.trusted)} trusted, ${formatCount(features.spamSeeds)} spam.`,
    labels && `Labels: ${labels}.`,
  ];
  const skipped = crawl.skipped.map(({ what, count: records }) => [what, formatCount(records)]);
  return paragraphs(
    lines.filter(Boolean).join('\n'),
    skipped.length > 0 && formatTable(['Not counted', ''], skipped),
  );
}

/** `learned` is absent for a model that was loaded. */
export async function summariseRanking(
  engine: Engine,
  { table, flagged, threshold, doubtful }: Ranking,
  learned?: HostModel,
): Promise<string> {
  const tested = learned?.evaluation?.results[0];
  const quality = tested
    ? `Cross-validated on the labelled hosts, the AUC is ${formatFigure(tested.auc.value)} ` +
      `(${formatFigure(tested.auc.low)} to ${formatFigure(tested.auc.high)})` +
      (tested.beatsChance ? '.' : ', no better than chance.')
    : 'There are too few labels to measure how good that is.';
  return paragraphs(
    `${formatCount(flagged)} of ${countOf(table.rows, 'unlabelled host')} look like spam, with a ` +
      `score of ${formatFigure(threshold)} or more.${learned ? `\n${quality}` : ''}`,
    await formatTop(engine, table, 10),
    doubtful.length > 0 && `Label these next: ${doubtful.map(({ host }) => host).join(', ')}.`,
  );
}

export async function summariseLeads(engine: Engine, { groups, nearby }: Leads): Promise<string> {
  return paragraphs(
    `Leads, not verdicts: ${countOf(groups.rows, 'dense reciprocal group')}, and ` +
      `${countOf(nearby.rows, 'host')} whose rank comes from very near by.`,
    await formatTop(engine, groups, 5),
    await formatTop(engine, nearby, 5),
  );
}
