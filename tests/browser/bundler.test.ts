import { build, createServer, preview } from 'vite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { SITE_HEADERS } from '../../lib/cli/site.js';
import { launchChromium } from '../support/browser.js';
import { response, warcRecord } from '../support/crawl.js';
import { docx, pdf } from '../support/documents.js';
import { installPacked } from '../support/package.js';
import { scratch } from '../support/scratch.js';
import { blobsCsv } from '../support/tables.js';

// The readers of Word, PDF and WARC files load their libraries on demand.
const PROGRAM = `
  import { createEngine, evaluate, readCrawl, readTable, readTexts } from 'credence';
  const get = async (name) => new File([await (await fetch(name)).blob()], name);
  globalThis.compute = async () => {
    const engine = createEngine({ threads: 2 });
    const { results } = await evaluate(engine, await readTable(engine, await get('table.csv')));
    const { texts } = await readTexts(engine, [await get('a.docx'), await get('b.pdf')]);
    await readCrawl(engine, { pages: [await get('c.warc')] });
    const { threads } = await engine.status();
    return { threads, auc: results[0].auc.value, texts: texts.map(({ opening }) => opening.trim()) };
  };`;

const files = scratch();
const project = { root: files.folder, logLevel: 'error' };
let browser;

beforeAll(async () => {
  installPacked(files);
  files.write('index.html', '<script type="module" src="/main.js"></script>');
  files.write('main.js', PROGRAM);
  files.write('public/table.csv', blobsCsv(100));
  files.write('public/a.docx', docx(['From Word.']));
  files.write('public/b.pdf', pdf([{ lines: ['From a PDF.'] }]));
  files.write('public/c.warc', warcRecord('http://a.example/', response('<p>From a crawl.')));
  await build(project);
  browser = await launchChromium();
});
afterAll(async () => {
  await browser?.close();
  files.remove();
});

describe.each([
  ['built', (options) => preview({ ...project, preview: options })],
  ['in development', async (server) => (await createServer({ ...project, server })).listen()],
])('a Vite project with no configuration, %s,', (_, serve) => {
  test.each([
    { threads: 1, headers: {} },
    { threads: 2, headers: Object.fromEntries(SITE_HEADERS) },
  ])('computes on $threads thread(s)', async ({ threads, headers }) => {
    const server = await serve({ host: '127.0.0.1', port: 0, headers });
    try {
      const page = await browser.newPage();
      await page.goto(server.resolvedUrls.local[0]);
      const { auc, ...rest } = await page.evaluate('compute()');
      expect(auc).toBeGreaterThan(0.8);
      expect(rest).toEqual({ threads, texts: ['From Word.', 'From a PDF.'] });
    } finally {
      await server.close();
    }
  });
});
