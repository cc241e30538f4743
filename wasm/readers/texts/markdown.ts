// A Markdown file as HTML.
import { Marked, Tokenizer } from 'marked';
import { CredenceError } from '../../bindings/engine/errors.js';

const FRONT_MATTER = /^\s*---[ \t]*[\r\n]+[\w-]+:[^]*?[\r\n]---[ \t]*(?=[\r\n])/;
/** In characters. Unbounded, the search for its end takes quadratic time in a long paragraph. */
const LONGEST_EMPHASIS = 2000;

const parser = new Marked({
  tokenizer: {
    // `masked` is the whole paragraph, of which `rest` is the end.
    emStrong(rest, masked, before) {
      const near = (text: string): string => text.slice(-rest.length).slice(0, LONGEST_EMPHASIS);
      return Tokenizer.prototype.emStrong.call(this, near(rest), near(masked), before);
    },
  },
});

export function markdownHtml(name: string, markdown: string): string {
  try {
    return parser.parse(markdown.replace(FRONT_MATTER, ''), { async: false });
  } catch {
    const message = `${name} nests quotations or lists too deeply. Save it as .txt.`;
    throw new CredenceError('bad-input', message);
  }
}
