// Bundles the browser's worker in place. Some of its libraries are CommonJS, which Vite's
// development server does not convert when a package's worker imports them.
import { defineConfig } from 'rolldown';

export default defineConfig({
  input: 'lib/bindings/worker/browser.js',
  platform: 'browser',
  // Large ES modules, which Node shares.
  external: [/^pdfjs-dist\//, /\/character-maps\.js$/, /\/module\/credence\.js$/],
  // Chunks must not import the entry: under a second URL it would start a second listener.
  preserveEntrySignatures: 'strict',
  output: { dir: 'lib/bindings/worker' },
});
