// A table typed over an example must not inherit the fields that made sense only for that example.
import { isTypedOver } from "../../state/forms.ts";
import type { Form } from "../../state/work.ts";

const unqualified: Form = { versus: "", filter: "", show: "nimbers" };

/** Whether it is at most a variation of the example's position: much of its text, and all of its variables. */
function isVariation(example: Form, position = ""): boolean {
  const variables = example.ranges?.split(" in ")[0]?.split(", ") ?? [];
  const words = position.split(/\W+/);
  return !isTypedOver(example.position, position) && variables.every((name) => words.includes(name));
}

/** The fields to reset when `position` is typed into `form`. Those that the user has changed stay. */
export function leftOvers(examples: Form[], form: Form, position: string): Form {
  const left = examples.filter((given) => isVariation(given, form.position) && !isVariation(given, position));
  return Object.fromEntries(
    Object.entries(unqualified).filter(([name]) =>
      left.some((given) => given[name] && given[name] === form[name]),
    ),
  );
}
