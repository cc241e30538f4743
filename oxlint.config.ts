import { defineConfig } from 'oxlint';

function rules(level: 'error' | 'off', names: string): Record<string, typeof level> {
  return Object.fromEntries(names.split(/\s+/).map((name) => [name, level]));
}

// With the category "correctness", these make up ESLint's recommended rules and typescript-eslint's
// strict and stylistic ones.
const PLAIN = `no-array-constructor no-case-declarations no-empty no-fallthrough
  no-prototype-builtins no-regex-spaces no-unexpected-multiline no-useless-constructor
  no-var prefer-const prefer-rest-params prefer-spread ban-ts-comment no-dynamic-delete
  no-empty-object-type no-explicit-any no-extraneous-class no-invalid-void-type
  typescript/no-namespace no-non-null-asserted-nullish-coalescing no-non-null-assertion
  no-require-imports no-unnecessary-type-constraint no-unsafe-function-type
  prefer-literal-enum-member unified-signatures`;

const TYPED = `no-deprecated no-generated-empty-object-type no-misused-promises no-mixed-enums
  no-unnecessary-boolean-literal-compare no-unnecessary-condition no-unnecessary-template-expression
  no-unnecessary-type-arguments no-unnecessary-type-assertion no-unnecessary-type-conversion
  no-unnecessary-type-parameters no-unsafe-argument no-unsafe-assignment no-unsafe-call
  no-unsafe-class-instance-assignment no-unsafe-enum-assignment no-unsafe-enum-comparison
  no-unsafe-member-access no-unsafe-return only-throw-error prefer-promise-reject-errors
  prefer-reduce-type-parameter prefer-return-this-type related-getter-setter-pairs
  typescript/require-await use-unknown-in-catch-callback-variable`;

const STYLISTIC = `adjacent-overload-signatures array-type class-literal-property-style
  consistent-generic-constructors consistent-indexed-object-style consistent-type-assertions
  consistent-type-definitions dot-notation no-confusing-non-null-assertion no-empty-function
  no-inferrable-types non-nullable-type-assertion-style prefer-find prefer-for-of
  prefer-function-type typescript/prefer-includes prefer-optional-chain prefer-regexp-exec
  typescript/prefer-string-starts-ends-with`;

// Tests are not type-checked, so these rules of the category misjudge them.
const NEEDS_TYPES = `no-floating-promises no-meaningless-void-operator no-misused-spread
  restrict-template-expressions unbound-method`;

export default defineConfig({
  plugins: ['typescript', 'import', 'react'],
  categories: { correctness: 'error' },
  options: { typeAware: true, reportUnusedDisableDirectives: 'error' },
  env: { builtin: true, browser: true, node: true },
  rules: { ...rules('error', PLAIN), 'import/no-cycle': ['error', { ignoreTypes: false }] },
  overrides: [
    {
      files: ['wasm/**', 'web/**', 'scripts/**'],
      rules: {
        ...rules('error', `${TYPED} ${STYLISTIC}`),
        'prefer-nullish-coalescing': ['error', { ignorePrimitives: true }],
        'restrict-plus-operands': [
          'error',
          {
            allowAny: false,
            allowBoolean: false,
            allowNullish: false,
            allowNumberAndString: false,
            allowRegExp: false,
          },
        ],
        'restrict-template-expressions': ['error', { allowNumber: true }],
        'return-await': ['error', 'error-handling-correctness-only'],
      },
    },
    {
      files: ['{wasm,web}/**/*.{ts,tsx}'],
      rules: { 'explicit-function-return-type': ['error', { allowExpressions: true }] },
    },
    {
      files: ['web/**'],
      rules: {
        ...rules('error', 'react/rules-of-hooks react/unsupported-syntax'),
        'import/no-cycle': 'off',
      },
    },
    {
      files: ['tests/**'],
      rules: { ...rules('error', 'no-undef no-redeclare'), ...rules('off', NEEDS_TYPES) },
    },
  ],
});
