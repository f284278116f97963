import { TaskError } from "./shell.ts";

/** The parts of a task that its command line names, in the task's order; with no names, the usual ones. */
export function chosenParts<Part>(
  parts: Record<string, Part>,
  names: string[],
  onlyOnRequest: string[] = [],
): [name: string, part: Part][] {
  const unknown = names.find((name) => !Object.hasOwn(parts, name));
  if (unknown !== undefined) {
    throw new TaskError(`There is no "${unknown}". Choose from: ${Object.keys(parts).join(", ")}.`);
  }
  return Object.entries(parts).filter(([name]) =>
    names.length > 0 ? names.includes(name) : !onlyOnRequest.includes(name),
  );
}
