const { availableParallelism } = require('node:os');

module.exports = {
  roots: ['<rootDir>/test'],
  testMatch: ['**/*.test.ts'],
  testPathIgnorePatterns: ['<rootDir>/test/browser/'],
  transform: { '\\.tsx?$': ['@swc/jest', { jsc: { target: 'es2022' } }] },
  moduleNameMapper: { '^rolldown$': '<rootDir>/test/support/rolldown.ts' },
  testEnvironment: '<rootDir>/test/support/environment.js',
  setupFiles: ['<rootDir>/test/support/offline.ts'],
  testTimeout: 60_000,
  // Jest leaves one core idle by default, which halves its speed on a two-core CI runner.
  maxWorkers: Math.min(availableParallelism(), 8),
};
