// Link features beside igraph, their growth with the graph, and the ranking of simulated webs.
import { appendFileSync, readFileSync, statSync } from 'node:fs';
import { randomLcg } from 'd3-random';
import {
  crawlFeatures,
  createEngine,
  readCrawl,
  readHosts,
  tableRows,
  viewTable,
} from '../../../lib/node.js';
import { simulateWeb } from '../../../scripts/samples/crawl.ts';
import { credenceJson } from '../../support/cli.js';
import { aucOfRanking, records } from '../../support/crawl.js';
import { scratch } from '../../support/scratch.js';
import { hasPythonPeer, printTable, runPythonPeer } from '../measure.js';

const SIZES = [250_000, 500_000, 1_000_000];
const LINKS_EACH = 10;

/**
 * Sources in turn, with skewed degrees at both ends and a tenth never crawled. One host in twenty is
 * in a farm of 25 that no link leaves, as on the real web.
 */
function writeGraph(path, hosts) {
  const random = randomLcg(hosts);
  const name = (host) => `site${((host * 7919) % 10_000_019).toString(36)}.example`;
  const farmed = hosts / 20;
  for (let start = 0; start < hosts; start += 10_000) {
    const lines = [];
    for (let host = start; host < start + 10_000; host++) {
      if (host >= hosts - farmed) {
        const farm = host - (host % 25);
        for (let step = 1; step <= LINKS_EACH; step++)
          lines.push(`${name(host)} ${name(farm + ((host + step) % 25))}\n`);
      } else if (host % 10 > 0) {
        const degree = Math.round(1 + 4.05 * LINKS_EACH * random() ** 3);
        for (let link = 0; link < degree; link++)
          lines.push(`${name(host)} ${name(Math.floor(hosts * random() ** 3))}\n`);
      }
    }
    appendFileSync(path, lines.join(''));
  }
}

async function printAgreement(folder) {
  const web = simulateWeb(21, 8);
  const links = folder.write(
    'links.txt',
    web.links.replace(/^.*\n/, '').replace(/,(.*),.*/g, ' $1'),
  );
  const lists = [folder.write('trusted', web.trusted), folder.write('spam', web.spamSeeds)];
  const { host: hosts, ...theirs } = runPythonPeer('igraph_links.py', [
    'features',
    links,
    ...lists,
  ]);
  const engine = createEngine();
  const [trusted, spamSeeds] = await Promise.all(lists.map((it) => readHosts(engine, it)));
  const describe = async (set) => {
    const crawl = await readCrawl(engine, { links: [links] }, { set: { complete: true, ...set } });
    const { table } = await crawlFeatures(engine, crawl, { trusted, spamSeeds });
    const rows = new Map((await records(engine, table)).map((row) => [row.host, row]));
    return (feature) => hosts.map((host, at) => [rows.get(host)[feature], theirs[feature][at]]);
  };
  const [exact, estimated] = [await describe({}), await describe({ 'exact-hosts': 0 })];
  engine.close();

  const rows = Object.keys(theirs).map((feature) => {
    const gap = Math.max(...exact(feature).map(([ours, peer]) => Math.abs(ours - peer)));
    if (!(gap < 1e-9)) throw new Error(`${feature} differs from igraph's by ${gap}.`);
    const errors = estimated(feature).flatMap(([ours, peer]) =>
      peer > 0 ? [(ours / peer - 1) ** 2] : [],
    );
    const error = Math.sqrt(errors.reduce((sum, it) => sum + it) / errors.length);
    return [
      feature,
      gap && gap.toExponential(0),
      feature.startsWith('neighbors') ? `${(100 * error).toFixed(1)}%` : '',
    ];
  });
  printTable([`${hosts.length} hosts`, 'Largest gap from igraph', 'RMS error if estimated'], rows);
}

/** In a new engine, so that every call is a first one. */
async function timeGraph(path) {
  const engine = createEngine();
  await engine.status();
  const start = performance.now();
  const crawl = await readCrawl(engine, { links: [path] });
  const read = performance.now();
  const { table, seconds } = await crawlFeatures(engine, crawl);
  const end = performance.now();
  const { bytesInUse } = await engine.status();
  const sorted = await viewTable(engine, table, { sortBy: 'pagerank', descending: true });
  const [top] = await tableRows(engine, sorted, { count: 1 });
  engine.close();
  const highest = top[table.columns.findIndex(({ name }) => name === 'pagerank')];
  return {
    crawl,
    read: (read - start) / 1000,
    all: (end - read) / 1000,
    ...seconds,
    bytesInUse,
    highest,
  };
}

async function printSpeed(folder, hasPeer) {
  const rows = [];
  for (const hosts of SIZES) {
    const path = folder.path(`${hosts}.txt`);
    writeGraph(path, hosts);
    const ours = await timeGraph(path);
    const isCompared = hasPeer && hosts === SIZES.at(-1);
    const peer = isCompared ? runPythonPeer('igraph_links.py', ['seconds', path]) : undefined;
    if (peer && !(Math.abs(peer.highest - ours.highest) < 1e-9))
      throw new Error('The ranks differ.');
    const beside = (step) =>
      peer
        ? [ours[step].toFixed(2), peer[step].toFixed(2), `${(peer[step] / ours[step]).toFixed(1)}x`]
        : [ours[step].toFixed(2), '', ''];
    rows.push([
      ours.crawl.hosts,
      ours.crawl.links,
      ...beside('read'),
      ...beside('pagerank'),
      ours.all.toFixed(2),
      Math.round(ours.bytesInUse / 1e6),
    ]);
  }
  printTable(
    [
      'Hosts',
      'Links',
      'Read, s',
      'igraph',
      'Speed-up',
      'PageRank, s',
      'igraph',
      'Speed-up',
      'All link features, s',
      'MB held',
    ],
    rows,
  );
}

function printRanking(folder) {
  const rows = [31, 32, 33].map((seed) => {
    const web = simulateWeb(seed, 4);
    const flag = (name, text) => [`--${name}`, folder.write(name, text)];
    const ranking = folder.path('ranking.csv');
    const rank = (...flags) => {
      const report = credenceJson([
        'features',
        ...flag('links', web.links),
        ...flag('labels', web.labels),
        ...flags,
        '--ranking',
        ranking,
      ]);
      return { ...report, auc: aucOfRanking(readFileSync(ranking, 'utf8'), web.truth).toFixed(3) };
    };
    const all = rank(
      ...flag('pages', web.warc),
      ...flag('trusted', web.trusted),
      ...flag('spam-seeds', web.spamSeeds),
    );
    const megabytes = statSync(folder.path('pages')).size / 1e6;
    return [
      seed,
      all.hosts,
      rank().auc,
      all.auc,
      all.ranking.auc.value.toFixed(3),
      `${all.pages} (${megabytes.toFixed(0)} MB)`,
      all.seconds.read.toFixed(1),
    ];
  });
  printTable(
    [
      'Simulated web',
      'Hosts',
      'AUC from links',
      'With pages and seeds',
      'As cross-validation foretold',
      'Pages',
      'Read, s',
    ],
    rows,
  );
}

export default async function () {
  const folder = scratch();
  const hasPeer = hasPythonPeer('igraph');
  try {
    if (hasPeer) await printAgreement(folder);
    await printSpeed(folder, hasPeer);
    printRanking(folder);
  } finally {
    folder.remove();
  }
}
