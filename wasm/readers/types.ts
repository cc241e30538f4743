// What the readers add to the core's options and results.
import type { Warned } from '../bindings/warnings.js';
import type {
  CopyOptions,
  Explanation,
  LinkEnds,
  ListKind,
  MadeText,
  ParameterValue,
  ParsedTable,
  ParseOptions,
  PredictionCounts,
  Table,
  TextFormat,
} from '../generated/types.js';

export interface TextReadOptions {
  /** Such as `windows-1252`. By default what the byte-order mark says, or else UTF-8. */
  encoding?: string;
}

/** What is not given is guessed. */
export interface ReadOptions extends ParseOptions, TextReadOptions {}

export type TableFormat = TextFormat | 'xlsx' | 'json' | 'json-lines';

export interface LoadedTable extends Omit<ParsedTable, 'format'> {
  name: string;
  format: TableFormat;
}

/** How to read a file of rows. The model knows its columns' kinds. */
export type RowsOptions = Omit<ReadOptions, 'text' | 'kinds'>;

export interface PredictOptions extends RowsOptions, CopyOptions {}

export interface PredictFileOptions extends PredictOptions {
  /** Rows to explain, counted from 1. */
  explain?: number[];
}

export interface FilePredictions extends PredictionCounts {
  explanations: Explanation[];
}

export type ListOptions = Pick<ReadOptions, 'encoding' | 'separator' | 'decimal' | 'header'>;

/** `encoding` also serves for pages that declare none. */
export interface CrawlOptions extends ListOptions, LinkEnds {
  /** Values for `crawlParameters`. */
  set?: Record<string, ParameterValue>;
}

/** `host`, normalised, and `label` if the file has a second column. */
export interface HostList extends Table, Warned {
  name: string;
}

/** `hosts` is a single column of them, and `labels` a table of a few columns that has one such. */
export type CrawlFileKind = ListKind | 'pages';

export interface Text extends MadeText {
  name: string;
  /** Its first few hundred characters, as they were read. */
  opening: string;
  /** From its folder or its name. It matters in a corpus or a reference, and may be changed. */
  author?: string;
}

export interface Problem {
  id: string;
  known: Text[];
  questioned: Text;
  /** The truth, where it was given. */
  same?: boolean;
}
