import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const FEATURES = ['player', 'host', 'party', 'print', 'stage', 'offline'];

/** @type {(message: string, regex: string) => import('eslint').Linter.RulesRecord} */
const forbidImports = (message, regex) => ({
  'no-restricted-imports': ['error', { patterns: [{ regex, message }] }],
});

export default defineConfig(
  globalIgnores(['build', 'dist', '.cache', '.svelte-kit', 'src/lib/paraglide', 'test-results']),
  js.configs.recommended,
  ts.configs.recommendedTypeChecked,
  svelte.configs.recommended,
  {
    languageOptions: {
      globals: { ...globals.browser, ...globals.node },
      parserOptions: {
        project: ['tsconfig.eslint.json', 'src/service-worker/tsconfig.json'],
        extraFileExtensions: ['.svelte'],
      },
    },
    rules: {
      // The type checker does this, and knows the globals that the build writes in.
      'no-undef': 'off',
      // `goto` only ever rewrites the present address, which has the base path already.
      'svelte/no-navigation-without-resolve': ['error', { ignoreGoto: true }],
      // Svelte drops plain spaces between blocks, and numbers must not run together when read.
      'svelte/no-useless-mustaches': 'off',
    },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    files: ['src/**/*.{ts,svelte}', 'scripts/**/*.ts'],
    ignores: ['**/*.test.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['src/lib/game/**'],
    ignores: ['**/*.test.ts'],
    rules: {
      ...forbidImports('The rules stand alone.', '^(?!\\./|pure-rand/)'),
      'no-restricted-globals': [
        'error',
        ...Object.keys(globals.browser).filter((name) => !(name in globals.builtin)),
        'Date',
        'process',
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  {
    files: ['src/lib/{ui,storage,voice}/**'],
    ignores: ['**/*.test.ts'],
    rules: forbidImports('Imports point from features to here.', `/(${FEATURES.join('|')})/`),
  },
  {
    // Tests need no types, but a forgotten await would make one pass unseen.
    files: ['**/*.test.ts', 'e2e/**'],
    rules: Object.fromEntries(
      ['argument', 'assignment', 'call', 'member-access', 'return'].map((kind) => [
        `@typescript-eslint/no-unsafe-${kind}`,
        'off',
      ]),
    ),
  },
);
