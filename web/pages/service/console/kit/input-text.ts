// Reading what was typed.

export function valueOf(event: Event): string {
  return (event.target as HTMLInputElement).value;
}

/** The lines of a box, without blanks. */
export function linesOf(text: string): string[] {
  return text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
}

export function optionalNumber(text: string): number | undefined {
  return text === "" ? undefined : Number(text);
}
