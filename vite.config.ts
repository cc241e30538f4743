import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { POLICY } from './wasm/cli/site.js';

const offline = VitePWA({
  strategies: 'injectManifest',
  srcDir: '.',
  filename: 'service-worker.ts',
  injectRegister: false,
  injectManifest: {
    globPatterns: ['**/*'],
    maximumFileSizeToCacheInBytes: 16e6,
    rollupFormat: 'iife',
  },
  manifest: {
    name: 'Credence',
    short_name: 'Credence',
    theme_color: '#1d5c8f',
    background_color: '#f6f6f3',
    icons: [{ src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' }],
  },
});

export default defineConfig({
  root: 'web',
  base: './',
  publicDir: '../public',
  plugins: [react(), offline],
  define: { 'import.meta.env.POLICY': JSON.stringify(POLICY) },
  resolve: { alias: { credence: `${import.meta.dirname}/lib/browser.js` } },
  // Keeps shared code out of the worker's entry, so that no chunk imports it and runs it again.
  worker: { format: 'es', rolldownOptions: { experimental: { chunkOptimization: false } } },
  build: {
    outDir: '../dist',
    emptyOutDir: true,
    target: 'es2022',
    // The first versions with light-dark().
    cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
    reportCompressedSize: false,
    chunkSizeWarningLimit: 2000,
  },
});
