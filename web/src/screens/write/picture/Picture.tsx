// The picture of a game: the value of every small state, to look at and to point at.
import { pointer } from "d3-selection";
import { useMemo, useState } from "preact/hooks";
import type { GameReading } from "../../../solver/protocol.ts";
import { ask, refusalOf } from "../../../solver/solver.ts";
import { useAnswer } from "../../../solver/use-answer.ts";
import { tellRefusal } from "../../../state/notices.ts";
import { Reveal } from "../../../state/reveal.ts";
import { isPhone, reveal } from "../../../state/store.ts";
import { Button } from "../../../ui/Button.tsx";
import { Segmented } from "../../../ui/Segmented.tsx";
import { MapCanvas, PlaneMap } from "./PlaneMap.tsx";
import "./picture.css";
import { XAxis } from "./plotting.tsx";
import { Strip } from "./Strip.tsx";
import { type Shading, shadingOf, valueWords } from "./shades.ts";
import { useValues, valueAt } from "./use-values.ts";
import { extent, useView } from "./use-view.ts";

const sizes = [30, 100, 300, extent];
const margin = { left: 36, top: 22, right: 8, bottom: 36 };
const steps: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowDown: [0, -1],
  ArrowUp: [0, 1],
};
const zooms: Record<string, number> = { "+": 1 / 1.5, "=": 1 / 1.5, "-": 1.5 };

interface PictureProps {
  game: GameReading;
  onOpen(position: string): void;
}

function Legend({ shading: { shades, used } }: { shading: Shading }) {
  return (
    <>
      {used.map((place) => (
        <span key={place}>
          <span class="swatch" style={{ background: shades[place]?.colour }} /> {shades[place]?.words}
        </span>
      ))}
    </>
  );
}

function Plot({ game: { position, axes, rules, advice, title }, onOpen }: PictureProps) {
  const isMap = axes.length > 1;
  const [width, height] = isMap ? [400, 400] : isPhone.value ? [330, 150] : [640, 170];
  const { surface, view, show } = useView(width, 30);
  const [wantsNimbers, setWantsNimbers] = useState(!isMap);
  const [chosenThird, setThird] = useState<number>();
  const [cursor, setCursor] = useState<[number, number]>();
  const third = chosenThird ?? Math.min(extent - 1, Math.max(0, axes[2]?.start ?? 0));
  const far = Math.max(view.x, isMap ? view.y : 0) + view.span;
  const size = sizes.find((each) => each >= far - 0.001) ?? extent;
  const nimbers = wantsNimbers && rules.nimbers;
  const mover = rules.opening[0] ?? rules.cycle[0] ?? 1;
  const values = useValues({
    position,
    width: size,
    rows: isMap ? size : 1,
    third,
    nimbers,
    mover,
    hasty: Boolean(advice),
  });
  const shading = useMemo(() => values && shadingOf(values), [values]);

  const pointOf = (place: number[]) => [...place, third].slice(0, axes.length);
  const pointed = cursor && pointOf(cursor);
  const options =
    useAnswer(
      JSON.stringify([position, pointed]),
      async () => pointed && ask("point", { position, point: pointed }),
    ).answer?.options ?? [];
  const openAt = (place: number[]) =>
    ask("point", { position, point: pointOf(place) }).then(
      (point) => onOpen(point.position),
      (fault) => tellRefusal(refusalOf(fault)),
    );
  const within = (state: number) => Math.min(extent - 1, Math.max(0, Math.floor(state)));
  function placeOf(event: Event): [number, number] {
    const [x, y] = pointer(event, surface.current);
    return [
      within(view.x + (x / width) * view.span),
      isMap ? within(view.y + (1 - y / height) * view.span) : 0,
    ];
  }
  function pointAt(place: [number, number]): void {
    if (String(place) !== String(cursor)) setCursor(place);
  }
  function onKeyDown(event: KeyboardEvent): void {
    const [column, row] = cursor ?? [Math.ceil(view.x), isMap ? Math.ceil(view.y) : 0];
    const [step, factor] = [steps[event.key], zooms[event.key]];
    if (event.ctrlKey || event.metaKey || event.altKey || !(step || factor || event.key === "Enter")) return;
    event.preventDefault();
    if (event.key === "Enter") openAt([column, row]);
    const stride = event.shiftKey ? 10 : 1;
    const [x, y] = [
      within(column + stride * (step?.[0] ?? 0)),
      isMap ? within(row + stride * (step?.[1] ?? 0)) : 0,
    ];
    const span = view.span * (factor ?? 1);
    const keeping = (corner: number, state: number) => Math.min(state, Math.max(corner, state + 1 - span));
    setCursor([x, y]);
    show({ x: keeping(view.x, x), y: keeping(view.y, y), span });
  }

  const [outerWidth, outerHeight] = [width + margin.left + margin.right, height + margin.top + margin.bottom];
  const plot = values && shading && { values, shading, view, width, height, pointed, options };
  const inset = [
    margin.top / outerHeight,
    margin.right / outerWidth,
    margin.bottom / outerHeight,
    margin.left / outerWidth,
  ];
  const kind = nimbers ? "Nimbers" : "Winners";
  const names = axes.map(({ name }) => name);
  return (
    <section
      class="card picture"
      aria-label="The picture of the game"
      aria-busy={!values?.isWhole || values.position !== position}
    >
      <div class="row picture-tools">
        {rules.nimbers && (
          <Segmented
            label="What the picture shows"
            value={nimbers}
            options={[
              { value: false, label: "Winners" },
              { value: true, label: "Nimbers" },
            ]}
            onChange={setWantsNimbers}
          />
        )}
        <Segmented
          label="States each way"
          value={view.x === 0 && (view.y === 0 || !isMap) ? view.span : 0}
          options={sizes.map((value) => ({ value, label: String(value) }))}
          onChange={(span) => show({ x: 0, y: 0, span })}
        />
      </div>
      <div class="picture-room" style={{ "--aspect": outerWidth / outerHeight }}>
        <div class="picture-frame">
          {isMap && plot && (
            <div class="map-window" style={{ inset: inset.map((share) => `${100 * share}%`).join(" ") }}>
              <MapCanvas {...plot} />
            </div>
          )}
          <svg
            data-figure="Picture"
            role="application"
            tabindex={0}
            aria-label={`${kind} of ${title}, by ${names.join(", ")}`}
            aria-describedby="picture-status"
            viewBox={`${-margin.left} ${-margin.top} ${outerWidth} ${outerHeight}`}
            onKeyDown={onKeyDown}
            onBlur={() => setCursor(undefined)}
          >
            {plot && (isMap ? <PlaneMap {...plot} name={names[1] ?? ""} /> : <Strip {...plot} />)}
            <XAxis view={view} width={width} height={height} name={names[0] ?? ""} />
            {/* biome-ignore lint/a11y/noStaticElementInteractions: the picture itself takes the keys */}
            <g
              ref={surface}
              class="surface"
              onPointerMove={(event) => pointAt(placeOf(event))}
              onPointerLeave={({ pointerType }) => pointerType !== "touch" && setCursor(undefined)}
              onClick={(event) => {
                pointAt(placeOf(event));
                openAt(placeOf(event));
              }}
            >
              <rect width={width} height={height} />
            </g>
          </svg>
        </div>
      </div>
      {axes[2] && (
        <label class="slider">
          <code>
            {axes[2].name} = {third}
          </code>
          <input
            type="range"
            aria-label={axes[2].name}
            min={0}
            max={Math.max(size - 1, third)}
            value={third}
            onInput={({ currentTarget }) => setThird(currentTarget.valueAsNumber)}
          />
        </label>
      )}
      <div class="picture-foot">
        <p id="picture-status" class="hint picture-legend" aria-live={cursor ? "polite" : "off"}>
          {plot && cursor && pointed ? (
            <span>
              <strong>{pointed.map((number, axis) => `${names[axis]} = ${number}`).join(", ")}</strong>:{" "}
              {valueWords(valueAt(plot.values, ...cursor), plot.values)}. Press to try it.
            </span>
          ) : (
            shading && <Legend shading={shading} />
          )}
        </p>
        <span class="stepper">
          <Button
            icon="minus"
            label="Zoom out"
            disabled={view.span >= extent}
            onClick={() => show({ ...view, span: view.span * 1.5 })}
          />
          <Button icon="plus" label="Zoom in" onClick={() => show({ ...view, span: view.span / 1.5 })} />
        </span>
      </div>
    </section>
  );
}

export function Picture(props: PictureProps) {
  if (reveal.value >= Reveal.moves) return <Plot key={props.game.axes.length} {...props} />;
  return (
    <section class="card picture empty-state" aria-label="The picture of the game">
      <p>The picture shows who wins, so it is hidden with the answers.</p>
    </section>
  );
}
