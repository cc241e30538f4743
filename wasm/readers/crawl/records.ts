// What comes out of a crawl's files: pages, and an account of everything else.

export interface StoredPage {
  name: string;
  bytes: Uint8Array;
  /** As it was served. */
  contentType?: string;
  /** Where it was fetched from, by its record or its folder. This overrules the page's own word. */
  address?: string;
  /** Where its file's name suggests that it lives. */
  likelyAddress?: string;
}

export const MAX_PAGE_BYTES = 1 << 24;

const HTML_TAG = /^\s*<(?:!doctype html|!--|html|head|body|title|meta|script|div|p|a|h1)[\s>[]/i;

/** For content that has no type or extension to go by. */
export function looksLikeHtml(bytes: Uint8Array): boolean {
  const start = new TextDecoder().decode(bytes.subarray(0, 1024));
  return HTML_TAG.test(start.replace(/^\s*<\?xml[^>]*>/, ''));
}

export function isWarc(start: Uint8Array): boolean {
  return /^WARC\/\d/.test(String.fromCharCode(...start.subarray(0, 6)));
}
