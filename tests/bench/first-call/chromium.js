// The first fit and scoring of a freshly loaded module in Chromium, on an isolated page.
import { fileURLToPath } from 'node:url';
import { build, preview } from 'vite';
import { SITE_HEADERS } from '../../../lib/cli/site.js';
import { launchChromium } from '../../support/browser.js';

/** Bundles the page into `outDir`. `time` is `fitAndScore` in a fresh profile. */
export async function startChromium(outDir) {
  const config = {
    configFile: false,
    logLevel: 'error',
    root: fileURLToPath(new URL('.', import.meta.url)),
    worker: { format: 'es' },
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0, headers: Object.fromEntries(SITE_HEADERS) },
  };
  await build(config);
  const browser = await launchChromium();
  const server = await preview(config);
  return {
    version: browser.version(),
    async time(table, options) {
      const page = await browser.newPage();
      await page.goto(server.resolvedUrls.local[0]);
      await page.getByLabel('Table').setInputFiles(table);
      const seconds = await page.evaluate((it) => globalThis.time(it), options);
      await page.close();
      return seconds;
    },
    async stop() {
      await browser.close();
      await server.close();
    },
  };
}
