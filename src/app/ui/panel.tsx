import { X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./buttons.tsx";

interface Props {
  title: string;
  children: ComponentChildren;
  /** For a panel that the user has just asked for, which may open out of sight. */
  reveal?: boolean;
  onClose?(): void;
}

/** A card beside the field. */
export function Panel({ title, children, reveal, onClose }: Props): JSX.Element {
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (reveal) panel.current?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <section ref={panel} class="panel" aria-label={title}>
      <div class="panel-head">
        <h2>{title}</h2>
        {onClose && (
          <IconButton
            icon={X}
            label={`Close ${title.toLowerCase()}`}
            class="quiet"
            onClick={onClose}
          />
        )}
      </div>
      {children}
    </section>
  );
}
