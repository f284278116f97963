// Getting text and files out of the page, and files in.
import { toast } from "../state/notices.ts";
import { note } from "../state/store.ts";

const longestOfferedText = 200_000;

export const fileNameOf = (title: string) => title.replace(/[^\p{L}\p{N}]+/gu, "-").slice(0, 60);

export function download(name: string, content: BlobPart, type = "text/plain"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  // A sandbox may drop the download, and no event says so.
  if (window.parent === window) return;
  const text = typeof content === "string" && content.length <= longestOfferedText ? content : undefined;
  note({ framedFile: { name, text } });
}

/** A sandbox ignores `print`, which shows in that printing never begins. */
export function printPage(): void {
  let hasBegun = window.parent === window;
  const begin = () => {
    hasBegun = true;
  };
  addEventListener("beforeprint", begin, { once: true });
  print();
  if (!hasBegun)
    toast("The page around this one does not allow printing. Open nimlab in a tab of its own.", {
      error: true,
    });
}

/** False where there is no clipboard, as in some iframes. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

export function chooseFile(onChosen: (file: File) => unknown, accept = ""): void {
  const input = Object.assign(document.createElement("input"), { type: "file", accept });
  input.addEventListener("change", async () => {
    try {
      if (input.files?.[0]) await onChosen(input.files[0]);
    } catch (fault) {
      toast(fault instanceof Error ? fault.message : String(fault), { error: true });
    }
  });
  input.click();
}

/** A file's bytes as they are, for core to tell their encoding. */
export async function base64Of(file: File): Promise<string> {
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.addEventListener("loadend", resolve);
    reader.readAsDataURL(file);
  });
  if (reader.error) throw reader.error;
  const address = String(reader.result);
  return file.size > 0 ? address.slice(address.lastIndexOf(",") + 1) : "";
}
