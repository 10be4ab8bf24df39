import { Store } from "powerups-client";

export const ROOT = "/console";

export const address = new Store(new URL(location.href));

/** An address in the console. Each part is one segment, whatever it holds. */
export function href(...parts: string[]): string {
  return [ROOT, ...parts.map(encodeURIComponent)].join("/");
}

export function withQuery(path: string, query: Record<string, string | undefined>): string {
  const given = Object.entries(query).filter((entry): entry is [string, string] => Boolean(entry[1]));
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
}

export function partsOf({ pathname }: URL): string[] {
  const parts = pathname.slice(ROOT.length).split("/").filter(Boolean);
  try {
    return parts.map(decodeURIComponent);
  } catch {
    return parts;
  }
}

/** What the browser keeps with an entry of its history, through Back and a reload. */
interface Visit {
  cameFrom?: string;
  /** By the list's label. */
  pages?: Record<string, { filters: string; tokens: string[] }>;
}

export function visit(): Visit {
  return history.state ?? {};
}

export function remember(more: Visit): void {
  history.replaceState({ ...visit(), ...more }, "");
}

export function go(to: string, { replace = false } = {}): void {
  if (replace) history.replaceState({ cameFrom: visit().cameFrom }, "", to);
  else history.pushState({ cameFrom: location.pathname }, "", to);
  address.set(new URL(location.href));
}

/** Keeps a filter in the address, so that it can be bookmarked. An empty value removes it. */
export function setQuery(changed: Record<string, string>): void {
  const query = { ...Object.fromEntries(address.value.searchParams), ...changed };
  go(withQuery(location.pathname, query), { replace: true });
}

/** A filter from the address, if it is one of the table's keys. */
export function queryChoice<Key extends string>(name: string, table: Record<Key, unknown>): Key | undefined {
  const value = address.value.searchParams.get(name) ?? "";
  return Object.hasOwn(table, value) ? (value as Key) : undefined;
}
