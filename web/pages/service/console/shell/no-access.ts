import { html, type TemplateResult } from "lit";
import { define } from "powerups-client/ui";
import { account, client, read, readAccount, readAgain } from "../api/session.js";
import { ConsoleElement } from "../kit/element.js";
import { isRefusal } from "../kit/failures.js";
import { copyBox, pageHeader } from "../kit/parts.js";
import { go, href } from "../kit/router.js";
import { attempt, toast } from "../kit/toast.js";

/** An address is chosen by its owner, and this text is meant to be pasted into an admin's shell. */
function shellWord(text: string): string {
  return /^\w[\w@.+-]*$/.test(text) ? text : `'${text.replaceAll("'", String.raw`'\''`)}'`;
}

async function checkAgain(): Promise<void> {
  await readAccount(client.auth.currentUser, true);
  readAgain();
  if (account.value?.isAdmin) return;
  try {
    await read("listEvents", { limit: 1 });
  } catch (error) {
    if (!isRefusal(error, "not_a_moderator")) throw error;
    return toast("This account is not an admin or a moderator yet.");
  }
  toast("This account moderates these events.");
  go(href("events"));
}

class NoAccess extends ConsoleElement {
  override render(): TemplateResult {
    const { uid = "", email } = this.watch(account) ?? {};
    return html`${pageHeader({ title: "You need access", lead: "This account is not an admin." })}
      <div class="narrow stack">
        <section class="card panel">
          <h2>To become an admin</h2>
          <p class="muted">Somebody with access to the Google Cloud project runs this once:</p>
          ${copyBox(`powerups admin grant ${shellWord(email ?? uid)}`, "the command")}
        </section>
        <section class="card panel">
          <h2>To moderate an event</h2>
          <p class="muted">Send your user ID to its organiser, who adds it in the event’s settings.</p>
          ${copyBox(uid, "your user ID")}
        </section>
        <div><button class="button primary" @click=${() => attempt(checkAgain())}>Check again</button></div>
      </div>`;
  }
}

define("console-no-access", NoAccess);
