import { defaultClientConditions, defineConfig } from 'vite';

// The result shadows the configuration and styles that Camunda's pages ship for this purpose.
export default defineConfig({
  resolve: { conditions: ['baton-source', ...defaultClientConditions] },
  build: {
    outDir: '../../../../target/web/META-INF/resources/webjars/camunda/app',
    emptyOutDir: true,
    modulePreload: false,
    reportCompressedSize: false,
    // The table's editor, which only its own page loads.
    chunkSizeWarningLimit: 1500,
    rollupOptions: {
      input: { 'cockpit/scripts/desk': 'src/plugins/cockpit.tsx', 'tasklist/scripts/card': 'src/plugins/tasklist.tsx' },
      output: {
        entryFileNames: '[name].js',
        chunkFileNames: ({ isDynamicEntry }) => `cockpit/scripts/${isDynamicEntry ? '[name]' : 'shared'}.js`,
      },
      preserveEntrySignatures: 'strict',
      // The libraries mark their modules for server rendering, which the desk does not use.
      onwarn: (warning, warn) => warning.code === 'MODULE_LEVEL_DIRECTIVE' || warn(warning),
    },
  },
});
