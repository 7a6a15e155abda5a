import type { JSX } from "preact";

interface Props {
  title: string;
  /** Pieces of code, each with what it means. */
  rows: Record<string, string>;
  open?: boolean;
  /** A few words before them. */
  children?: string;
}

export function Reference({ title, rows, open = true, children }: Props): JSX.Element {
  return (
    <details class="panel" open={open}>
      <summary>{title}</summary>
      {children && <p class="muted">{children}</p>}
      <dl class="reference">
        {Object.entries(rows).map(([code, meaning]) => (
          <div key={code}>
            <dt>
              <code>{code}</code>
            </dt>
            <dd class="muted">{meaning}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
