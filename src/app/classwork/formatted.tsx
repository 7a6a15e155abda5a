import { micromark } from "micromark";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import "./formatted.css";

/** A picture would be fetched from elsewhere, and a heading would upset the page's own. */
const LEFT_AS_TYPED = [
  "labelStartImage",
  "headingAtx",
  "setextUnderline",
  "codeIndented",
  "htmlFlow",
];

/** An author's Markdown. The library turns HTML into plain text, and empties any link that would run something. */
export function Formatted({ text = "", id }: { text?: string; id?: string }): JSX.Element {
  const html = useMemo(
    () =>
      micromark(text, { extensions: [{ disable: { null: LEFT_AS_TYPED } }] })
        .replaceAll("<a href=", '<a target="_blank" rel="noreferrer" href=')
        .replace(/<(p|ul|ol)\b/g, '<$1 dir="auto"'),
    [text],
  );
  return <div id={id} class="formatted" dangerouslySetInnerHTML={{ __html: html }} />;
}
