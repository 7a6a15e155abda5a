import { useSignal } from "@preact/signals";
import { Check, Copy, Download } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./buttons.tsx";
import "./link-offer.css";

const LOCAL_HOSTS = ["", "localhost", "127.0.0.1", "[::1]"];
/** Chats cut off a longer message, or refuse it. */
const LONGEST_IN_A_CHAT = 2000;

interface Props {
  name: string;
  about: string;
  /** Undefined if it would be too long for a link. */
  makeFragment(): Promise<string | undefined>;
  saveAsFile(): unknown;
}

/** For someone else, who has no frame around the page. */
export function linkTo(fragment: string): string {
  const url = new URL(fragment, location.href);
  url.searchParams.delete("embed");
  return url.href;
}

/** One kind of link in a dialog, and a file where the link is too long. */
export function LinkOffer({ name, about, makeFragment, saveAsFile }: Props): JSX.Element {
  /** Null if there can be none. */
  const link = useSignal<string | null>("");
  useLayoutEffect(() => {
    void makeFragment().then((fragment) => {
      link.value = fragment ? linkTo(fragment) : null;
    });
  }, []);
  const isLong = (link.value?.length ?? 0) > LONGEST_IN_A_CHAT;
  return (
    <section class="link-offer">
      <h3>{name}</h3>
      <p class="muted">
        {link.value === null ? "It is too long for a link. Share it as a file." : about}
      </p>
      {link.value !== null && <LinkBox name={name} link={link.value} />}
      {isLong && <p>This link is so long that a chat may break it. Send a file there.</p>}
      {(isLong || link.value === null) && (
        <Button icon={Download} class={isLong ? "" : "primary"} onClick={saveAsFile}>
          Save as a file
        </Button>
      )}
    </section>
  );
}

/** A link, and a button that copies it. The link is empty while it is being made. */
function LinkBox({ name, link }: { name: string; link: string }): JSX.Element {
  const outcome = useSignal("");
  const box = useRef<HTMLInputElement>(null);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      outcome.value = "Copied.";
    } catch {
      box.current?.select();
      // Plain http and most frames get no clipboard API, but the older command still works there.
      outcome.value = document.execCommand("copy")
        ? "Copied."
        : "The browser would not copy it. It is selected: copy it yourself.";
    }
  }

  return (
    <>
      <div class="row">
        <input
          ref={box}
          readOnly
          aria-label={`${name} link`}
          value={link}
          onFocus={() => box.current?.select()}
        />
        <Button
          icon={outcome.value === "Copied." ? Check : Copy}
          class="primary"
          disabled={!link}
          onClick={copy}
        >
          Copy {name.toLowerCase()}
        </Button>
      </div>
      <p class="small" role="status">
        {outcome}
      </p>
    </>
  );
}

export function LocalPageNote(): JSX.Element | null {
  if (!LOCAL_HOSTS.includes(location.hostname)) return null;
  return (
    <p class="muted small">
      This page comes from your own computer, so others cannot follow its links. Put the page on a
      web site first, or send the saved file.
    </p>
  );
}
