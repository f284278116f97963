import { useState } from "preact/hooks";

/**
 * The attributes of a field that shows `value`. It holds what is being typed, which an answer that arrives meanwhile
 * would otherwise wipe out, until what `onChange` returns has settled. So a text that was refused does not stay.
 */
export function useDraft(value: string, onChange: (field: HTMLInputElement) => unknown) {
  const [draft, setDraft] = useState<{ text: string; over: string }>();
  return {
    value: draft?.over === value ? draft.text : value,
    onInput: ({ currentTarget }: { currentTarget: HTMLInputElement }) =>
      setDraft({ text: currentTarget.value, over: value }),
    async onChange({ currentTarget }: { currentTarget: HTMLInputElement }) {
      const sent = currentTarget.value;
      await onChange(currentTarget);
      setDraft((latest) => (latest?.text === sent ? undefined : latest));
    },
  };
}
