import { pileTerm } from "./piles/pile-term.ts";
import type { BoardProps } from "./registry.ts";

/** One of a pile game's settings, as text. */
export function SettingField({ term, onEdit, name, label }: BoardProps & { name: string; label: string }) {
  const value = term.settings[name] ?? "";
  function write(typed: string) {
    const text = name === "set" && !typed.includes("{") ? `{${typed}}` : typed;
    onEdit?.(pileTerm(term, term.piles, { ...term.settings, [name]: text }));
  }
  return (
    <label class="setting">
      {label}
      <input
        key={value}
        class="notation"
        size={Math.min(16, value.length + 2)}
        defaultValue={value}
        onChange={({ currentTarget }) => write(currentTarget.value)}
      />
    </label>
  );
}
