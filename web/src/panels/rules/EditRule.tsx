import type { Description } from "../../solver/protocol.ts";
import { editedTerms } from "../../state/changes.ts";
import { Button } from "../../ui/Button.tsx";
import { Menu } from "../../ui/Menu.tsx";
import { editRule } from "./RuleEditor.tsx";

/** Opens the editor for a written game on the board. Where there are several, it asks which. */
export function EditRule({ description }: { description: Description }) {
  const choices = editedTerms(description).flatMap(({ written }, term) =>
    written ? { label: `Game ${term + 1}`, icon: "code" as const, run: () => editRule(term, written) } : [],
  );
  if (choices.length > 1) return <Menu label="Edit a rule" icon="code" groups={[choices]} />;
  if (!choices[0]) return null;
  return (
    <Button icon="code" aria-haspopup="dialog" onClick={choices[0].run}>
      Edit the rule
    </Button>
  );
}
