// The prose in a file, with a blank line between paragraphs and "> " before quoted ones.
import { CredenceError } from '../../bindings/engine/errors.js';
import { openBytes, type OpenFile, readBytes } from '../files/source.js';
import { readText } from '../files/text.js';

const MAX_FILE_MB = 100;
const OTHER_DOCUMENT = /\.(doc|odt|rtf|pages|epub|xlsx?|pptx?|png|jpe?g|gif|tiff?|gz)$/i;
const BROKEN_WORD = /-(?<=[\p{L}\p{M}]-)[ \t]*(?:\r\n?|\n)[ \t]*(?=\p{L})/gu;
/** The parts of a web page that are the site's and not the author's. */
const AROUND_PROSE = new Set(['nav', 'aside', 'footer', 'button', 'select']);

async function htmlProse(name: string, html: string): Promise<string> {
  const { parseHtml } = await import('../files/html.js');
  // HTML would make a space, or a new paragraph, of the line end in a broken word.
  const { text } = parseHtml(name, html.replace(BROKEN_WORD, '-'), {
    quoteMark: '> ',
    skipped: AROUND_PROSE,
  });
  return text.replace(BROKEN_WORD, '-').replaceAll('\n', '\n\n');
}

async function plainText(file: OpenFile, encoding?: string): Promise<string> {
  const text = await readText(file, encoding);
  if (!text.includes('\0')) return text;
  const message = `${file.name} is not text, or is UTF-16 with no byte-order mark. If so, choose the encoding utf-16le.`;
  throw new CredenceError('bad-input', message, 'encoding');
}

/** Chooses the format by the file's extension; any that it does not know is plain text. */
export async function extractProse(
  file: OpenFile,
  encoding: string | undefined,
  poll: () => void,
): Promise<string> {
  const { name } = file;
  if (file.size > MAX_FILE_MB * 2 ** 20) {
    throw new CredenceError('too-large', `${name} is over the limit of ${MAX_FILE_MB} MB a text.`);
  }
  if (OTHER_DOCUMENT.test(name)) {
    const message = `${name} is not a kind of text that Credence reads. Save it as .txt, .docx or .pdf.`;
    throw new CredenceError('bad-input', message);
  }
  if (/\.pdf$/i.test(name)) {
    return (await import('./pdf.js')).pdfText(name, await readBytes(file), poll);
  }
  if (/\.docx$/i.test(name)) {
    return htmlProse(name, await (await import('./docx.js')).docxHtml(name, await readBytes(file)));
  }
  if (/\.x?html?$/i.test(name)) {
    const bytes = await readBytes(file);
    const declared = (await import('../files/html.js')).declaredEncoding(bytes);
    return htmlProse(name, await plainText(openBytes(name, bytes), declared ?? encoding));
  }
  const text = await plainText(file, encoding);
  if (!/\.(md|markdown)$/i.test(name)) return text;
  return htmlProse(name, (await import('./markdown.js')).markdownHtml(name, text));
}
