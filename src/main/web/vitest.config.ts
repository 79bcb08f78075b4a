import { defineConfig } from 'vitest/config';

export default defineConfig({
  ssr: { resolve: { conditions: ['baton-source'] } },
  test: { include: ['*/src/**/*.test.ts'], setupFiles: 'desk/test-setup.ts' },
});
