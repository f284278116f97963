// A figure shrinks to fit its room, and its text with it. For the back row and for paper, that text is kept at a least size.
import { useLayoutEffect } from "preact/hooks";

/** Larger than this, text would only run into its neighbours. */
const mostGrowth = 2.2;
const mostTexts = 2000;

function enlargeSmallText(leastPixels: number): void {
  const texts = [...document.querySelectorAll<SVGTextElement>("main :is(.board, .diagram) text")].slice(
    0,
    mostTexts,
  );
  // A badge grows along with its text.
  const owners = texts.map((text) => text.closest<SVGElement>(".badge, .tag") ?? text);
  for (const { style } of owners) [style.scale, style.fontSize] = ["", ""];
  const measures = texts.map((text) => {
    const size = Number.parseFloat(getComputedStyle(text).fontSize);
    return { size, growth: Math.min(mostGrowth, leastPixels / size / (text.getScreenCTM()?.a ?? 1)) };
  });
  for (const [index, { size, growth }] of measures.entries()) {
    const owner = owners[index];
    if (!owner || growth <= 1) continue;
    if (owner === texts[index]) owner.style.fontSize = `${size * growth}px`;
    else owner.style.scale = String(growth);
  }
}

export function useLegibleFigures(leastPixels: number): void {
  useLayoutEffect(() => {
    const main = document.querySelector("main") ?? document.body;
    const enlarge = () => enlargeSmallText(leastPixels);
    const [changes, sizes] = [new MutationObserver(enlarge), new ResizeObserver(enlarge)];
    changes.observe(main, {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter: ["viewBox"],
    });
    sizes.observe(main);
    return () => {
      changes.disconnect();
      sizes.disconnect();
      for (const { style } of main.querySelectorAll<SVGElement>("text, .badge, .tag"))
        [style.scale, style.fontSize] = ["", ""];
    };
  }, []);
}
