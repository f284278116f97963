// What each model has to say of the position, as far as the answers are revealed.

import { shown } from "../../../answers/analysis.ts";
import type { Description, Models } from "../../../solver/protocol.ts";
import { Reveal } from "../../../state/reveal.ts";
import { reveal } from "../../../state/store.ts";
import { Coalitions } from "./Coalitions.tsx";
import { ProppClasses } from "./ProppClasses.tsx";
import { UnsafePiles } from "./UnsafePiles.tsx";

export function Theory({ description, facts }: { description: Description; facts?: Models }) {
  const { model, players } = description.rules;
  const showsValue = reveal.value >= Reveal.value;
  const showsWhy = reveal.value >= Reveal.why;
  const proppClass = shown.value.solution?.class;
  const asksCoalitions = (model === "coalition" || model === "versus-all") && !description.over;
  return (
    <>
      {showsValue && model === "versus-all" && players === 3 && <ProppClasses current={proppClass} />}
      {showsValue && asksCoalitions && <Coalitions description={description} />}
      {showsWhy && model === "teams" && facts?.hasUnsafePiles && <UnsafePiles description={description} />}
    </>
  );
}
