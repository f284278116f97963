// What makes a board poor, measured in the page.
import type { Page } from "@playwright/test";

/** Each function runs in the page, and returns a sentence for each fault. */
const measures = {
  /** The drawing fills its board one way, and no part of it is outside. */
  fit(): string[] {
    const svg = document.querySelector<SVGSVGElement>(".stage .board");
    if (!svg) return ["there is no board"];
    const [board, ink, matrix] = [
      svg.getBoundingClientRect(),
      svg.getBBox(),
      svg.getScreenCTM() ?? undefined,
    ];
    const near = new DOMPoint(ink.x, ink.y).matrixTransform(matrix);
    const far = new DOMPoint(ink.x + ink.width, ink.y + ink.height).matrixTransform(matrix);
    const filled = Math.max((far.x - near.x) / board.width, (far.y - near.y) / board.height);
    const outside = Math.max(
      board.left - near.x,
      board.top - near.y,
      far.x - board.right,
      far.y - board.bottom,
    );
    return [
      ...(filled < 0.6 ? [`the drawing fills ${filled.toFixed(2)} of the board`] : []),
      ...(outside > 2 ? [`the drawing leaves the board by ${Math.round(outside)} px`] : []),
    ];
  },

  legibility(): string[] {
    const small = [...document.querySelectorAll<SVGTextElement>(".stage .board text")].flatMap((text) => {
      const pixels = Number.parseFloat(getComputedStyle(text).fontSize) * (text.getScreenCTM()?.a ?? 0);
      return text.textContent && text.checkVisibility() && pixels < 9
        ? `"${text.textContent}" is ${pixels.toFixed(1)} px`
        : [];
    });
    return small.slice(0, 3);
  },

  names(): string[] {
    const covers = [
      ...document.querySelectorAll(".stage :is(.badge, .component-nimber, .weight) > rect"),
    ].map((cover) => cover.getBoundingClientRect());
    return [...document.querySelectorAll(".stage .vertex:not(.gone) > text")].flatMap((name) => {
      const { left, right, top, bottom, height } = name.getBoundingClientRect();
      // A line of text is taller than its letters.
      const air = height / 6;
      const isCovered = covers.some(
        (box) => box.left < right && box.right > left && box.top < bottom - air && box.bottom > top + air,
      );
      return isCovered ? `the name ${name.textContent} is covered` : [];
    });
  },

  cuts(): string[] {
    return [
      ...document.querySelectorAll<HTMLElement>(".play-main *:not(svg, svg *, select, .turn-strip ol)"),
    ].flatMap((part) => {
      const { overflowX, textOverflow } = getComputedStyle(part);
      const hidden = Math.max(part.scrollWidth - part.clientWidth, part.scrollHeight - part.clientHeight);
      const isSigned = part.dataset.more || textOverflow === "ellipsis";
      return overflowX !== "visible" && hidden > 3 && !isSigned
        ? `${part.ariaLabel ?? part.className} is cut`
        : [];
    });
  },

  labels(): string[] {
    return [
      ...document.querySelectorAll<HTMLInputElement>(".board-tools input:not([type=range], [placeholder])"),
    ].flatMap((field) =>
      field.parentElement?.textContent.trim() ? [] : `${field.ariaLabel} has no label in sight`,
    );
  },
};

export type Measure = keyof typeof measures;

export async function boardFaults(
  page: Page,
  chosen = Object.keys(measures) as Measure[],
): Promise<string[]> {
  const calls = chosen.map((name) => `...(function ${measures[name]})()`);
  return page.evaluate(`[${calls}]`);
}

/** The share of the window's height that the board has, in view and under nothing else. */
export function boardShare(page: Page): Promise<number> {
  return page.evaluate(() => {
    const board = document.querySelector(".stage .board");
    const { left = 0, width = 0 } = board?.getBoundingClientRect() ?? {};
    const isBoard = (y: number) =>
      [0.02, 0.5, 0.9].every((across) =>
        board?.contains(document.elementFromPoint(left + across * width, y)),
      );
    const edge = (from: number, step: number) => {
      let y = from;
      while (y >= 0 && y < innerHeight && !isBoard(y)) y += step;
      return y;
    };
    const { top = 0, bottom = 0 } = board?.getBoundingClientRect() ?? {};
    return (edge(Math.min(innerHeight - 1, bottom), -1) - edge(Math.max(0, top), 1)) / innerHeight;
  });
}
