import { readFileSync } from 'node:fs';
import { randomLcg } from 'd3-random';
import { afterAll, expect, test } from 'vitest';
import {
  crawlFeatures,
  createEngine,
  evaluate,
  labelHosts,
  readCrawl,
  readHosts,
  release,
} from '../../lib/node.js';
import { simulateWeb } from '../../scripts/samples/crawl.ts';
import { credence, credenceJson } from '../support/cli.js';
import { aucOfRanking } from '../support/crawl.js';
import { scratch } from '../support/scratch.js';

const files = scratch();
afterAll(() => files.remove());

/** Writes a simulated web, and returns its texts with the flags that name all but its labels. */
function writeWeb(seed, scale) {
  const web = simulateWeb(seed, scale);
  const parts = {
    links: web.links,
    pages: web.warc,
    trusted: web.trusted,
    'spam-seeds': web.spamSeeds,
  };
  const flags = Object.entries(parts).flatMap(([flag, text]) => [
    `--${flag}`,
    files.write(`${seed}/${flag}`, text),
  ]);
  return { ...web, flags };
}

const web = writeWeb(3, 1);
const labels = files.write('labels.csv', web.labels);
const read = (name) => readFileSync(files.path(name), 'utf8');
const hostsIn = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => line.split(',')[0]);

test('a crawl is ranked, and its model carries over to one twice the size', () => {
  const outputs = [
    '--ranking',
    files.path('ranking.csv'),
    '--save-model',
    files.path('model.json'),
  ];
  const first = credenceJson(['features', ...web.flags, '--labels', labels, ...outputs]);
  expect(first.warnings).toEqual([]);
  expect(aucOfRanking(read('ranking.csv'), web.truth)).toBeGreaterThan(0.9);
  const known = new Set(
    hostsIn(web.trusted + web.spamSeeds + web.labels).filter((it) => it !== 'host'),
  );
  expect(hostsIn(read('ranking.csv')).filter((host) => known.has(host))).toEqual([]);
  expect(first.ranking.hosts).toBe(first.hosts - known.size);

  const next = writeWeb(4, 2);
  const model = ['--model', files.path('model.json'), '--ranking', files.path('next.csv')];
  expect(credenceJson(['features', ...next.flags, ...model]).commonWords).toEqual(
    first.commonWords,
  );
  expect(aucOfRanking(read('next.csv'), next.truth)).toBeGreaterThan(0.9);

  const { status, stderr } = credence(['features', ...next.flags.slice(0, 2), ...model]);
  expect([status, stderr]).toEqual([2, expect.stringContaining('The model uses')]);
});

test('labels and threads change no feature, and seeds get no label', () => {
  const everyHost = files.write('truth.csv', web.truth);
  const table = (...flags) =>
    credence(['features', ...web.flags, ...flags, '--set', 'exact-hosts=0', '--out', '-']).stdout;
  const labelled = table('--labels', everyHost, '--threads', '3');
  const rows = table('--threads', '1').split('\n');
  expect(labelled.split('\n').findIndex((row, at) => row.replace(/,\w*$/, '') !== rows[at])).toBe(
    -1,
  );
  expect(labelled).toMatch(/^host,indegree,.*,label\n/);
  expect(labelled).not.toMatch(/_(hp|mp)\b/);
  const unlabelled = labelled.split('\n').filter((line) => line.endsWith(','));
  expect(hostsIn(unlabelled.join('\n')).sort()).toEqual(
    hostsIn(web.trusted + web.spamSeeds).sort(),
  );
});

test('shuffled labels give an AUC near 0.5 from crawl to evaluation, and nothing is left behind', async () => {
  const engine = createEngine();
  const file = (content) => ({ name: 'file', content });
  const crawl = await readCrawl(engine, { links: [file(web.links)], pages: [file(web.warc)] });
  const trusted = await readHosts(engine, file(web.trusted));
  const spamSeeds = await readHosts(engine, file(web.spamSeeds));
  const features = await crawlFeatures(engine, crawl, { trusted, spamSeeds });

  // The seeds keep their true labels, so that they would show if they were not left out.
  const seeds = new Set(hostsIn(web.trusted + web.spamSeeds));
  const random = randomLcg(5);
  const rows = web.truth
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => line.split(','));
  const pool = rows.map(([, label]) => label);
  const draw = () => pool.splice(Math.floor(random() * pool.length), 1)[0];
  const shuffled = rows.map(([host, label]) => `${host},${seeds.has(host) ? label : draw()}\n`);
  const list = await readHosts(engine, file(shuffled.join('')));
  const hosts = await labelHosts(engine, features, { lists: [list] });
  const evaluation = await evaluate(engine, hosts.table, {
    ...hosts.roles,
    models: ['forest'],
    folds: 5,
  });

  expect(evaluation.rows).toBe(rows.length - seeds.size);
  expect(evaluation.features).toContain('trustrank_relative');
  expect(evaluation.features).not.toContain('pagerank');
  // Three standard errors, for some 300 spam hosts among 1,700.
  expect(Math.abs(evaluation.results[0].auc.value - 0.5)).toBeLessThan(0.06);
  release([crawl, trusted, spamSeeds, features, list, hosts, evaluation]);
  expect((await engine.status()).handles).toBe(0);
  engine.close();
});

test('with no labels there are leads, and a ranking is refused', () => {
  const { stdout } = credence([
    'features',
    ...web.flags.slice(0, 2),
    '--groups',
    files.path('groups.csv'),
  ]);
  expect(stdout).toContain('Leads, not verdicts');
  const kinds = new Map(
    web.truth.split('\n').map((line) => [line.split(',')[0], line.split(',')[2]]),
  );
  expect(hostsIn(read('groups.csv')).filter((host) => kinds.get(host) === 'exchange')).toHaveLength(
    3,
  );

  const refused = credence([
    'features',
    ...web.flags.slice(0, 2),
    '--ranking',
    files.path('none.csv'),
  ]);
  expect([refused.status, refused.stderr]).toEqual([2, expect.stringContaining('(--labels)')]);
});
