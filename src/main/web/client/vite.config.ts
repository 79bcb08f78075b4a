import { defineConfig } from 'vite';

// For the sample's page, which has no build of its own. `npm pack` makes the package for other developers.
export default defineConfig({
  build: {
    lib: { entry: 'src/index.ts', formats: ['es'], fileName: 'client' },
    outDir: '../../../../target/web/sample',
    emptyOutDir: true,
  },
});
