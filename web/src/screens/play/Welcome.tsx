// For someone who came without a link: what nimlab is, and its three ways in.
import "./welcome.css";
import { screens } from "../../registry/registry.ts";
import { open } from "../../state/changes.ts";
import { tellRefusal } from "../../state/notices.ts";
import { isPhone, note, passingPart } from "../../state/store.ts";
import { Button } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import type { IconName } from "../../ui/icons.ts";

const isWelcoming = passingPart("isWelcoming");

async function edit(position: string): Promise<void> {
  tellRefusal(await open(position));
  // On a phone the ways stand above the board, whose tools need the room.
  note({ editing: true, isWelcoming: !isPhone.value });
}

function simulate(): void {
  const position = screens.find(({ id }) => id === "simulator")?.firstPosition ?? "";
  open(position, { screen: "simulator" }).then(tellRefusal);
}

const ways: [icon: IconName, title: string, about: string, run: () => unknown][] = [
  ["graph", "Draw a graph", "and play Grim on it", () => edit("grim()")],
  ["piles", "Set up piles", "and play Nim on them", () => edit("nim(3,5,7)")],
  ["people", "Three players", "and misère Nim", simulate],
];

export function Welcome() {
  if (!isWelcoming.value) return null;
  return (
    <section class="welcome" aria-label="Ways to start">
      <p>
        <strong>Who wins?</strong> Set up a game, and nimlab solves it exactly.
      </p>
      {ways.map(([icon, title, about, run]) => (
        <button key={title} type="button" class="card" onClick={run}>
          <Icon name={icon} />
          <span>
            <strong>{title}</strong> <span class="hint">{about}</span>
          </span>
        </button>
      ))}
      <Button icon="close" label="Hide these" onClick={() => note({ isWelcoming: false })} />
    </section>
  );
}
