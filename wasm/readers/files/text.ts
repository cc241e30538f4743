// Bytes to text, strictly.
// Node 26's own TextDecoder misreads EUC-KR and Big5. In browsers this is the native one.
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { CredenceError } from '../../bindings/engine/errors.js';
import type { OpenFile } from './source.js';

type Decoder = InstanceType<typeof TextDecoder>;

function createDecoder(encoding: string): Decoder {
  try {
    return new TextDecoder(encoding, { fatal: true });
  } catch {
    const message = `There is no encoding "${encoding}". Use one such as utf-8 or windows-1252.`;
    throw new CredenceError('bad-option', message, 'encoding');
  }
}

interface Decoded {
  text: string;
  /** The bytes that were decoded, less any byte-order mark, if they are UTF-8. */
  utf8?: Uint8Array;
}

async function* decodeChunks(file: OpenFile, encoding = 'utf-8'): AsyncIterable<Decoded> {
  let decoder: Decoder | undefined;
  const decode = (bytes?: Uint8Array): Decoded => {
    const marked = decoder || !bytes ? null : getBOMEncoding(bytes);
    decoder ??= createDecoder(marked ?? encoding);
    try {
      const text = decoder.decode(bytes, { stream: bytes !== undefined });
      return decoder.encoding === 'utf-8'
        ? { text, utf8: bytes?.subarray(marked ? 3 : 0) }
        : { text };
    } catch {
      const message =
        `${file.name} is not ${decoder.encoding.toUpperCase()} text. ` +
        'Choose the encoding that it was saved in, such as windows-1252.';
      throw new CredenceError('bad-input', message, 'encoding');
    }
  };
  for await (const bytes of file.chunks()) yield decode(bytes);
  yield decode();
}

/** Decodes as the byte-order mark says, or else as `encoding`. Bytes that do not fit are an error. */
export async function* decodeText(file: OpenFile, encoding?: string): AsyncIterable<string> {
  for await (const { text } of decodeChunks(file, encoding)) yield text;
}

/** `decodeText`, as UTF-8. A piece may end inside a character. */
export async function* decodeToUtf8(file: OpenFile, encoding?: string): AsyncIterable<Uint8Array> {
  for await (const { text, utf8 } of decodeChunks(file, encoding)) {
    yield utf8 ?? new TextEncoder().encode(text);
  }
}

/** All of a file's text. The caller checks the file's size first. */
export async function readText(file: OpenFile, encoding?: string): Promise<string> {
  let text = '';
  for await (const piece of decodeText(file, encoding)) text += piece;
  return text;
}
