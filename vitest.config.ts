import { defineConfig } from 'vitest/config'
import { instrument } from './__tests__/reach/instrument.ts'

export default defineConfig({
  plugins: [instrument],
  test: {
    // Many tests start Git and the built bundles, which is slow on a busy machine.
    testTimeout: process.env.FUZZ_RUNS ? 0 : 60_000,
    isolate: false,
    maxWorkers: '100%',
    setupFiles: '__tests__/reach/recorder.ts',
    globalSetup: '__tests__/reach/verdict.ts',
  },
})
