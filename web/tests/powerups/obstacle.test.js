import { expect, test, vi } from "vitest";
import { obstacle } from "../../src/powerups/elements/obstacle.js";
import { NO_FACTS } from "../../src/powerups/facts.js";
import { stateAt } from "../../src/powerups/state.js";

test.for([
  [false, "Offline", "You are offline"],
  [true, "No answer", "The server is not answering"],
])("a lost connection on a device whose onLine is %s reads %s", ([onLine, label, explanation]) => {
  vi.stubGlobal("navigator", { onLine });
  expect(obstacle(stateAt({ ...NO_FACTS, connection: "offline" }, 0))).toEqual({
    label,
    explanation: expect.stringContaining(explanation),
  });
});
