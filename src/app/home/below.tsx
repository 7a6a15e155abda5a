/** What lies below the first screen. It loads apart, since a link to one game needs none of it. */
import type { ComponentType, JSX } from "preact";
import { YourWork } from "./your-work.tsx";

/** Of any game that has one. */
const GALLERIES = import.meta.glob<ComponentType>("../*/gallery/gallery.tsx", {
  eager: true,
  import: "default",
});

export function Below(): JSX.Element {
  return (
    <>
      {Object.entries(GALLERIES).map(([path, Gallery]) => (
        <Gallery key={path} />
      ))}
      <YourWork />
    </>
  );
}
