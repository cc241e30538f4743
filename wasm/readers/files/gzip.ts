// Gzipped files. Browsers' DecompressionStream stops after one member, and a WARC has one a record.
import { Gunzip } from 'fflate';
import { CredenceError } from '../../bindings/engine/errors.js';
import { checkExpansion } from './expansion.js';
import { joinBytes, type OpenFile, readBytes, slices } from './source.js';

/** Deflate expands a thousandfold at most, so this bounds what one step can allocate. */
const STEP_BYTES = 1 << 14;
const PIECE_BYTES = 1 << 22;

export class DamagedGzip extends CredenceError {
  constructor(name: string) {
    super('bad-input', `${name} is cut short or damaged, and cannot be unpacked to its end.`);
  }
}

class Unpacker {
  stored = 0;
  expanded = 0;
  /** How many expanded bytes wait to be taken. */
  waiting = 0;
  #parts: Uint8Array[] = [];
  #memberStart = 0;
  #lastWord = 0;
  readonly #gunzip = new Gunzip((part) => {
    this.#parts.push(part);
    this.expanded += part.length;
    this.waiting += part.length;
  });

  constructor() {
    this.#gunzip.onmember = () => (this.#memberStart = this.expanded);
  }

  /** Returns whether the bytes were sound. */
  push(bytes: Uint8Array): boolean {
    this.stored += bytes.length;
    for (const byte of bytes.subarray(-4)) this.#lastWord = (this.#lastWord >>> 8) | (byte << 24);
    try {
      this.#gunzip.push(bytes);
      return true;
    } catch {
      return false;
    }
  }

  take(): Uint8Array {
    this.waiting = 0;
    return joinBytes(this.#parts.splice(0));
  }

  /** A member ends with its length, modulo 2^32. fflate does not notice every early end. */
  get isComplete(): boolean {
    return this.#lastWord === ((this.expanded - this.#memberStart) | 0);
  }
}

/**
 * The file's content if it is gzipped, and otherwise the file. The content's `size` is an estimate
 * that improves as it is read. What comes before any damage is given before the error.
 */
export async function gunzipped(file: OpenFile): Promise<OpenFile> {
  const [first, second] = await readBytes(file, 2);
  if (first !== 0x1f || second !== 0x8b) return file;

  const content = { name: file.name, size: file.size, chunks };
  async function* chunks(): AsyncIterable<Uint8Array> {
    const unpacker = new Unpacker();
    let isSound = true;
    for await (const bytes of slices(file.chunks(), STEP_BYTES)) {
      isSound = unpacker.push(bytes);
      checkExpansion(file.name, unpacker.stored, unpacker.expanded);
      content.size = Math.ceil((file.size * unpacker.expanded) / unpacker.stored);
      if (!isSound) break;
      if (unpacker.waiting >= PIECE_BYTES) yield unpacker.take();
    }
    if (unpacker.waiting > 0) yield unpacker.take();
    if (!isSound || !unpacker.isComplete) throw new DamagedGzip(file.name);
  }
  return content;
}
