import { defineConfig } from 'vite';

// Builds only the service worker, which must be a file of its own. Taro builds the rest.
export default defineConfig({
  publicDir: false,
  build: {
    lib: {
      entry: 'src/platform/offline-worker.ts',
      formats: ['iife'],
      name: 'worker',
      fileName: () => 'offline-worker.js',
    },
    outDir: '../../../../target/web/app',
    emptyOutDir: false,
  },
});
