import js from '@eslint/js';
import accessibility from 'eslint-plugin-jsx-a11y';
import hooks from 'eslint-plugin-react-hooks';
import typescript from 'typescript-eslint';

/** Imports run one way: pages use what is shared, and never the reverse. */
const usesOnly = (folder, ...others) => ({
  files: [`${folder}/**`],
  rules: {
    'no-restricted-imports': ['error', { patterns: [{ regex: `^\\.\\./(?!${[...others, '\\.\\./'].join('|')})` }] }],
  },
});

export default typescript.config(
  { ignores: ['client/src/api.ts', '*/dist', 'desk/public'] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    files: ['*/src/**'],
    ignores: ['**/*.test.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
  {
    files: ['desk/src/**', 'app/src/**'],
    extends: [accessibility.flatConfigs.recommended, hooks.configs['recommended-latest']],
    rules: { 'jsx-a11y/aria-role': ['error', { ignoreNonDOM: true }] },
  },
  {
    files: ['app/*.js', 'app/{config,simulator}/*.js'],
    languageOptions: {
      sourceType: 'commonjs',
      globals: Object.fromEntries(
        ['process', '__dirname', 'console', 'setTimeout', 'URL'].map((name) => [name, 'readonly']),
      ),
    },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  usesOnly('desk/src/api', 'texts'),
  usesOnly('desk/src/ui', 'texts', 'api'),
  usesOnly('desk/src/form', 'texts', 'api', 'ui'),
  usesOnly('app/src/api', 'platform', 'texts'),
  usesOnly('app/src/ui', 'platform', 'texts', 'api'),
  usesOnly('app/src/shared', 'platform', 'texts', 'api', 'ui'),
);
