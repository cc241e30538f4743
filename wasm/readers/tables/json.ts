// JSON and JSON Lines.
import { CredenceError } from '../../bindings/engine/errors.js';
import type { OpenFile } from '../files/source.js';
import { csvLine, csvPieces, type Pieces, requireSize, type TableContent } from './content.js';

const MAX_JSON_BYTES = 400e6;

/** A last carriage return waits for the next piece, which may start with its line feed. */
const LINE_END = /\r?\n|\r(?!$)/;

const MAX_LINE_BYTES = 32e6;
const MAX_DEPTH = 32;
const MAX_KEYS = 100_000;

/** The header is no line of the file, so records are numbered from 1. */
const NAMED = { separator: ',', header: true, firstLine: 0 } as const;

type Fields = Record<string, unknown>;

function isObject(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isList(value: unknown): value is unknown[] {
  return Array.isArray(value);
}

function isNested(value: unknown): boolean {
  return isObject(value) || isList(value);
}

/**
 * Whole numbers too long for a double, such as ids, become strings. So do the NaN and Infinity that
 * Python writes.
 */
function parse(text: string): unknown {
  if (!/[:,[]\s*-?(\d{16}|NaN|Infinity)/.test(text)) return JSON.parse(text);
  const tokens = /"[^"\\]*(?:\\.[^"\\]*)*"|-?(?:\d[\d.eE+-]*|NaN|Infinity)/g;
  const needsQuotes = /^-?(\d{16,}|NaN|Infinity)$/;
  return JSON.parse(text.replace(tokens, (it) => (needsQuotes.test(it) ? `"${it}"` : it)));
}

/** Turns records into rows, with a column for each key in the order first seen. */
class Columns {
  readonly #places = new Map<string, number>();

  constructor(private readonly file: string) {}

  get names(): string[] {
    return [...this.#places.keys()];
  }

  /** A list is a row as it stands. Keys inside an object become `outer.inner`. */
  row(record: unknown): unknown[] {
    const cells: unknown[] = [];
    if (isObject(record)) this.#place(record, '', cells, 0);
    else if (isList(record)) return record.map((cell) => this.#checked(cell, 0));
    else throw notATable(this.file);
    return cells;
  }

  #place(record: Fields, prefix: string, cells: unknown[], depth: number): void {
    this.#checked(undefined, depth);
    for (const key of Object.keys(record)) {
      const value = record[key];
      if (isObject(value)) this.#place(value, `${prefix}${key}.`, cells, depth + 1);
      else cells[this.#placeOf(prefix + key)] = this.#checked(value, depth);
    }
  }

  #placeOf(name: string): number {
    const place = this.#places.get(name) ?? this.#places.size;
    if (place === this.#places.size) this.#places.set(name, place);
    if (place < MAX_KEYS) return place;
    throw new CredenceError('too-large', `${this.file} has more than ${MAX_KEYS} different keys.`);
  }

  #checked(value: unknown, depth: number): unknown {
    if (depth > MAX_DEPTH) {
      throw new CredenceError('too-large', `${this.file} is nested more than ${MAX_DEPTH} deep.`);
    }
    if (isNested(value))
      for (const it of Object.values(value as Fields)) this.#checked(it, depth + 1);
    return value;
  }
}

function notATable(file: string): CredenceError {
  const message = `${file} is JSON, but no table. Use a list of objects, one for each row.`;
  return new CredenceError('bad-input', message);
}

/** The rows of a document: a list, perhaps under a key, or an object of columns as pandas writes. */
function recordsOf(document: unknown, file: string): unknown[] {
  if (isList(document)) return document;
  if (!isObject(document)) throw notATable(file);
  const { columns, data } = document;
  if (isList(columns) && isList(data) && data.every(isList)) {
    return data.map((row) =>
      Object.fromEntries(columns.map((name, at) => [String(name), row[at]])),
    );
  }
  const values = Object.values(document);
  const lists = values.filter(isList).filter((list) => list.length > 0 && list.every(isNested));
  if (lists.length === 1) return lists[0] ?? [];
  if (lists.length > 1 || !values.every(isNested)) throw notATable(file);

  const records = new Map<string, Fields>();
  for (const [name, column] of Object.entries(document)) {
    for (const [index, cell] of Object.entries(column as Fields)) {
      const record = records.get(index) ?? (Object.create(null) as Fields);
      record[name] = cell;
      records.set(index, record);
    }
  }
  return [...records.values()];
}

function parseOrRefuse(text: string, place: string): unknown {
  try {
    return parse(text);
  } catch (error) {
    throw new CredenceError(
      'bad-input',
      `${place} is not valid JSON: ${(error as Error).message}.`,
    );
  }
}

async function openDocument(file: OpenFile, source: Pieces<string>): Promise<TableContent> {
  let text = '';
  for await (const [piece] of source()) {
    text += piece;
    requireSize(file.name, Math.max(file.size, text.length), MAX_JSON_BYTES, 'A JSON document');
  }
  const columns = new Columns(file.name);
  const rows = recordsOf(parseOrRefuse(text, file.name), file.name).map((it) => columns.row(it));
  const { names } = columns;
  const named = names.length > 0;
  if (named) rows.unshift(names);
  return {
    pieces: () => csvPieces(rows, names.length),
    format: 'json',
    settings: named ? NAMED : { separator: ',' },
  };
}

/** Reads the file twice, first for its keys, so that memory does not grow with its length. */
async function openLines(
  file: OpenFile,
  source: Pieces<string>,
  report: (done: number) => void,
): Promise<TableContent> {
  const columns = new Columns(file.name);
  async function* batches(): AsyncIterable<[rows: unknown[][], done: number]> {
    let line = 0;
    let rest = '';
    const toRow = (text: string): unknown[] => {
      line += 1;
      return text.trim() ? columns.row(parseOrRefuse(text, `${file.name}: line ${line}`)) : [];
    };
    for await (const [piece, done] of source()) {
      const lines = (rest + piece).split(LINE_END);
      rest = lines.pop() ?? '';
      requireSize(file.name, rest.length, MAX_LINE_BYTES, 'One line of JSON Lines');
      yield [lines.map(toRow), done];
    }
    yield [[toRow(rest)], 1];
  }
  for await (const [, done] of batches()) report(done);

  const { names } = columns;
  async function* pieces(): AsyncIterable<[string, number]> {
    if (names.length > 0) yield [csvLine(names), 0];
    let before = 0;
    for await (const [rows, done] of batches()) {
      for (const [text, share] of csvPieces(rows, names.length)) {
        yield [text, Math.min(1, before + share * (done - before))];
      }
      before = done;
    }
  }
  return { pieces, format: 'json-lines', settings: names.length > 0 ? NAMED : { separator: ',' } };
}

/** A header such as `[id],x` is not. Under a comment or a code fence, it is JSON with a fault. */
export function isJson(head: string): boolean {
  return /^\s*((\/\/|#|```)[^\n]*\n\s*){0,20}(\{\s*["}]|\[\s*([[{"\]]|-?[\d.]+\s*,))/.test(head);
}

/** Whether the first line is a whole record, and not a whole document. */
function isJsonLines(head: string): boolean {
  const text = head.trim();
  const end = text.search(LINE_END);
  try {
    const first: unknown = JSON.parse(end < 0 ? text : text.slice(0, end));
    return end >= 0 || !Object.values(first as Fields).some(isNested);
  } catch {
    return false;
  }
}

/** `head` is the first piece of `source`. `report` hears of a first reading, and may throw. */
export function openJson(
  file: OpenFile,
  source: Pieces<string>,
  head: string,
  report: (done: number) => void,
): Promise<TableContent> {
  return isJsonLines(head) ? openLines(file, source, report) : openDocument(file, source);
}
