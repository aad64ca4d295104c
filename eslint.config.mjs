import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import { readdirSync } from 'node:fs';
import tseslint from 'typescript-eslint';

/** Imports run one way: each folder may use only those after it. */
const LAYERS = 'alexa phone sms play store session rooms games game words core'.split(' ');
const PLAIN_LAYERS = LAYERS.slice(LAYERS.indexOf('session'));
const GAMES = readdirSync(new URL('lambda/games', import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name);

const OUTSIDE = {
  regex: '/(simulator|cli|scripts|infra)/',
  message: 'Lambda code knows nothing of its tools.',
};
const SDKS = {
  regex: '^(ask-sdk|@aws-sdk)',
  message: 'Rules and sessions are plain functions over plain data.',
};

function forbidden(layer) {
  const above = [...LAYERS.slice(0, LAYERS.indexOf(layer)), 'skill', 'web'];
  const upward = {
    regex: `^(\\.\\./)+(${above.join('|')})(/|$)`,
    message: `${layer} imports downward only.`,
  };
  return PLAIN_LAYERS.includes(layer) ? [OUTSIDE, upward, SDKS] : [OUTSIDE, upward];
}

const restrict = (folder, patterns) => ({
  files: [`lambda/${folder}/**`],
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

export default defineConfig(
  { ignores: ['dist', 'cdk.out', 'coverage', '.data', '**/node_modules'] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/consistent-type-imports': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: ['test/**'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
      // A lazy import: the module runs on first use, and not in every cold start.
      '@typescript-eslint/no-require-imports': ['error', { allow: ['^\\.'] }],
      '@typescript-eslint/no-unsafe-assignment': 'error',
      '@typescript-eslint/no-unsafe-return': 'error',
    },
  },
  {
    files: ['test/**'],
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },
  {
    files: ['**/*.{js,mjs}'],
    languageOptions: {
      globals: { module: 'writable', require: 'readonly', process: 'readonly', URL: 'readonly' },
    },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  LAYERS.map((layer) => restrict(layer, forbidden(layer))),
  GAMES.map((game) =>
    restrict(`games/${game}`, [
      ...forbidden('games'),
      {
        regex: `/(${[...GAMES.filter((other) => other !== game), 'registry'].join('|')})(/|$)`,
        message: 'Games never import each other.',
      },
    ]),
  ),
);
