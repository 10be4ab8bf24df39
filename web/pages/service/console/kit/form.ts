import { html, nothing, type ReactiveController, type ReactiveElement, type TemplateResult } from "lit";
import { PowerupsError, type Stop } from "powerups-client";
import { inPlainWords } from "powerups-client/ui";
import { client } from "../api/session.js";
import { complaintsOf, type Complaint } from "./failures.js";
import { button, notice } from "./parts.js";
import { unsavedWork } from "./unsaved-work.js";

export interface FormOptions<Values> {
  /** Asks before the page is left with unsaved changes. */
  guarded?: boolean;
  /** Loads what is stored now, for when somebody else saved first. */
  reload?: () => unknown;
  onInput?: () => void;
  /** Finds what is so wrong that no request can be made of it. */
  check?(values: Values): Complaint[];
  /** The form's name for a field of the request, where they differ. */
  locate?(field: string, values: Values): string;
}

let formsMade = 0;

/**
 * What was typed, and what is wrong with it. A field is named as in the request that it goes into, which is how
 * the server's complaints find it. Values are replaced, never changed in place.
 */
export class Form<Values extends object> implements ReactiveController {
  readonly id = `form-${++formsMade}`;
  /** The version that the values were read at, to send as `expectedVersion`. */
  version = 0;
  isBusy = false;
  isChanged = false;
  /** By field. The empty name holds what belongs to no field on screen. */
  errors = new Map<string, string[]>();
  warnings = new Map<string, string[]>();
  #newerVersion: number | undefined;
  #stopKeeping: Stop | undefined;
  #checked = new Map<string, string[]>();
  #followed = { version: -1, stored: "" };
  readonly #isUnsaved = (): boolean => this.isChanged;

  constructor(
    private readonly host: ReactiveElement,
    public values: Values,
    private readonly options: FormOptions<Values> = {},
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.#stopKeeping = client.unanswered.keepAll();
    if (this.options.guarded) unsavedWork.add(this.#isUnsaved);
  }

  hostDisconnected(): void {
    this.#stopKeeping?.();
    unsavedWork.delete(this.#isUnsaved);
  }

  get #element(): HTMLFormElement | null {
    return this.host.querySelector(`#${this.id}`);
  }

  /** An element of the form, once the latest values are on screen. */
  async find<Found extends HTMLElement>(selector: string): Promise<Found | undefined> {
    await this.host.updateComplete;
    return this.#element?.querySelector<Found>(selector) ?? undefined;
  }

  set(changed: Partial<Values>): void {
    this.values = { ...this.values, ...changed };
    this.isChanged = true;
    this.#dropErrorsMendedBy(Object.keys(changed));
    this.options.onInput?.();
    this.host.requestUpdate();
  }

  /** A lone error goes with any edit, since another field may mend it, as Starts can mend Ends. */
  #dropErrorsMendedBy(edited: string[]): void {
    const stillWrong = new Set([...this.#checked.keys(), ...this.inputErrors().map(({ field }) => field)]);
    const isLone = this.errors.size === 1;
    for (const name of this.errors.keys()) {
      const isEdited = edited.some(
        (each) => lies(name, each) || lies(each, name) || name.endsWith(`.${each}`),
      );
      if (isEdited || name === "" || (isLone && !stillWrong.has(name))) this.errors.delete(name);
    }
  }

  /** Half a date is no value, so typing it sends no input. It must not pass for an empty field. */
  #noticeHalfTyped({ target }: Event): void {
    const { name, validity } = target as HTMLInputElement;
    if (!validity?.badInput) return;
    this.isChanged = true;
    this.errors.set(name, [browsersComplaint(target as HTMLInputElement)]);
    this.host.requestUpdate();
  }

  /** Starts again from stored values. */
  reset(values: Values, version = 0): void {
    this.values = values;
    this.version = version;
    this.isChanged = false;
    this.#newerVersion = undefined;
    this.errors = new Map();
    for (const input of this.#element?.querySelectorAll("input") ?? [])
      if (input.validity.badInput) input.value = "";
    this.host.requestUpdate();
    this.options.onInput?.();
  }

  /** Takes other values as an edit that is yet to be saved. */
  replace(values: Values): void {
    this.values = values;
    this.errors = new Map();
    this.set({});
  }

  /** For a form that stays on screen after saving. What was typed meanwhile is still unsaved. */
  saved(values: Values, version: number): void {
    this.version = version;
    this.isChanged = this.values !== values;
  }

  /**
   * For a form over one part of something live, whose version also rises for other parts. Untouched, the form
   * shows each new version. Edited, it conflicts only with a change of its own part.
   */
  follow<Stored>(stored: Stored, valuesOf: (stored: Stored) => Values, version: number): void {
    const before = this.#followed;
    if (version <= before.version) return;
    this.#followed = { version, stored: JSON.stringify(stored) };
    if (version < this.version) return;
    if (!this.isChanged) this.reset(valuesOf(stored), version);
    else if (this.version === before.version && this.#followed.stored === before.stored)
      this.version = version;
  }

  /** Shows what a check made during typing found, in place of what the last one did. Other errors stay. */
  showCheck(errors: Complaint[], warnings: Complaint[] = []): void {
    for (const name of this.#checked.keys()) this.errors.delete(name);
    // The browser speaks in the field's own unit, where the server speaks of milliseconds.
    const local = this.inputErrors();
    const inOwnUnits = (error: Complaint): Complaint =>
      local.find(({ field }) => field === this.#locate(error.field)) ?? error;
    this.#checked = this.#byField([...this.ownErrors(), ...errors.map(inOwnUnits)]);
    this.errors = new Map([...this.errors, ...this.#checked]);
    this.warnings = this.#byField(warnings);
    this.host.requestUpdate();
  }

  /** Shows why something failed, and takes the keyboard to the first field concerned. */
  async fail(error: unknown): Promise<void> {
    const details = error instanceof PowerupsError ? error.details : undefined;
    this.#newerVersion = details?.reason === "version_conflict" ? details.currentVersion : undefined;
    await this.refuse(this.#newerVersion === undefined ? complaintsOf(error) : []);
  }

  /** What the form's own `check` finds. */
  ownErrors(): Complaint[] {
    return this.options.check?.(this.values) ?? [];
  }

  /** Those, and what the browser finds wrong with the inputs, such as a number out of its range. */
  inputErrors(): Complaint[] {
    const inputs = this.#element?.querySelectorAll<HTMLInputElement>(":is(input, select, textarea):invalid");
    const found = Array.from(inputs ?? [], (input) => ({
      field: input.name,
      message: browsersComplaint(input),
    }));
    return [...found, ...this.ownErrors()];
  }

  render(save: (values: Values) => unknown, content: unknown, className = "stack"): TemplateResult {
    const submit = (event: SubmitEvent): void => {
      event.preventDefault();
      void this.#submit(save);
    };
    return html`<form
      id=${this.id}
      class=${className}
      novalidate
      @submit=${submit}
      @focusout=${(event: Event) => this.#noticeHalfTyped(event)}
    >
      ${content}
    </form>`;
  }

  /** Stays focusable while busy, so that the keyboard does not lose its place. */
  submitButton(label: string, kind = "primary"): TemplateResult {
    return html`<button class="button ${kind}" aria-disabled=${this.isBusy}>${label}</button>`;
  }

  /** Stays in view at the foot of a long form, while there is something to save. */
  saveBar(label: string, discard: () => void): unknown {
    if (!this.isChanged) return this.alert();
    return html`<div class="card save-bar">
      ${this.alert()}
      <div class="panel-head">
        <strong>Unsaved changes</strong>
        <div class="row">${button("Discard", discard, "quiet")} ${this.submitButton(label)}</div>
      </div>
    </div>`;
  }

  /** The failures that belong to no field. */
  alert(): unknown {
    if (this.#newerVersion !== undefined) return this.#conflict(this.#newerVersion);
    const messages = this.errors.get("");
    return messages
      ? notice(
          "danger",
          messages.map((message) => html`<p>${message}</p>`),
        )
      : nothing;
  }

  #conflict(newerVersion: number): TemplateResult {
    const { reload } = this.options;
    const overwrite = (): void => {
      this.version = newerVersion;
      this.#element?.requestSubmit();
    };
    return notice(
      "danger",
      html`<p><strong>Somebody else changed this while you were editing.</strong> Yours is not saved.</p>
        <div class="row">
          ${reload ? button("Load their version", reload, "small") : nothing}
          ${button("Replace it with mine", overwrite, "small")}
        </div>`,
    );
  }

  async #submit(save: (values: Values) => unknown): Promise<void> {
    if (this.isBusy) return;
    const errors = this.inputErrors();
    // Nothing is sent, so what the server found during typing has to stay in view.
    const checked = [...this.errors].filter(([name]) => this.#checked.has(name));
    if (errors.length > 0) return this.#showErrors(new Map([...checked, ...this.#byField(errors)]));
    this.isBusy = true;
    this.errors = new Map();
    this.#newerVersion = undefined;
    this.host.requestUpdate();
    try {
      await save(this.values);
    } catch (error) {
      await this.fail(error);
    }
    this.isBusy = false;
    this.host.requestUpdate();
  }

  refuse(errors: Complaint[]): Promise<void> {
    return this.#showErrors(this.#byField(errors));
  }

  async #showErrors(errors: Map<string, string[]>): Promise<void> {
    this.errors = errors;
    this.host.requestUpdate();
    const field = await this.find(".has-error");
    field?.closest("details")?.setAttribute("open", "");
    (field ?? this.#element?.querySelector("[role=alert]"))?.scrollIntoView({
      block: field ? "center" : "nearest",
    });
    // Never a button of the alert, where a second Enter would throw the edit away.
    field?.querySelector<HTMLElement>("input, select, textarea, button")?.focus({ preventScroll: true });
  }

  #byField(complaints: Complaint[]): Map<string, string[]> {
    const fields = this.#element?.querySelectorAll<HTMLElement>("[data-field]") ?? [];
    const shown = Array.from(fields, ({ dataset }) => dataset.field ?? "").toSorted(
      (a, b) => b.length - a.length,
    );
    const found = new Map<string, string[]>();
    for (const { field, message } of complaints) {
      const name = shown.find((each) => [field, this.#locate(field)].some((path) => lies(path, each))) ?? "";
      found.set(name, [...new Set(found.get(name)).add(inPlainWords(message))]);
    }
    return found;
  }

  #locate(field: string): string {
    const path = field.replace(/^config\./, "");
    return this.options.locate?.(path, this.values) ?? path;
  }
}

function browsersComplaint({ type, validity, validationMessage }: HTMLInputElement): string {
  if (validity.badInput && type === "datetime-local") return "Give both a date and a time, or neither.";
  return validity.valueMissing && !validity.badInput ? "This is needed." : validationMessage;
}

/** Whether `path` is `field` or a part of it, as `memberIds[2]` is of `memberIds`. */
function lies(path: string, field: string): boolean {
  return path === field || path.startsWith(`${field}.`) || path.startsWith(`${field}[`);
}
