import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Scene } from "../../../core/scene.ts";
import { paintScene } from "../../../draw/canvas.ts";
import { hasLesson } from "../../document/experiments.ts";
import type { ListedPreset } from "../presets.ts";
import { CARDS } from "./cards.ts";
import { PresetList } from "./list.tsx";
import { Thumbnails } from "./thumbnails.ts";
import "./gallery.css";

/** In canvas pixels: twice a card's size, for sharp screens. */
const WIDTH = 384;
const HEIGHT = 288;

/** The home screen's experiments. Each picture is drawn when it is about to be seen. */
export default function Gallery(): JSX.Element {
  const thumbnails = useMemo(() => new Thumbnails(), []);
  useLayoutEffect(() => () => thumbnails.stop(), []);
  return (
    <>
      <h2 id="experiments" tabIndex={-1}>
        Experiments
      </h2>
      <PresetList
        class="gallery"
        content={(listed) => {
          const { question, from, minutes, Icon } = CARDS[listed.name];
          return (
            <>
              <Thumbnail listed={listed} thumbnails={thumbnails} />
              <Icon size={26} class="emblem" />
              <strong>{listed.preset.title}</strong>
              <span>{question}</span>
              <span class="muted">
                Age {from}+ · {minutes} min · {hasLesson(listed.name) ? "lesson" : "demo"}
              </span>
            </>
          );
        }}
      />
    </>
  );
}

function Thumbnail(props: { listed: ListedPreset; thumbnails: Thumbnails }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const isDrawn = useSignal(false);
  useLayoutEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    function paint(scene: Scene): void {
      paintScene(element.getContext("2d") as CanvasRenderingContext2D, scene);
      isDrawn.value = true;
    }
    const observer = new IntersectionObserver(
      (sightings) => {
        if (!sightings.some(({ isIntersecting }) => isIntersecting)) return;
        observer.disconnect();
        props.thumbnails.order(props.listed, paint);
      },
      { rootMargin: "100px" },
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return (
    <canvas
      ref={canvas}
      width={WIDTH}
      height={HEIGHT}
      title={props.listed.preset.description}
      aria-hidden="true"
      data-drawn={isDrawn.value}
    />
  );
}
