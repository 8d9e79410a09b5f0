import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Some tests start other programs, which a busy machine can keep waiting.
  test: { include: ['tests/**/*.test.{ts,tsx}'], testTimeout: 60_000 },
});
