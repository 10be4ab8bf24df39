import { defaultServerConditions } from "vite";
import { defineConfig } from "vitest/config";

export default defineConfig({
  // `powerups-client` then means the sources, as it does in the pages, so the tests need no build.
  ssr: { resolve: { conditions: ["powerups-source", ...defaultServerConditions] } },
  test: {
    include: ["tests/**/*.test.js"],
    restoreMocks: true,
    unstubGlobals: true,
    unstubEnvs: true,
  },
});
