// `credence features`.
import { Command } from 'commander';
import {
  type Crawl,
  crawlFeatures,
  crawlNotes,
  crawlOptionsOf,
  crawlParameters,
  findLeads,
  type HostList,
  type HostModel,
  labelHosts,
  learnFromHosts,
  loadModel,
  type Model,
  rankHosts,
  readCrawl,
  readHosts,
  saveModel,
  tableCsv,
} from '../../../api/index.js';
import { type CommonFlags, formatMethods } from '../../options.js';
import { defineCommand, type Outcome, type Run } from '../../run.js';
import { readOptions } from '../../tables.js';
import { paragraphs } from '../classify/text.js';
import { summariseCrawl, summariseLeads, summariseRanking } from './summary.js';

interface FeaturesFlags extends CommonFlags {
  links?: string[];
  pages?: string[];
  from?: string;
  to?: string;
  trusted?: string;
  spamSeeds?: string;
  labels?: string[];
  positive?: string;
  ranking?: string;
  learner?: string;
  drop?: string[];
  saveModel?: string;
  model?: string;
  groups?: string;
  nearby?: string;
  listSettings?: boolean;
}

async function listSettings({ engine }: Run): Promise<Outcome> {
  const parameters = await crawlParameters(engine);
  const method = { id: 'features', title: '', summary: 'what shapes the table', parameters };
  return { report: { parameters }, summary: formatMethods([method]), warnings: [] };
}

async function loadCrawl(run: Run, flags: FeaturesFlags, saved?: Model): Promise<Crawl> {
  const inputs = (paths: string[] = []): ReturnType<Run['input']>[] =>
    paths.map((path) => run.input(path));
  const links = await Promise.all(inputs(flags.links));
  const pages = await Promise.all(inputs(flags.pages));
  const set = { ...(saved && crawlOptionsOf(saved)?.set), ...flags.set };
  const options = { ...readOptions(flags), from: flags.from, to: flags.to, set };
  return run.read((call) => readCrawl(run.engine, { links, pages }, options, call));
}

/** What is quick to read comes first, so that a mistake in it shows at once. */
async function loadLists(
  run: Run,
  flags: FeaturesFlags,
): Promise<{ trusted?: HostList; spamSeeds?: HostList; lists: HostList[]; saved?: Model }> {
  const { engine } = run;
  const load = async (path: string): Promise<HostList> => {
    const input = await run.input(path);
    return run.read((call) => readHosts(engine, input, { encoding: flags.encoding }, call));
  };
  const lists = [];
  for (const path of flags.labels ?? []) lists.push(await load(path));
  const modelFile = flags.model === undefined ? undefined : await run.input(flags.model);
  return {
    trusted: flags.trusted === undefined ? undefined : await load(flags.trusted),
    spamSeeds: flags.spamSeeds === undefined ? undefined : await load(flags.spamSeeds),
    saved: modelFile === undefined ? undefined : await run.read(() => loadModel(engine, modelFile)),
    lists,
  };
}

async function runFeatures(run: Run, flags: FeaturesFlags): Promise<Outcome> {
  if (flags.listSettings) return listSettings(run);
  const { engine } = run;
  const { seed, positive, preset } = flags;
  const { trusted, spamSeeds, lists, saved } = await loadLists(run, flags);
  const crawl = await loadCrawl(run, flags, saved);
  const commonWords = saved && crawlOptionsOf(saved)?.commonWords;
  const features = await run.compute((call) =>
    crawlFeatures(engine, crawl, { trusted, spamSeeds, commonWords, seed }, call),
  );
  const hosts = await run.compute(() => labelHosts(engine, features, { lists, positive }));
  await run.write(flags.out, () => tableCsv(engine, (lists.length > 0 ? hosts : features).table));

  let learned: HostModel | undefined;
  if (!saved && (flags.ranking ?? flags.saveModel ?? flags.learner) !== undefined) {
    const notes = crawlNotes(crawl, features);
    const options = { model: flags.learner, drop: flags.drop, preset, seed, notes };
    learned = await run.compute((call) => learnFromHosts(engine, hosts, options, call));
  }
  const model = saved ?? learned?.model;
  const ranking = model && (await run.compute((call) => rankHosts(engine, hosts, model, call)));
  if (model && ranking) {
    await run.write(flags.ranking, () => tableCsv(engine, ranking.table));
    await run.write(flags.saveModel, () => async (write) => write(await saveModel(engine, model)));
  }
  const wantsLeads = (flags.groups ?? flags.nearby) !== undefined || (!model && !flags.labels);
  const leads = wantsLeads && (await run.compute((call) => findLeads(engine, features, call)));
  if (leads) {
    await run.write(flags.groups, () => tableCsv(engine, leads.groups));
    await run.write(flags.nearby, () => tableCsv(engine, leads.nearby));
  }

  const { table, ...described } = features;
  const { classes, seedsLeftOut } = hosts;
  const auc = learned?.evaluation?.results[0]?.auc;
  return {
    report: {
      ...{ ...crawl, ...described, classes, seedsLeftOut },
      columns: table.columns.map(({ name }) => name),
      leads: leads ? { groups: leads.groups.rows, nearby: leads.nearby.rows } : undefined,
      ranking: ranking && { ...ranking, table: undefined, hosts: ranking.table.rows, auc },
    },
    summary: paragraphs(
      summariseCrawl(crawl, features, hosts),
      ranking && (await summariseRanking(engine, ranking, learned)),
      leads && (await summariseLeads(engine, leads)),
      flags.out === undefined && 'For the table of features, add --out FILE.',
    ),
    warnings: [trusted, spamSeeds, ...lists, crawl, features, hosts, learned?.model].flatMap(
      (it) => it?.warningDetails ?? [],
    ),
  };
}

export function featuresCommand(): Command {
  const command = new Command('features')
    .description('compute link and content features from a crawl, and rank its hosts')
    .optionsGroup('The crawl:')
    .option('--links <file...>', 'edge lists or link exports, gzipped or not')
    .option('--pages <path...>', 'HTML or WARC files, or folders and zips of them')
    .option('--from <column>', "the links' sources (default: guessed)")
    .option('--to <column>', "the links' targets (default: guessed)")
    .option('--trusted <file>', 'hosts that seed TrustRank')
    .option('--spam-seeds <file>', 'known spam, which seeds its mirror')
    .option('--labels <file...>', 'hosts and their labels, which seed nothing')
    .option('--list-settings', 'show what --set takes')
    .optionsGroup('Ranking:')
    .option('--ranking <file>', 'write the unlabelled hosts as CSV, the likeliest spam first')
    .option('--learner <id>', 'one of "credence models" (default: the first)')
    .option('--drop <feature...>', 'features for the model to leave out')
    .option('--positive <class>', 'the label of spam (default: spam or 1, or else the rarest)')
    .option('--save-model <file>', 'keep the model, with the settings and the common words')
    .option('--model <file>', 'describe and rank the hosts by a model that was kept')
    .optionsGroup('Leads, which need no labels:')
    .option('--groups <file>', 'write the dense reciprocal groups as CSV')
    .option('--nearby <file>', 'write the hosts whose rank comes from very near by as CSV');
  return defineCommand(command, 'CSV: host, the features, then any label', runFeatures);
}
