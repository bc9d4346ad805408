import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import jsdoc from 'eslint-plugin-jsdoc';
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

/** Ways of packing two thoughts into one statement. */
const SQUEEZED = [
  {
    selector: ':not(ExpressionStatement, ForStatement) > AssignmentExpression',
    message: 'Give the assignment a statement of its own.',
  },
  {
    selector:
      ':matches(VariableDeclarator[id.type=ArrayPattern] > ArrayExpression.init, AssignmentExpression[left.type=ArrayPattern] > ArrayExpression.right)',
    message: 'Give each value a statement of its own.',
  },
];

/** Every export, and every public method of a class or an interface. */
const DOCUMENTED = [
  'ExportNamedDeclaration > :matches(FunctionDeclaration, ClassDeclaration)',
  'ExportNamedDeclaration > :matches(TSInterfaceDeclaration, TSTypeAliasDeclaration)',
  'ExportNamedDeclaration:has(> VariableDeclaration)',
  'MethodDefinition[kind!=constructor][kind!=set]:not([accessibility], [key.type=PrivateIdentifier])',
  'TSInterfaceBody > TSMethodSignature',
];

const OUTSIDE_LOGIC = ['phaser', 'node', 'playback', 'scenes', 'view', 'controls', 'cli'];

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
    files: ['src/**/*.ts'],
    plugins: { jsdoc },
    settings: { jsdoc: { mode: 'typescript' } },
    rules: {
      'jsdoc/require-jsdoc': [
        'error',
        { contexts: DOCUMENTED, require: { FunctionDeclaration: false }, enableFixer: false },
      ],
      'jsdoc/require-description': ['error', { contexts: DOCUMENTED, descriptionStyle: 'body' }],
      'jsdoc/match-description': [
        'error',
        { contexts: DOCUMENTED, matchDescription: String.raw`^\s*[^a-z\s][\s\S]*[.:]\s*$` },
      ],
      'jsdoc/check-param-names': [
        'error',
        { checkDestructured: false, disableMissingParamChecks: true },
      ],
      'jsdoc/check-tag-names': ['error', { typed: true }],
      'jsdoc/no-types': 'error',
      'jsdoc/require-param-description': 'error',
      'jsdoc/require-returns-description': 'error',
      'jsdoc/require-throws-description': 'error',
      'no-restricted-syntax': ['error', ...SQUEEZED],
      'no-nested-ternary': 'error',
      'max-depth': ['error', 3],
      complexity: ['error', { max: 12, variant: 'modified' }],
    },
  },
  {
    files: ['src/{logic,playback}/**/*.ts'],
    rules: {
      'no-restricted-globals': [
        'error',
        // The compiler refuses the DOM here, but a library's types let Node's in.
        ...['Date', 'performance', 'setTimeout', 'process', 'Buffer', 'URL'].map((name) => ({
          name,
          message: 'The logic and the playback have no clock and no platform.',
        })),
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Use a seeded stream.' },
      ],
    },
  },
  forbidImports(['src/logic/**/*.ts'], OUTSIDE_LOGIC),
  {
    ...forbidImports(
      ['src/logic/{core,colony,puzzle}/**/*.ts'],
      [...OUTSIDE_LOGIC, 'ai', 'settings'],
    ),
    // A game is the rules together with an AI, of which it knows only the types.
    ignores: ['src/logic/colony/game.ts', 'src/logic/colony/trace/*.ts'],
  },
  forbidImports(['src/playback/**/*.ts'], ['phaser', 'node', 'scenes', 'view', 'controls', 'cli']),
  // Of the playback, a view knows the snapshot and nothing else.
  forbidImports(
    ['src/view/**/*.ts'],
    ['node', 'scenes', 'controls', 'cli', 'settings', 'playback/(?!snapshot$).*'],
  ),
  forbidImports(['src/scenes/**/*.ts'], ['node', 'controls', 'cli']),
  forbidImports(['src/controls/**/*.ts'], ['phaser', 'node', 'scenes', 'view', 'cli']),
  {
    ...forbidImports(['src/cli/**/*.ts'], ['phaser', 'playback', 'scenes', 'view', 'controls']),
    ignores: ['src/cli/main.ts'],
  },
);
