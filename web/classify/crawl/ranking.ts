// Ranking a crawl's unlabelled hosts, as a run of the Classify workspace.
import {
  crawlNotes,
  type HostModel,
  learnFromHosts,
  type Model,
  rankHosts,
  type Ranking,
  release,
  type RoleOptions,
  type TrainOptions,
} from 'credence';
import { countOf, formatCount, formatFigure } from '../../components/format';
import type { Stat } from '../../components/layout';
import { commonFlags, flags, type RunRecord } from '../../keep/record';
import { perform } from '../../state/activity';
import { engine } from '../../state/engine';
import { formatInterval } from '../evaluation/wording';
import { type Data, history, errors, setup, workspace } from '../state';
import { clicksFile, inTurn, loadCrawl } from './load';
import { type CrawlData, type CrawlSpec, type FileRole, filesAs } from './state';

/** A stored format: see keep/format.ts. */
export interface RankingSpec {
  kind: 'ranking';
  crawl: CrawlSpec;
  options: Pick<TrainOptions, 'model' | 'seed'> & Pick<RoleOptions, 'positive' | 'drop' | 'keep'>;
}

export interface RankingResult {
  kind: 'ranking';
  /** Nothing is learned where a saved model came with the crawl. */
  made: { ranking: Ranking; learned?: HostModel };
  model: Model;
  data: Data;
  crawl: CrawlData;
}

export function verdictOf({ flagged, table }: Ranking): string {
  const hosts = countOf(table.rows, 'unlabelled host');
  return `${formatCount(flagged)} of ${hosts} ${flagged === 1 ? 'looks' : 'look'} like spam`;
}

export function chiefFigures({ made, model, crawl }: RankingResult): Stat[] {
  const auc = made.learned?.evaluation?.results[0]?.auc;
  const untested = made.learned ? 'Too few labels to test' : 'A saved model, not tested here';
  return [
    {
      label: 'Cross-validated AUC',
      value: formatFigure(auc?.value),
      note: auc ? formatInterval(auc) : untested,
    },
    { label: 'Learned from', value: formatCount(model.rows), note: 'labelled hosts' },
    { label: 'Threshold', value: formatFigure(made.ranking.threshold), note: 'on the score' },
    {
      label: 'Hosts',
      value: formatCount(crawl.crawl.hosts),
      note: countOf(crawl.crawl.links, 'link'),
    },
  ];
}

function commandOf({ crawl, options }: RankingSpec): string[] {
  // A folder stands for the files in it.
  const names = (role: FileRole): string[] => [
    ...new Set(
      filesAs(crawl, role).map(({ name }) => (role === 'pages' ? name.replace(/\/.*/, '') : name)),
    ),
  ];
  const clicked = crawl.clicks.length > 0 ? [clicksFile([]).name] : [];
  const { from, to, set } = crawl.options;
  const { model: learner, seed, positive, drop } = options;
  return [
    'features',
    ...flags({ links: names('links'), pages: names('pages'), from, to, trusted: names('trusted') }),
    ...flags({ 'spam-seeds': names('spam-seeds'), labels: [...names('labels'), ...clicked] }),
    ...flags(names('model').length > 0 ? { model: names('model') } : { learner, positive, drop }),
    ...commonFlags({ set, seed }, crawl.options),
    ...flags({ ranking: 'ranking.csv' }),
  ];
}

function recordOf(spec: RankingSpec, result: RankingResult): RunRecord {
  return {
    workspace: 'classify',
    summary: {
      method: `${result.model.title}, on the hosts of a crawl`,
      verdict: verdictOf(result.made.ranking),
      figures: chiefFigures(result),
      settings: { ...result.crawl.crawl.settings, seed: spec.options.seed ?? 1 },
    },
    command: commandOf(spec),
    spec,
  };
}

async function rank(data: Data | undefined, options: RankingSpec['options']): Promise<void> {
  const crawl = data?.crawl;
  if (!crawl) return;
  await perform('Ranking the hosts', errors, async (call) => {
    const training = { ...options, notes: crawlNotes(crawl.crawl, crawl.features) };
    let learned: HostModel | undefined;
    const model =
      crawl.saved ?? (learned = await learnFromHosts(engine, crawl.hosts, training, call)).model;
    try {
      const ranking = await rankHosts(engine, crawl.hosts, model, { signal: call.signal });
      const value: RankingResult = {
        kind: 'ranking',
        made: { ranking, learned },
        model,
        data,
        crawl,
      };
      history.add({
        title: `Hosts of ${data.name}`,
        outcome: `${formatCount(ranking.flagged)} like spam`,
        value,
        record: recordOf({ kind: 'ranking', crawl: crawl.spec, options }, value),
      });
    } catch (error) {
      release(learned);
      throw error;
    }
  });
}

/** By the first of the chosen models, once every click has reached the table. */
export function rankAsSetUp(): Promise<void> {
  return inTurn(() => {
    const { data } = workspace.get();
    const { models, seed } = setup.get();
    const { positive, drop, keep } = data?.roles ?? {};
    return rank(data, { model: models[0], seed, positive, drop, keep });
  });
}

export async function reopenRanking({ crawl, options }: RankingSpec): Promise<void> {
  await rank(await loadCrawl(crawl), options);
}
