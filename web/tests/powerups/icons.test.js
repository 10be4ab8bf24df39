import { expect, test } from "vitest";
import api from "../../../openapi.json";
import { POWERUP_ICON_NAMES } from "../../src/powerups/elements/icons.js";

test("the elements draw exactly the icons that the server accepts", () => {
  expect(POWERUP_ICON_NAMES).toEqual(api.components.schemas.PowerupDefinitionDraft.properties.icon.examples);
});
