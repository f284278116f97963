import "./teach.css";
import { dispatch, sliceView } from "../../state/store.ts";
import { Segmented } from "../../ui/Segmented.tsx";
import { Decks } from "./decks/Decks.tsx";
import { Exercises } from "./homework/Exercises.tsx";
import { type Tab, tabChosen, teachTab } from "./slice.ts";

const tab = sliceView(teachTab);

export function TeachScreen() {
  return (
    <div class="teach stack">
      <Segmented<Tab>
        label="What to prepare"
        value={tab.value}
        options={[
          { value: "decks", label: "Decks", icon: "deck" },
          { value: "exercises", label: "Exercises", icon: "print" },
        ]}
        onChange={(value) => dispatch(tabChosen(value))}
      />
      {tab.value === "decks" ? <Decks /> : <Exercises />}
    </div>
  );
}
