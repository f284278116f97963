import { download } from "../../ui/transfer.ts";

// The page may not fetch even itself, so it is copied before anything is drawn in it.
const pristine = document.documentElement.cloneNode(true) as HTMLElement;
pristine.removeAttribute("data-theme");

export function downloadPage(): void {
  download("nimlab.html", `<!doctype html>\n${pristine.outerHTML}`, "text/html");
}
