// The pictures that can be exported: every board or sum of boards, and every SVG marked `data-figure`.

export interface Figure {
  root: Element;
  /** "Board", "Explanation". */
  name: string;
  description: string;
}

const pictures = "svg.board, svg[data-figure]";

export function figuresOnScreen(): Figure[] {
  const visible = [...document.querySelectorAll<SVGSVGElement>(`main :is(${pictures})`)].filter(
    (svg) => !svg.closest("dialog") && svg.getBoundingClientRect().width > 0,
  );
  const roots = new Map<Element, SVGSVGElement[]>();
  for (const svg of visible) {
    const root = svg.closest(".boards") ?? svg;
    roots.set(root, [...(roots.get(root) ?? []), svg]);
  }
  const figures = [...roots].map(([root, svgs]) => ({
    root,
    name: svgs[0]?.dataset.figure ?? (root.closest(".why") ? "Position in the explanation" : "Board"),
    description: svgs.map((svg) => svg.getAttribute("aria-label") ?? "").join(" + "),
  }));
  return figures.map((figure) => {
    const namesakes = figures.filter(({ name }) => name === figure.name);
    return namesakes.length > 1
      ? { ...figure, name: `${figure.name} ${namesakes.indexOf(figure) + 1}` }
      : figure;
  });
}
