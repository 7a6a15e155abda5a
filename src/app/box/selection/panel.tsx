/** The selected ball: its mark on the field, its numbers, and changes to it. */
import { Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { measured } from "../../../core/figures.ts";
import type { Point, Shape } from "../../../core/scene.ts";
import { crossesEdge, spaceOf, wayBetween, type Space } from "../../../games/box/geometry/space.ts";
import type { Color } from "../../../games/box/settings/colors.ts";
import { labelOf } from "../../../games/box/settings/kinds.ts";
import type { Ball } from "../../../games/box/state.ts";
import { unitOf, type Quantity } from "../../../games/box/units.ts";
import type { Frame } from "../../playback/frame.ts";
import { LiveNumber } from "../../shell/form/live-number.tsx";
import { Button } from "../../ui/buttons.tsx";
import { Panel } from "../../ui/panel.tsx";
import { idsAfterEdit } from "../ball-ids.ts";
import { useBoxNumber } from "../box-number.tsx";
import { ColorSelect } from "../color-select.tsx";
import { useFieldTool, type FieldTool } from "../field-tool.ts";
import { playTyped, type OpenBox } from "../open-box.ts";
import { INK } from "../overlays.ts";
import type { BoxReadings } from "../probe.ts";

export function SelectedBall({ box }: { box: OpenBox }): JSX.Element | null {
  useFieldTool(
    box,
    useMemo(
      (): FieldTool => ({
        shapes: (frame) =>
          selectionShapes(
            frame,
            spaceOf(box.opened.scenario.value.settings),
            box.viewport.pixel.value,
          ),
      }),
      [],
    ),
  );
  useSameBall(box);
  const selection = box.player.frame.value?.readings.selection;
  if (!selection) return null;
  const { id, ball } = selection;
  const { settings, view, lesson } = box.opened.scenario.value;
  return (
    <Panel
      title={ball ? `Ball ${id}, ${labelOf(settings, ball.color)}` : `Ball ${id}`}
      class="selected-ball"
      reveal={id !== view?.follow}
      onClose={() => box.select(undefined)}
    >
      {ball ? <Facts box={box} ball={ball} /> : <p class="muted">It is not in the box now.</p>}
      {ball && settings.timing === "exact" && !lesson?.handedOut && (
        <ChangeBall box={box} id={id} color={ball.color} />
      )}
    </Panel>
  );
}

/** An edit of the set-up moves the ids. The selection stays on its ball, or goes with it. */
function useSameBall(box: OpenBox): void {
  const { opened } = box;
  const { settings } = opened.scenario.value;
  const before = useRef(settings);
  useLayoutEffect(() => {
    const { follow } = opened.view.value;
    const id = follow === undefined ? follow : idsAfterEdit(before.current, settings)(follow);
    before.current = settings;
    if (id !== follow) box.select(id);
  }, [settings]);
}

function Facts({ box: { opened, hidesValue }, ball }: { box: OpenBox; ball: Ball }): JSX.Element {
  function fact(name: string, quantity: Quantity, ...values: number[]): JSX.Element {
    const { show, symbol } = unitOf(quantity, opened.view.value.units);
    return (
      <>
        <dt>{name}</dt>
        <dd>{`${values.map((value) => measured(show(value))).join(", ")} ${symbol}`.trim()}</dd>
      </>
    );
  }

  return (
    <dl class="facts">
      {fact("Position", "length", ball.x, ball.y)}
      {fact("Velocity", "speed", ball.vx, ball.vy)}
      {fact("Speed", "speed", Math.hypot(ball.vx, ball.vy))}
      {!hidesValue && fact("Mass", "mass", ball.mass)}
    </dl>
  );
}

/** Each change is an input of the run, and leaves the set-up alone. */
function ChangeBall({ box, id, color }: { box: OpenBox; id: number; color: Color }): JSX.Element {
  const fields = {
    vx: useBoxNumber("vx", "New vx"),
    vy: useBoxNumber("vy", "New vy"),
    mass: useBoxNumber("mass", "New mass"),
    radius: useBoxNumber("radius", "New radius"),
  };
  return (
    <details>
      <summary>Change it now</summary>
      <div class="controls">
        {Object.entries(fields).map(([key, field]) => (
          <LiveNumber
            key={`${id} ${key}`}
            {...field}
            value={undefined}
            onCommit={(value) => playTyped(box, { type: "set", id, [key]: value })}
          />
        ))}
        <ColorSelect
          label="New colour"
          value={color}
          onChoose={(chosen) => box.player.act({ type: "set", id, color: chosen })}
        />
        <Button icon={Trash2} onClick={() => box.player.act({ type: "remove", id })}>
          Take it out
        </Button>
      </div>
    </details>
  );
}

/** A trail breaks off at an edge that wraps, and comes in again at the opposite one. */
function piecesOf(space: Space, trail: Point[]): Point[][] {
  const pieces = [trail.slice(0, 1)];
  trail.slice(1).forEach((to, at) => {
    const from = trail[at];
    if (crossesEdge(space, from, to)) {
      const [x, y] = wayBetween(space, from, to);
      pieces[pieces.length - 1].push({ x: from.x + x, y: from.y + y });
      pieces.push([{ x: to.x - x, y: to.y - y }]);
    }
    pieces[pieces.length - 1].push(to);
  });
  return pieces;
}

/** The selected ball's trail, and a ring round it. */
function selectionShapes(
  { readings, time, sceneTime }: Frame<BoxReadings>,
  space: Space,
  pixel: number,
): Shape[] {
  if (!readings.selection) return [];
  const { ball, trail } = readings.selection;
  const stroke = { color: INK, pixels: 1.5 };
  const paths = piecesOf(space, trail).map((points): Shape => ({
    kind: "path",
    points,
    stroke,
    opacity: 0.6,
  }));
  if (!ball) return paths;
  const centre = {
    x: ball.x + ball.vx * (sceneTime - time),
    y: ball.y + ball.vy * (sceneTime - time),
  };
  const radius = ball.radius + 4 * pixel;
  return [...paths, { kind: "disc", ...centre, radius, stroke: { color: INK, pixels: 2 } }];
}
