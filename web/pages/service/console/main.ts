import { bingoLook } from "powerups-client/bingo/elements";
import { powerupTones } from "powerups-client/powerups/elements";
import { startPage } from "../../shared/page.js";
import { openSession } from "./api/session.js";
import { ConsoleApp } from "./shell/app.js";
import { followLinks } from "./shell/navigation.js";
import "./styles/shell.css";
import "./styles/layout.css";
import "./styles/forms.css";
import "./styles/lists.css";
import "./styles/overlays.css";

document.adoptedStyleSheets.push(...[bingoLook, powerupTones].flatMap(({ styleSheet }) => styleSheet ?? []));

startPage(async () => {
  await openSession();
  followLinks();
  document.body.append(new ConsoleApp());
});
