import { defineConfig } from "vitest/config";

export default defineConfig({
  // `powerups-client` then means the sources, as it does in the pages, so the tests need no build.
  ssr: { resolve: { conditions: ["powerups-source", "node"] } },
  test: {
    include: ["tests/**/*.test.js"],
    onConsoleLog: (line) => !line.startsWith("Lit is in dev mode"),
    maxWorkers: "100%",
    restoreMocks: true,
    unstubGlobals: true,
    unstubEnvs: true,
  },
});
