// A Word document as HTML.
import { unzipSync } from 'fflate';
import { CredenceError } from '../../bindings/engine/errors.js';
import { checkExpansion } from '../files/expansion.js';

interface Element {
  type: string;
  children?: Element[];
}

/** Without pictures, footnotes and comments. */
function proseOf(element: Element): Element {
  const kept = element.children?.filter(({ type }) => type !== 'image' && type !== 'noteReference');
  return { ...element, children: kept?.map(proseOf) };
}

export async function docxHtml(name: string, bytes: Uint8Array): Promise<string> {
  const { default: mammoth } = await import('mammoth');
  try {
    let expanded = 0;
    unzipSync(bytes, {
      filter({ originalSize }) {
        expanded += originalSize;
        return false;
      },
    });
    checkExpansion(name, bytes.length, expanded);
    // Its builds for Node and for browsers each look for one of these.
    const input = { buffer: bytes, arrayBuffer: new Uint8Array(bytes).buffer };
    const { value } = await mammoth.convertToHtml(input, {
      transformDocument: proseOf,
      includeEmbeddedStyleMap: false,
      styleMap: ['Quote', 'Intense Quote'].map((it) => `p[style-name='${it}'] => blockquote:fresh`),
    });
    return value;
  } catch (error) {
    if (error instanceof CredenceError) throw error;
    const message = `${name} is damaged, locked or not a Word document. Save it again as .docx.`;
    throw new CredenceError('bad-input', message);
  }
}
