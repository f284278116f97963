import { useState } from "preact/hooks";
import type { Slider } from "../../solver/protocol.ts";
import { dispatch } from "../../state/store.ts";
import { typingIn } from "../../state/undo.ts";
import { gameAdjusted } from "../../state/written-games.ts";

interface SliderProps {
  /** Whether the sliders are of the text as it stands. While one is dragged, they lag behind it. */
  isCurrent: boolean;
  disabled: boolean;
}

function NumberSlider({ slider, isCurrent, disabled }: SliderProps & { slider: Slider }) {
  // Ends that follow the value would run away from the hand, so they stay while it has the focus.
  const [held, hold] = useState<Slider>();
  const { name, before, after } = slider;
  const { least, most } = held ?? slider;
  const value = isCurrent ? slider.value : (held ?? slider).value;
  function onInput(event: Event): void {
    const chosen = (event.currentTarget as HTMLInputElement).valueAsNumber;
    hold({ ...slider, least, most, value: chosen });
    dispatch(gameAdjusted(`${before}${chosen}${after}`, typingIn(`slider ${name}`)));
  }
  return (
    <label class="slider">
      <code>
        {name} = {value}
      </code>
      <input
        type="range"
        aria-label={name}
        min={least}
        max={most}
        value={value}
        disabled={disabled && !held}
        onInput={onInput}
        onBlur={() => hold(undefined)}
      />
    </label>
  );
}

export function Sliders({ sliders, ...state }: SliderProps & { sliders: Slider[] }) {
  if (sliders.length === 0) return null;
  return (
    <div class="sliders" data-undone-by-page>
      {sliders.map((slider) => (
        <NumberSlider key={slider.name} slider={slider} {...state} />
      ))}
    </div>
  );
}
