// A simulated review of web hosts, with careful assessors, two who guess and three who copy one
// faulty source, and a second phase in which some revise their votes. The hosts are among those of
// the Classify sample, so that their labels can be joined to its features.
import { randomLcg } from 'd3-random';
import { hosts } from './classify.ts';

interface Assessor {
  id: string;
  accuracy: number;
  copies: boolean;
}

interface Host {
  id: string;
  truth: string;
  checker: string;
  hard: boolean;
}

const START = Date.UTC(2025, 2, 3, 9);
const MINUTE = 60_000;

const random = randomLcg(7);

/** `accuracy` is on a clear case. The last three repeat a checker that is often wrong. */
const ASSESSORS: Assessor[] = [
  0.97, 0.95, 0.93, 0.92, 0.9, 0.88, 0.85, 0.8, 0.5, 0.52, 0.8, 0.8, 0.8,
].map((accuracy, index, all) => ({
  id: `assessor-${String(index + 1).padStart(2, '0')}`,
  accuracy,
  copies: index >= all.length - 3,
}));

const other = (label: string): string => (label === 'spam' ? 'nonspam' : 'spam');

function firstVote({ accuracy, copies }: Assessor, { truth, hard, checker }: Host): string {
  if (copies && random() < 0.9) return checker;
  if (random() < 0.03) return 'unknown';
  if (hard && random() < 0.3) return 'borderline';
  return random() < accuracy - (hard ? 0.12 : 0) ? truth : other(truth);
}

function review(host: Host): string[][] {
  const panel = ASSESSORS.map((assessor) => ({ assessor, turn: random() }))
    .sort((a, b) => a.turn - b.turn)
    .slice(0, 3 + Math.floor(random() * 4));
  return panel.flatMap(({ assessor }) => {
    const row = (label: string, minutes: number, period: string): string[] => {
      const time = new Date(START + Math.floor(minutes) * MINUTE).toISOString();
      return [host.id, assessor.id, label, time.replace('.000', ''), period];
    };
    const label = firstVote(assessor, host);
    const rows = [row(label, random() * 7200, 'initial')];
    if (label !== host.truth && !assessor.copies && random() < assessor.accuracy - 0.65) {
      rows.push(row(host.truth, 10_080 + random() * 2880, 'revised'));
    }
    return rows;
  });
}

const csv = (header: string, rows: string[][]): string => `${[header, ...rows].join('\n')}\n`;

export default function makeSamples(): { name: string; content: string }[] {
  const reviewed = hosts
    .filter((host, index) => host.class === 'spam' || index % 5 < 2)
    .map((host) => {
      const truth = String(host.class);
      const checker = random() < 0.72 ? truth : other(truth);
      return { id: String(host.host), truth, checker, hard: random() < 0.2 };
    });
  const truth = reviewed.map((host) => [host.id, host.truth]);
  return [
    {
      name: 'simulated-votes.csv',
      content: csv('host,assessor,label,time,period', reviewed.flatMap(review)),
    },
    { name: 'simulated-truth.csv', content: csv('host,truth', truth) },
  ];
}
