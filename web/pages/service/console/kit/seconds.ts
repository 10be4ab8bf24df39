// The server counts milliseconds, and a form shows seconds.

export const DAY_IN_SECONDS = 86_400;

export function toSeconds(milliseconds: number | null | undefined): string {
  return milliseconds ? String(milliseconds / 1000) : "";
}

export const toMilliseconds = (seconds: string): number => Math.round(Number(seconds) * 1000);

export function optionalMilliseconds(seconds: string): number | undefined {
  return seconds === "" ? undefined : toMilliseconds(seconds);
}
