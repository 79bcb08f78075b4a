import { defineConfig } from 'vite';

export default defineConfig({
  base: '/sample/',
  build: {
    outDir: '../../../../target/web/sample',
    emptyOutDir: true,
    rollupOptions: { input: ['index.html', 'checkout.html'] },
  },
});
