// What an HTML page says and links to. Nothing in it is rendered, run or fetched.
import { getBOMEncoding, normalizeEncoding } from '@exodus/bytes/encoding-lite.js';
import { Parser } from 'htmlparser2';
import { CredenceError } from '../../bindings/engine/errors.js';

export interface HtmlLink {
  /** As written. */
  href: string;
  /** Whether the link, or the page's robots tag, withholds the page's endorsement. */
  nofollow: boolean;
}

export interface HtmlPage {
  title: string;
  /** What a reader sees, less the title. Each block is a line, with single spaces. */
  text: string;
  /** The part of `text` that is inside links, a line for each. */
  anchorText: string;
  links: HtmlLink[];
  /** What relative links start from, if the page says. */
  base?: string;
  /** Where the page says that it lives. */
  address?: string;
}

/** The parser's time grows with the square of the depth. */
const MAX_DEPTH = 10_000;
const DECLARATION_BYTES = 4096;

const tags = (names: string): Set<string> => new Set(names.split(' '));
const UNSEEN = tags('script style template title noscript noembed noframes iframe datalist desc');
const INLINE = tags(
  'a abbr b bdi bdo big cite code data del dfn em font i ins kbd mark nobr q s samp small span ' +
    'strike strong sub sup time tt u var wbr',
);
const HIDING_STYLE = /(?:^|;)\s*(?:display\s*:\s*none|visibility\s*:\s*hidden)/i;
/** Marks the edge of a block until white space is folded. No parsed text holds it. */
const BREAK = '\0';

/**
 * The encoding of a page: by its byte-order mark, by the `Content-Type` that it was served with, or
 * by its own `<meta>`. Nothing if none of them names one.
 */
export function declaredEncoding(bytes: Uint8Array, contentType = ''): string | undefined {
  const named = (text: string, pattern: RegExp): string | undefined =>
    normalizeEncoding(pattern.exec(text)?.[1] ?? '') ?? undefined;
  const start = String.fromCharCode(...bytes.subarray(0, DECLARATION_BYTES));
  const inPage = named(start, /<meta[^<>]*charset\s*=\s*["']?\s*([\w:-]+)/i);
  return (
    getBOMEncoding(bytes) ??
    named(contentType, /charset\s*=\s*["']?([\w:-]+)/i) ??
    // A declaration that could be read as ASCII is not in UTF-16.
    (inPage?.startsWith('utf-16') ? 'utf-8' : inPage)
  );
}

function fold(text: string): string {
  const lines = text.replace(/\s{2,}|[^\S ]/g, ' ').split(BREAK);
  return lines
    .map((line) => line.trim())
    .filter(Boolean)
    .join('\n');
}

/**
 * Text is hidden by its element, the `hidden` attribute or an inline style; not by style sheets.
 * `quoteMark` opens each line of a block quotation, and `skipped` names more elements to hide.
 */
export function parseHtml(
  name: string,
  html: string,
  { quoteMark = '', skipped }: { quoteMark?: string; skipped?: Set<string> } = {},
): HtmlPage {
  const page: HtmlPage = { title: '', text: '', anchorText: '', links: [] };
  let depth = 0;
  // The depths at which the hidden element, the link and the title that we are in were opened.
  let hiddenAt = 0;
  let linkAt = 0;
  let titleAt = 0;
  let quotations = 0;
  let isFollowed = true as boolean;

  function note(tag: string, attributes: Partial<Record<string, string>>): void {
    const { href, rel = '', content } = attributes;
    if ((tag === 'a' || tag === 'area') && href !== undefined) {
      page.links.push({ href, nofollow: /\b(nofollow|sponsored|ugc)\b/i.test(rel) });
      linkAt = depth;
      page.anchorText += BREAK;
    } else if (tag === 'title' && !page.title && depth <= 3) {
      titleAt = depth;
    } else if (tag === 'base') {
      page.base ??= href;
    } else if (tag === 'link' && rel.toLowerCase() === 'canonical') {
      page.address ??= href;
    } else if (tag === 'meta' && attributes.property === 'og:url') {
      page.address ??= content;
    } else if (tag === 'meta' && attributes.name?.toLowerCase() === 'robots') {
      isFollowed &&= !/\b(nofollow|none)\b/i.test(content ?? '');
    }
  }

  function show(text: string): void {
    if (hiddenAt) return;
    page.text += quotations > 0 && text === BREAK ? BREAK + quoteMark : text;
    if (linkAt) page.anchorText += text;
  }

  new Parser({
    onopentag(tag, attributes) {
      if (++depth > MAX_DEPTH) {
        throw new CredenceError('too-large', `${name} nests more than ${MAX_DEPTH} elements.`);
      }
      const hides =
        UNSEEN.has(tag) || 'hidden' in attributes || HIDING_STYLE.test(attributes.style ?? '');
      if (hides || skipped?.has(tag)) hiddenAt ||= depth;
      if (tag === 'blockquote') quotations++;
      if (!INLINE.has(tag)) show(BREAK);
      note(tag, attributes);
    },
    onclosetag(tag) {
      if (tag === 'blockquote') quotations--;
      if (!INLINE.has(tag)) show(BREAK);
      if (hiddenAt === depth) hiddenAt = 0;
      if (linkAt === depth) linkAt = 0;
      if (titleAt === depth) titleAt = 0;
      depth--;
    },
    ontext(text) {
      if (titleAt) page.title += text;
      show(text);
    },
    oncomment(text) {
      page.address ??= /^\s*saved from url=\(\d+\)(\S+)/.exec(text)?.[1];
    },
  }).end(html.replaceAll(BREAK, ''));

  if (!isFollowed) for (const link of page.links) link.nofollow = true;
  const { title, text, anchorText } = page;
  return { ...page, title: fold(title), text: fold(text), anchorText: fold(anchorText) };
}
