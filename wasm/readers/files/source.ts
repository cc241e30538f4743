// Where bytes come from.
import { expect, isObject, listOf } from '../../bindings/arguments.js';
import { CredenceError } from '../../bindings/engine/errors.js';

/** A file for the API to read: a `File`, named content or, in Node, a path. */
export type Input = File | { name: string; content: Blob | Uint8Array | string } | string;

/** An `Input` in the form that crosses to the worker. */
export type Source = { name: string; blob: Blob } | { name: string; path: string };

export interface OpenFile {
  /** As messages should call it. */
  name: string;
  size: number;
  /** Reads from the start, as often as it is called. */
  chunks: () => AsyncIterable<Uint8Array>;
}

export const CHUNK_BYTES = 1 << 22;

export function toSource(input: Input): Source {
  if (typeof input === 'string') return { name: input, path: input };
  const content: unknown = isObject(input) ? input.content : input;
  const isContent =
    content instanceof Blob ||
    content instanceof ArrayBuffer ||
    ArrayBuffer.isView(content) ||
    typeof content === 'string';
  expect(
    isContent && typeof input.name === 'string',
    'An input',
    'a File, a {name, content} or a path',
  );
  return { name: input.name, blob: new Blob([content as BlobPart]) };
}

export function toSources(inputs: Input[], name = 'inputs'): Source[] {
  return listOf(inputs, name).map(toSource);
}

/** Puts the file's name in front of what `work` finds wrong with its content. */
export function inFile<Result>(name: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof CredenceError) || !['bad-input', 'too-large'].includes(error.code))
      throw error;
    throw new CredenceError(error.code, `${name}: ${error.message}`, error.option);
  }
}

export function openBlob({ name, blob }: { name: string; blob: Blob }): OpenFile {
  async function* chunks(): AsyncIterable<Uint8Array> {
    for (let start = 0; start < blob.size; start += CHUNK_BYTES) {
      const part = blob.slice(start, start + CHUNK_BYTES);
      yield new Uint8Array(
        await part.arrayBuffer().catch(() => {
          throw new CredenceError('bad-input', `${name} was moved or changed. Add it again.`);
        }),
      );
    }
  }
  return { name, size: blob.size, chunks };
}

export function openBytes(name: string, bytes: Uint8Array): OpenFile {
  return { name, size: bytes.length, chunks: () => slices([bytes], CHUNK_BYTES) };
}

/** The same bytes in pieces of at most `length`. */
export async function* slices(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  length: number,
): AsyncIterable<Uint8Array> {
  for await (const chunk of chunks) {
    for (let at = 0; at < chunk.length; at += length) yield chunk.subarray(at, at + length);
  }
}

export function joinBytes(parts: Uint8Array[]): Uint8Array {
  if (parts.length === 1 && parts[0]) return parts[0];
  const bytes = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    bytes.set(part, at);
    at += part.length;
  }
  return bytes;
}

/** The first `most` bytes of a file. A caller that wants them all checks the file's size first. */
export async function readBytes(
  file: Pick<OpenFile, 'chunks'>,
  most = Infinity,
): Promise<Uint8Array> {
  const parts: Uint8Array[] = [];
  let left = most;
  for await (const chunk of file.chunks()) {
    parts.push(chunk.subarray(0, left));
    left -= chunk.length;
    if (left <= 0) break;
  }
  return joinBytes(parts);
}
