/** The ways to hand out a lesson or an exercise, besides a link. */
import { Download, FileCode } from "lucide-preact";
import type { JSX } from "preact";
import { isAssignment } from "../../lesson/pupil.ts";
import { fileName } from "../document/experiments.ts";
import { ANSWER_KEYS, OWN_SCENARIO, isOneFile } from "../shell/history-entry.ts";
import { Button } from "../ui/buttons.tsx";
import { download } from "../ui/download.ts";
import { loadPart } from "../ui/load-part.ts";
import { notifyError } from "../ui/notices.tsx";
import { siteFile } from "../ui/site-file.ts";

export function PageOffer({ forPupils }: { forPupils: { title?: string } }): JSX.Element {
  return (
    <section class="link-offer">
      <h3>With no web site</h3>
      <p class="muted">One HTML file with the pupils' copy in it, to upload or to send by mail.</p>
      <Button icon={FileCode} onClick={() => savePage(forPupils).catch(notifyError)}>
        Save as a page
      </Button>
    </section>
  );
}

export function TeachersCopyOffer({ save }: { save(): unknown }): JSX.Element {
  return (
    <section class="link-offer">
      <h3>For you alone</h3>
      <p class="muted">
        This browser keeps the answers for marking, but it may clear them. Keep them as a file too.
      </p>
      <Button icon={Download} onClick={save}>
        Save the teacher's copy
      </Button>
    </section>
  );
}

async function savePage(paper: { title?: string }): Promise<void> {
  const page = await oneFilePage();
  page.querySelector(`#${ANSWER_KEYS}`)?.remove();
  page.querySelector("#app")?.replaceChildren();
  const holder = Object.assign(page.createElement("script"), {
    id: OWN_SCENARIO,
    type: "application/json",
    // No text of the lesson's can then end the element.
    textContent: JSON.stringify(paper).replaceAll("<", "\\u003c"),
  });
  page.body.append(holder);
  page.title = paper.title ?? "";
  download(
    fileName("html", page.title, isAssignment(paper) ? "exercise" : "lesson"),
    "text/html",
    `<!doctype html>\n${page.documentElement.outerHTML}`,
  );
}

/** The site has it beside its own page. It cannot fetch itself from a disk, but then it is this document. */
async function oneFilePage(): Promise<Document> {
  if (isOneFile) return document.cloneNode(true) as Document;
  const html = await loadPart(
    fetch(siteFile("fizzbox.html")).then((response) =>
      response.ok ? response.text() : Promise.reject(response),
    ),
  );
  return new DOMParser().parseFromString(html, "text/html");
}
