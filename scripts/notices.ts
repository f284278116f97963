// Puts the licences of all that is bundled or linked into the page, and beside it as NOTICES.txt for the npm package.
// cmake/notices.cmake has gathered those of the WebAssembly.
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import type { Plugin } from "vite";
import type { Notice } from "../web/src/help/notice.ts";
import { bundledPackages, folderOf, ownLicence, packageNotice, readText } from "./bundled-packages.ts";

type Entry = [library: string, text: string];

/** Each writes a few helpers of its own into a bundle, but nothing of the packages that it bundles itself. */
function bundlers(): Entry[] {
  const vite = folderOf("vite", import.meta.url);
  const [core = ""] = packageNotice(vite)[1].split("# Licenses of bundled");
  return [
    ["vite", core.slice(core.indexOf("MIT License")).trim()],
    packageNotice(folderOf("rolldown", join(vite, "package.json"))),
  ];
}

const linked = (folder: string): Entry[] =>
  readdirSync(folder).map((file) => [basename(file, ".txt"), readText(join(folder, file))]);

/** One for each distinct text. */
function grouped(entries: Entry[]): Notice[] {
  const notices = new Map<string, Notice>();
  for (const [library, text] of entries.toSorted(([a], [b]) => a.localeCompare(b, "en"))) {
    const words = text.replace(/\s+/g, " ");
    notices.set(words, { libraries: [...(notices.get(words)?.libraries ?? []), library], text });
  }
  return [...notices.values()];
}

function asText(notices: Notice[]): string {
  const sections = notices.map(({ libraries, text }) => `\n\n==== ${libraries.join(", ")} ====\n\n${text}\n`);
  return `nimlab contains these libraries, under these terms.\n${sections.join("")}`;
}

function asElement(notices: Notice[]): string {
  // By length, since gzip then finds the texts that are nearly the same side by side.
  const json = JSON.stringify(notices.toSorted((a, b) => a.text.length - b.text.length));
  const escaped = json.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return `<template id="notices" data-nimlab>${escaped}</template>`;
}

export function notices(wasmFolder: string): Plugin {
  const packages: string[] = [];
  return {
    name: "nimlab:notices",
    renderChunk(_code, { moduleIds }) {
      packages.push(...bundledPackages(moduleIds, this.getModuleIds()));
    },
    generateBundle: {
      order: "post",
      handler(_options, bundle) {
        const page = bundle["index.html"];
        if (page?.type !== "asset") return this.error("the build made no index.html");
        const inPage: Entry[] = [
          ...[...new Set(packages)].map(packageNotice),
          ...bundlers(),
          ...linked(join(wasmFolder, "notices/core")),
        ];
        const html = String(page.source);
        const end = html.lastIndexOf("</body>");
        page.source =
          html.slice(0, end) + asElement(grouped([["nimlab", ownLicence], ...inPage])) + html.slice(end);
        const source = asText(grouped([...inPage, ...linked(join(wasmFolder, "notices/cli"))]));
        this.emitFile({ type: "asset", fileName: "NOTICES.txt", source });
      },
    },
  };
}
