import { useComputed, useSignal, useSignalEffect, type ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Scene, Size } from "../../core/scene.ts";
import { listenToDevices, type Controls } from "../../games/box/classic/big-bang/devices.ts";
import { paintPicture } from "../../games/box/classic/big-bang/paint.ts";
import type { Picture } from "../../games/box/classic/index.ts";
import { fitted, OPENING_SIZE, Stage } from "../shell/stage.tsx";
import { SceneCanvas } from "../ui/scene-canvas.tsx";
import type { Executor } from "./executor.ts";
import { STOPPED } from "../../sandbox/fault.ts";
import { PAINT_MS, startSlice } from "../../sandbox/limits.ts";

/** How the field takes keys: as soon as a run draws, once it is clicked, or never. */
export type Keys = "on-run" | "on-click" | "never";

interface Props {
  executor: Executor;
  keys: Keys;
  onEscape(): void;
}

/** What the running program draws. */
export function Field({ executor, keys, onEscape }: Props): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const isPlayable = keys !== "never";
  const room = useSignal<Size>(OPENING_SIZE);
  const view = useComputed(() => executor.frame.value?.view);
  const scene = useComputed(() => (isScene(view.value) ? view.value : undefined));
  const picture = useComputed(() => (isScene(view.value) ? undefined : view.value));
  const width = useComputed(() => fitted(view.value ?? OPENING_SIZE, room.value).width);
  const height = useComputed(() => fitted(view.value ?? OPENING_SIZE, room.value).height);
  const size = useComputed(() => ({ width: width.value, height: height.value }));
  const kind = useComputed(() => (scene.value ? "scene" : picture.value && "picture")).value;
  const listens = isPlayable && executor.running.value;

  useLayoutEffect(() => {
    if (!listens) return;
    const listening = new AbortController();
    const controls: Controls = {
      key: (key) => executor.send(["key", key]),
      release: (key) => executor.send(["release", key]),
      mouse: (...details) => executor.send(["mouse", ...details]),
    };
    const field = (): Size => view.value ?? OPENING_SIZE;
    listenToDevices(element.current as HTMLElement, field, controls, listening.signal);
    return () => listening.abort();
  }, [listens]);
  // A program that draws nothing leaves the focus in the editor.
  useLayoutEffect(() => {
    if (keys === "on-run" && kind) element.current?.focus();
  }, [kind, executor.ran.value]);

  return (
    <Stage room={room}>
      <div
        ref={element}
        class="code-field"
        style={{ width: `${width.value}px`, height: `${height.value}px` }}
        data-listens={listens}
        role={isPlayable ? "application" : "img"}
        aria-label={isPlayable ? "Field. Escape leaves it." : "Field"}
        tabIndex={isPlayable ? 0 : undefined}
        onKeyDown={({ key }) => key === "Escape" && onEscape()}
      >
        {kind === "scene" && <SceneCanvas size={size} scene={scene} />}
        {kind === "picture" && (
          <PictureCanvas width={width} picture={picture} executor={executor} />
        )}
        {!kind && !executor.running.value && <p>What the program draws appears here.</p>}
      </div>
    </Stage>
  );
}

function PictureCanvas(props: {
  width: ReadonlySignal<number>;
  picture: ReadonlySignal<Picture | undefined>;
  executor: Executor;
}): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useSignalEffect(() => {
    const picture = props.picture.value;
    if (!picture || !canvas.current) return;
    const scale = (props.width.value * devicePixelRatio) / picture.width;
    try {
      const isWhole = paintPicture(canvas.current, picture, scale, startSlice(PAINT_MS));
      if (!isWhole) props.executor.refuseFrame(STOPPED.paint);
    } catch (error) {
      props.executor.refuseFrame(`Error: ${(error as Error).message}`);
    }
  });
  return <canvas ref={canvas} />;
}

function isScene(view?: Picture | Scene): view is Scene {
  return view !== undefined && "yAxis" in view;
}
