// Tests drive the browsers that are installed, found on the PATH or through a setting.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

function findBrowser(setting: string, names: string[], elsewhere: string[]): string | undefined {
  const onPath = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)));
  return process.env[setting] ?? [...onPath, ...elsewhere].find(existsSync);
}

export function chromiumOptions() {
  return {
    executablePath: findBrowser(
      "NIMLAB_CHROMIUM",
      // The shell has no windows to set up, and takes half the time.
      ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"],
      ["/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"],
    ),
    args: ["--disable-gpu", "--disable-quic"],
  };
}

export function firefoxOptions() {
  return {
    executablePath: findBrowser(
      "NIMLAB_FIREFOX",
      ["firefox-esr", "firefox"],
      ["/Applications/Firefox.app/Contents/MacOS/firefox"],
    ),
    // Firefox calls home as it starts, and the tests need no host by name.
    firefoxUserPrefs: { "network.dns.disabled": true, "network.connectivity-service.enabled": false },
  };
}
