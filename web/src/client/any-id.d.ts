// The package and our pages serve games with any ids. This file is not published, so an app's types stay strict.
import type {} from "./ids.js";

declare module "./ids.js" {
  interface OwnPowerups {
    [id: string]: true;
  }
}
