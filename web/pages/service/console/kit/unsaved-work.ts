/** Each says whether its screen holds work that leaving would lose. */
export const unsavedWork = new Set<() => boolean>();

export function hasUnsavedWork(): boolean {
  return [...unsavedWork].some((isUnsaved) => isUnsaved());
}
