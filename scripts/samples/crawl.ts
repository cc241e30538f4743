// A simulated web under the reserved name .example. Honest hosts link by popularity, and some form
// groups as tight as a farm. Spam comes as five kinds of link farm, and as lone hosts with only their
// text to give them away.
import { randomLcg } from 'd3-random';
import { gzipSync, strToU8 } from 'fflate';

interface Host {
  name: string;
  kind: string;
  isCrawled: boolean;
  /** Says of each target whether the link is nofollow. */
  links: Map<Host, boolean>;
}

const SYLLABLES = 'ba den fi gor ha jun ka lo mer ni pa quo ri sol ta ver wi yan zu'.split(' ');
const COMMON = 'the of and to a in is that for it with as on was by at from this are or'.split(' ');
const KEYWORDS = 'cheap best casino loans bonus online discount pills deals insurance'.split(' ');

class Web {
  hosts: Host[] = [];
  /** Each honest host once, and once more for each link to it. */
  popular: Host[] = [];
  random: () => number;

  constructor(seed: number) {
    this.random = randomLcg(seed);
  }

  between = (low: number, high: number): number =>
    low + Math.floor(this.random() * (high - low + 1));

  pick = <T>(items: T[]): T => items[this.between(0, items.length - 1)] as T;

  word = (number: number): string =>
    (SYLLABLES[number % SYLLABLES.length] ?? '') +
    (number < SYLLABLES.length ? '' : this.word(Math.floor(number / SYLLABLES.length)));

  add = (count: number, kind: string, parent?: Host): Host[] =>
    Array.from({ length: count }, () => {
      // The stride scatters the names, so that their order says nothing of their kind.
      const label = this.word(400 + ((this.hosts.length * 7919) % 100_003));
      const name = `${label}.${parent?.name ?? 'example'}`;
      const host = { name, kind, isCrawled: true, links: new Map() };
      this.hosts.push(host);
      return host;
    });

  link = (sources: Host[], targets: Host[], chance = 1): void => {
    for (const source of sources) {
      for (const target of targets) {
        if (source !== target && this.random() < chance) source.links.set(target, false);
      }
    }
  };

  cite = (host: Host, count: number): void => {
    for (let left = count; left > 0; left--) {
      const target = this.pick(this.popular);
      this.link([host], [target]);
      if (host.kind !== 'honest') continue;
      this.link([target], [host], 0.12);
      this.popular.push(target);
    }
  };
}

const FARMS: Record<string, (web: Web, size: number) => void> = {
  star(web, size) {
    const [target, boosters] = [web.add(1, 'star'), web.add(size, 'star')];
    web.link(boosters, target);
    web.link(target, boosters, 0.7);
  },
  exchange(web, size) {
    const members = web.add(Math.ceil(size / 2), 'exchange');
    web.link(members, members, 0.8);
  },
  ring(web, size) {
    const ring = web.add(size, 'ring');
    for (const [at, host] of ring.entries())
      web.link([host], [...ring, ...ring].slice(at + 1, at + 3));
  },
  pyramid(web, size) {
    const [top, middle] = [web.add(1, 'pyramid'), web.add(4, 'pyramid')];
    web.link(middle, top);
    for (const host of web.add(size, 'pyramid'))
      web.link([host], [web.pick(middle), web.pick(middle)]);
  },
  subdomains(web, size) {
    const parent = web.add(1, 'subdomains');
    const children = web.add(size, 'subdomains', parent[0]);
    web.link(children, parent);
    web.link([...parent, ...children], children, 0.3);
  },
};

function growHonestWeb(web: Web, scale: number): void {
  const honest = web.add(1400 * scale, 'honest');
  web.popular.push(...honest);
  for (const host of honest) web.cite(host, Math.floor(1 + 24 * web.random() ** 2.5));
  // Universities with their departments, and rings of friends.
  for (let group = 0; group < 10 * scale; group++) {
    const members = web.add(web.between(5, 12), 'honest', group % 2 ? web.pick(honest) : undefined);
    web.link(members, members, 0.6);
    for (const host of members) {
      web.cite(host, web.between(0, 6));
      web.link([web.pick(honest)], [host], 0.7);
    }
  }
  for (const host of honest) host.isCrawled = web.random() > 0.08;
}

function growSpam(web: Web, scale: number): void {
  const plant = (build: () => unknown, camouflage: number): void => {
    const first = web.hosts.length;
    build();
    // Spam links to popular hosts as camouflage, and gets links by comments and by mistake.
    for (const host of web.hosts.slice(first)) {
      web.cite(host, web.between(0, camouflage));
      while (web.random() < 0.1 + 0.06 * camouflage) {
        web.pick(web.popular).links.set(host, web.random() < 0.6);
      }
    }
  };
  for (let round = 0; round < 3 * scale; round++) {
    for (const farm of Object.values(FARMS)) {
      plant(() => farm(web, web.between(10, 30)), 2 * (round % 3));
    }
  }
  plant(() => web.add(40 * scale, 'lone'), 8);
}

function writePage(web: Web, host: Host, stuffing: number, links: Host[]): string {
  const theme = web.between(0, 3000);
  const word = () => {
    if (web.random() < stuffing) return web.pick(KEYWORDS);
    return web.random() < 0.4
      ? web.pick(COMMON)
      : web.word(theme + Math.floor(300 * web.random() ** 2));
  };
  const words = (low: number, high: number): string =>
    Array.from({ length: web.between(low, high) }, word).join(' ');
  const anchors = links.map((target) => {
    const rel = host.links.get(target) ? ' rel="nofollow"' : '';
    return `<li><a href="https://${target.name}/"${rel}>${words(1, 3)}</a>`;
  });
  return (
    `<!doctype html><meta charset="utf-8"><title>${words(2, 7 + Math.floor(20 * stuffing))}</title>` +
    `<p>${words(20, 160)}</p><ul>${anchors.join('')}</ul>`
  );
}

function warcRecord(address: string, html: string, serial: number): string {
  const block = `HTTP/1.1 200 OK\r\nContent-Type: text/html\r\n\r\n${html}`;
  const fields = [
    'WARC/1.1',
    'WARC-Type: response',
    `WARC-Record-ID: <urn:example:${serial}>`,
    'WARC-Date: 2025-03-03T09:00:00Z',
    `WARC-Target-URI: ${address}`,
    'Content-Type: application/http; msgtype=response',
    `Content-Length: ${block.length}`,
  ];
  return `${fields.join('\r\n')}\r\n\r\n${block}\r\n\r\n`;
}

function writePages(web: Web): { address: string; html: string }[] {
  return web.hosts.flatMap((host) => {
    if (!host.isCrawled || web.random() < 0.25) return [];
    // Half of the farms' hosts copy honest text, and some honest shops repeat themselves.
    const stuffs = web.random() < ({ honest: 0.08, lone: 0.9 }[host.kind] ?? 0.5);
    const stuffing = stuffs ? web.random() * (host.kind === 'honest' ? 0.25 : 0.6) : 0;
    return ['', 'about', 'news'].slice(0, web.between(1, 3)).map((path, at) => ({
      address: `https://${host.name}/${path}`,
      html: writePage(web, host, stuffing, [...host.links.keys()].slice(3 * at, 3 * at + 3)),
    }));
  });
}

/** The texts of a crawl's files, with about 1,800 hosts for each step of `scale`. */
export function simulateWeb(
  seed: number,
  scale = 1,
): Record<'links' | 'warc' | 'trusted' | 'spamSeeds' | 'labels' | 'truth', string> {
  const web = new Web(seed);
  growHonestWeb(web, scale);
  growSpam(web, scale);
  const links = web.hosts.flatMap(({ name, isCrawled, links: targets }) =>
    [...(isCrawled ? targets : [])].map(([to, nofollow]) => `${name},${to.name},${nofollow}`),
  );
  const seen = new Set(links.flatMap((link) => link.split(',')));
  const hosts = web.hosts.filter(({ name }) => seen.has(name));
  const trusted = new Set(Array.from({ length: 30 * scale }, () => web.pick(web.popular).name));
  const spamSeeds = hosts.filter(({ kind }) => kind !== 'honest' && web.random() < 0.03);
  const labelled = hosts.filter(
    (host) => !trusted.has(host.name) && !spamSeeds.includes(host) && web.random() < 0.15,
  );
  const pages = writePages(web);
  const withPages = new Set(pages.map(({ address }) => new URL(address).hostname));
  const found = web.hosts.filter(({ name }) => seen.has(name) || withPages.has(name));
  const labelOf = ({ name, kind }: Host): string =>
    `${name},${kind === 'honest' ? 'nonspam' : 'spam'}`;
  const text = (lines: string[]): string => `${lines.join('\n')}\n`;
  return {
    links: text(['source,target,nofollow', ...links]),
    warc: pages.map(({ address, html }, serial) => warcRecord(address, html, serial)).join(''),
    trusted: text([...trusted].filter((name) => seen.has(name))),
    spamSeeds: text(spamSeeds.map(({ name }) => name)),
    labels: text(['host,label', ...labelled.map(labelOf)]),
    truth: text(['host,label,kind', ...found.map((host) => `${labelOf(host)},${host.kind}`)]),
  };
}

export default function crawlSamples(): { name: string; content: string | Uint8Array }[] {
  const { links, warc, trusted, spamSeeds, labels } = simulateWeb(11);
  return [
    { name: 'simulated-links.csv', content: links },
    { name: 'simulated-pages.warc.gz', content: gzipSync(strToU8(warc), { mtime: 0 }) },
    { name: 'simulated-trusted.txt', content: trusted },
    { name: 'simulated-spam-seeds.txt', content: spamSeeds },
    { name: 'simulated-labels.csv', content: labels },
  ];
}
