// Hosts, as the platform's URL parser and the Public Suffix List see them.
import { getDomain, parse } from 'tldts';

/** Browsers let some characters through that Node refuses. No name in the DNS has them. */
const SOUND_NAME = /^(?:[\w-]+(?:\.[\w-]+)*|\[[\d:a-f]+\])$/;
const RESERVED = /\.(?:example|internal|invalid|local|localhost|test)$/;
/** Each blog on a shared platform is a site of its own. */
const SUFFIX_RULES = { allowPrivateDomains: true, extractHostname: false };

/** The URL if it is one of the web's, `null` if it is another kind, and nothing if it is none. */
export function webAddress(text: string, base?: URL | string): URL | null | undefined {
  try {
    const url = new URL(text, base);
    return url.protocol === 'http:' || url.protocol === 'https:' ? url : null;
  } catch {
    return undefined;
  }
}

/** In lower case and Punycode, with no user, port or final dot. Empty if it is no host. */
function normaliseHost(spelling: string): string {
  const name = webAddress(`http://${spelling}`)?.hostname ?? '';
  const bare = name.endsWith('.') ? name.slice(0, -1) : name;
  return SOUND_NAME.test(bare) ? bare : '';
}

/** The host that a file or a folder is named after, as `wget` and HTTrack name them. */
export function hostInName(name: string): string | undefined {
  const host = /[\s@#?]/.test(name) ? '' : normaliseHost(name.replace(/[+_]\d+$/, ''));
  const { domain, isIcann, isIp } = parse(host);
  const isHost = isIp ? name.startsWith(host) : domain && (isIcann ?? false);
  return isHost || RESERVED.test(host) ? host : undefined;
}

/**
 * Turns the core's lines of spellings into its lines of "name domain". Where most are numbers they
 * number the hosts of a graph, and stay as they are: a URL parser would make IP addresses of them.
 */
export function parseSpellings(pieces: Uint8Array[], onDone: (done: number) => void): Uint8Array[] {
  const isNumber = (spelling: string): boolean => /^\d+$/.test(spelling);
  let areNumbered: boolean | undefined;
  return pieces.map((piece, index) => {
    onDone(index / pieces.length);
    const spellings = new TextDecoder().decode(piece).split('\n').slice(0, -1);
    areNumbered ??= 2 * spellings.filter(isNumber).length > spellings.length;
    const lines = spellings.map((spelling) => {
      if (areNumbered && isNumber(spelling)) return `${spelling} ${spelling}\n`;
      const name = normaliseHost(spelling);
      return `${name} ${getDomain(name, SUFFIX_RULES) ?? name}\n`;
    });
    return new TextEncoder().encode(lines.join(''));
  });
}
