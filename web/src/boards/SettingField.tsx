import type { Setting } from "../solver/protocol.ts";
import { Button } from "../ui/Button.tsx";
import { Choice } from "../ui/Choice.tsx";
import { NotationField } from "../ui/NotationField.tsx";
import type { BoardProps } from "./board.ts";

/** One of a game's settings, as text; and a set of numbers also as switches. */
export function SettingField({
  setting: { name, value, label = name, switches = [], choices },
  onEdit,
}: { setting: Setting } & Pick<BoardProps, "onEdit">) {
  if (choices) {
    const options = choices.map((choice): [string, string] => [
      choice,
      choice.replace(/^./, (first) => first.toUpperCase()),
    ]);
    return (
      <Choice
        label={label}
        value={value}
        options={options}
        onChange={(chosen) => onEdit?.({ setting: { name, value: chosen } })}
      />
    );
  }
  return (
    <>
      <label class="setting">
        {label}
        <NotationField
          size={switches.length > 0 ? 12 : Math.min(16, value.length + 2)}
          value={value}
          onChange={(typed) => onEdit?.({ setting: { name, value: typed } })}
        />
      </label>
      {switches.length > 0 && (
        <fieldset class="switches" aria-label={`${label}: the numbers in the set`}>
          {switches.map(({ number, on }) => (
            <Button key={number} kind="quiet" aria-pressed={on} onClick={() => onEdit?.({ toggled: number })}>
              {number}
            </Button>
          ))}
        </fieldset>
      )}
    </>
  );
}
