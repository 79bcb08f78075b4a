import js from '@eslint/js';
import accessibility from 'eslint-plugin-jsx-a11y';
import hooks from 'eslint-plugin-react-hooks';
import typescript from 'typescript-eslint';

/** Imports run one way: pages use what is shared, and never the reverse. */
const usesOnly = (folder, ...others) => ({
  files: [`desk/src/${folder}/**`],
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
    files: ['desk/src/**'],
    extends: [accessibility.flatConfigs.recommended, hooks.configs['recommended-latest']],
  },
  usesOnly('api', 'texts'),
  usesOnly('ui', 'texts', 'api'),
  usesOnly('form', 'texts', 'api', 'ui'),
);
