import { html, type TemplateResult } from "lit";

export const timeZone = Intl.DateTimeFormat().resolvedOptions().timeZone;

const DAY_AND_TIME = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const IN_FULL = new Intl.DateTimeFormat(undefined, { dateStyle: "full", timeStyle: "long" });

export function dayAndTime(time: string | number): string {
  return DAY_AND_TIME.format(new Date(time));
}

export function when(time: string): TemplateResult {
  return html`<time datetime=${time} title=${IN_FULL.format(new Date(time))}>${dayAndTime(time)}</time>`;
}

/** A time as a `datetime-local` input holds it, in this device's zone. */
export function toLocalInput(time: string | null | undefined): string {
  if (!time) return "";
  const date = new Date(time);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

export function fromLocalInput(text: string): string | null {
  return text ? new Date(text).toISOString() : null;
}

export function count(amount: number, one: string, many = `${one}s`): string {
  return `${amount.toLocaleString()} ${Math.abs(amount) === 1 ? one : many}`;
}

export function signed(amount: number): string {
  return amount.toLocaleString(undefined, { signDisplay: "exceptZero" });
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
