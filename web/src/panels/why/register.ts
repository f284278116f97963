import { type KeyBinding, registerKey } from "../../registry/keys.ts";
import { registerSlot } from "../../registry/registry.ts";
import { enlarged } from "./room.ts";
import { nextStep, previousStep, stepCount, toggleEnlarged } from "./stepper.ts";
import { WhyCard } from "./WhyCard.tsx";

registerSlot("why", WhyCard);

const hasSteps = () => stepCount.value > 0;
const whileEnlarged = { when: () => hasSteps() && enlarged.value, priority: 1 };

const keys: Omit<KeyBinding, "group">[] = [
  { keys: ["."], label: "Next step", when: hasSteps, run: nextStep },
  { keys: [","], label: "Previous step", when: hasSteps, run: previousStep },
  { keys: ["w"], label: "Enlarge, or back to the board", when: hasSteps, run: toggleEnlarged },
  { keys: ["ArrowRight", "PageDown"], label: "Next step, if enlarged", run: nextStep, ...whileEnlarged },
  { keys: ["ArrowLeft", "PageUp"], label: "Previous step, if enlarged", run: previousStep, ...whileEnlarged },
  { keys: ["Escape"], label: "Back to the board", run: toggleEnlarged, ...whileEnlarged },
];
for (const binding of keys)
  registerKey({ ...binding, group: "Why", screens: ["play", "simulator"], notForStudents: true });
