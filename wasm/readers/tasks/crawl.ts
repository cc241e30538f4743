// The readers of crawls bring parsers and the Public Suffix List, so they load when first used.
import type { Task } from '../../bindings/worker/task.js';

export const crawlTasks: Record<string, Task> = {
  'crawl.read': async (...given) => (await import('../crawl/read.js')).readCrawl(...given),
  'crawl.readHosts': async (...given) => (await import('../crawl/read.js')).readHosts(...given),
  'crawl.recognise': async (...given) =>
    (await import('../crawl/recognise.js')).recognise(...given),
};
