// A simulated table of link features, with an id and a column that gives the label away.
import { randomLcg, randomNormal } from 'd3-random';

const HOSTS = 2000;
const SPAM_SHARE = 0.08;

const random = randomLcg(0.2007);
const normal = randomNormal.source(random)();

/**
 * One host's cells. Spam is either a link farm, whose links are returned and come from few sites,
 * or a doorway with many out-links and little trust.
 */
function simulateHost(index: number): Record<string, number | string> {
  const spam = random() < SPAM_SHARE;
  const farm = spam && random() < 0.6 ? 1 : 0;
  const doorway = spam ? 1 - farm : 0;
  const size = normal();
  const indegree = Math.ceil(Math.exp(2.5 + 1.2 * size + 0.8 * farm + 0.5 * normal()));
  const outdegree = Math.floor(Math.exp(2 + 0.6 * size + 1.3 * doorway + 0.8 * normal()));
  const pagerank = 1e-7 * indegree * Math.exp(0.6 * normal());
  const share = (logit: number): number => 1 / (1 + Math.exp(-logit));
  return {
    host: `site${String(index + 1).padStart(4, '0')}.example`,
    indegree,
    outdegree,
    reciprocity: outdegree === 0 ? '' : share(-1.2 + 1.6 * farm + normal()),
    linking_sites: Math.ceil(indegree * share(0.3 - 1.3 * farm + 0.9 * normal())),
    pagerank,
    truncated_pagerank: pagerank * share(1 - 0.9 * farm + 0.7 * normal()),
    trustrank: pagerank * Math.exp(-0.6 * farm - 1.5 * doorway + normal()),
    pages: Math.ceil(Math.exp(4 + 0.7 * size + 1.1 * normal())),
    assessors_score: (spam ? 1 : 0) + (random() < 0.15 ? 0.25 : 0) * (spam ? -1 : 1),
    class: spam ? 'spam' : 'nonspam',
  };
}

export const hosts = Array.from({ length: HOSTS }, (_, index) => simulateHost(index));

export default function makeSamples(): { name: string; content: string }[] {
  const round = (cell: number | string): number | string =>
    typeof cell === 'number' ? Number(cell.toPrecision(6)) : cell;
  const lines = [
    Object.keys(hosts[0] ?? {}),
    ...hosts.map((host) => Object.values(host).map(round)),
  ];
  return [{ name: 'simulated-hosts.csv', content: `${lines.join('\n')}\n` }];
}
