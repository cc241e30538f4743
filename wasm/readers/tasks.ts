// The work that needs a file as well as the core. `run` takes each one's types from here.
import type { Task } from '../bindings/worker/task.js';
import type * as crawl from './crawl/read.js';
import type { recognise } from './crawl/recognise.js';
import { explainFile, predictFile, predictWhole } from './scoring.js';
import { readTable } from './tables/read.js';
import { readCollection } from './texts/collection.js';
import { readPan } from './texts/pan.js';
import { readMasses, readModel } from './whole.js';

// The readers of crawls bring parsers and the Public Suffix List, so they load when first used.
const readCrawl: typeof crawl.readCrawl = async (...given) =>
  (await import('./crawl/read.js')).readCrawl(...given);
const readHosts: typeof crawl.readHosts = async (...given) =>
  (await import('./crawl/read.js')).readHosts(...given);
const recogniseCrawl: typeof recognise = async (...given) =>
  (await import('./crawl/recognise.js')).recognise(...given);

export const TASKS = {
  readTable,
  readMasses,
  readModel,
  predictFile,
  predictWhole,
  explainFile,
  readCollection,
  readPan,
  readCrawl,
  readHosts,
  recogniseCrawl,
} satisfies Record<string, Task>;
