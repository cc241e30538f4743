// A page as the core takes it: its words, its links and a few lengths.
import { deflateSync } from 'fflate';
import { CredenceError } from '../../bindings/engine/errors.js';
import type { PageText, Skip, SkippedRecord } from '../../generated/types.js';
import { declaredEncoding, type HtmlPage, parseHtml } from '../files/html.js';
import { openBytes } from '../files/source.js';
import { readText } from '../files/text.js';
import { normalise, UNSPACED } from '../texts/unicode.js';
import { webAddress } from './hosts.js';
import { MAX_PAGE_BYTES, type StoredPage } from './records.js';

const EACH_UNSPACED = new RegExp(UNSPACED, 'gu');
const BETWEEN_WORDS = /[^\p{L}\p{M}\p{N}]{2,}|[^\p{L}\p{M}\p{N} ]/gu;

/** In lower case, with one space between each two. A letter of an unspaced script is a word. */
function wordsOf(text: string): string {
  return normalise(text)
    .toLowerCase()
    .replaceAll("'", '')
    .replace(EACH_UNSPACED, ' $& ')
    .replace(BETWEEN_WORDS, ' ')
    .trim();
}

function countWords(text: string): number {
  const words = wordsOf(text);
  return words ? words.split(' ').length : 0;
}

function linksOf(
  { links, base }: HtmlPage,
  address: URL,
  skipped: SkippedRecord[],
): Pick<PageText, 'links' | 'nofollowLinks'> {
  const start = (base === undefined ? address : (webAddress(base, address) ?? address)).href;
  const hosts = { links: [] as string[], nofollowLinks: [] as string[] };
  for (const { href, nofollow } of links) {
    const target = webAddress(href, start);
    if (target) (nofollow ? hosts.nofollowLinks : hosts.links).push(target.hostname);
    else if (target === null) skipped.push({ skip: 'other-link', name: '' });
    else skipped.push({ skip: 'malformed-link', name: href });
  }
  return hosts;
}

async function read(
  stored: StoredPage,
  encoding: string | undefined,
  skipped: SkippedRecord[],
): Promise<PageText | Skip> {
  const { name, bytes, contentType } = stored;
  if (bytes.length > MAX_PAGE_BYTES) return 'oversized-page';
  const declared = declaredEncoding(bytes, contentType);
  let html: string;
  let page: HtmlPage;
  try {
    html = await readText(openBytes(name, bytes), declared ?? encoding);
    page = parseHtml(name, html);
  } catch (error) {
    if (!(error instanceof CredenceError)) throw error;
    if (error.code === 'bad-option' && !declared) throw error;
    return error.code === 'too-large' ? 'oversized-page' : 'undecodable-page';
  }
  const address = [stored.address, page.address, stored.likelyAddress, page.base]
    .map((text) => (text === undefined ? undefined : webAddress(text)))
    .find(Boolean);
  if (!address) return 'homeless-page';

  const text = new TextEncoder().encode(page.text);
  return {
    host: address.hostname,
    path: address.pathname + address.search,
    words: wordsOf(page.text),
    titleWords: countWords(page.title),
    anchorWords: countWords(page.anchorText),
    characters: html.length,
    textCharacters: page.text.length,
    textBytes: text.length,
    deflatedBytes: deflateSync(text).length,
    ...linksOf(page, address, skipped),
  };
}

/** `encoding` is for a page that declares none. What cannot be used is added to `skipped`. */
export async function readPage(
  stored: StoredPage,
  encoding: string | undefined,
  skipped: SkippedRecord[],
): Promise<PageText | undefined> {
  const page = await read(stored, encoding, skipped);
  if (typeof page !== 'string') return page;
  skipped.push({ skip: page, name: stored.name });
  return undefined;
}
