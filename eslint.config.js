import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';

/** Forbids `files` to import from the named folders and packages, or from `config.ts`. */
const forbidImports = (files, names) => ({
  files,
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: `(^|/)(${[...names, 'config'].join('|')})(/|:|$)`,
            message: 'Imports run one way: see docs/architecture.md.',
          },
        ],
      },
    ],
  },
});

const OUTSIDE_LOGIC = ['phaser', 'node', 'scenes', 'view', 'controls', 'cli'];

export default defineConfig(
  globalIgnores(['dist', 'test-results']),
  js.configs.recommended,
  tseslint.configs.strict,
  { rules: { curly: ['error', 'multi-line'] } },
  {
    files: ['src/**/*.ts', 'scripts/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['src/logic/**/*.ts'],
    rules: {
      'no-restricted-globals': ['error', { name: 'Date', message: 'The logic has no clock.' }],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Use the seeded Random.' },
      ],
    },
  },
  forbidImports(['src/logic/**/*.ts'], OUTSIDE_LOGIC),
  {
    ...forbidImports(['src/logic/{colony,puzzle}/**/*.ts'], [...OUTSIDE_LOGIC, 'ai']),
    ignores: ['src/logic/colony/game.ts'],
  },
  forbidImports(['src/view/**/*.ts'], ['node', 'scenes', 'controls', 'cli']),
  forbidImports(['src/scenes/**/*.ts'], ['node', 'controls', 'cli']),
  forbidImports(['src/controls/**/*.ts'], ['phaser', 'node', 'scenes', 'view', 'cli']),
  {
    ...forbidImports(['src/cli/**/*.ts'], ['phaser', 'scenes', 'view', 'controls']),
    ignores: ['src/cli/main.ts'],
  },
);
