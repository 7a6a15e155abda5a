/** The ways to give a lesson to a class. None of them holds its answers. */
import { Copy } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { pupilsCopy, setUpText } from "../../../../lesson/copies.ts";
import { lessonFaults } from "../../../../lesson/faults.ts";
import type { Paper } from "../../../../lesson/numbers.ts";
import { fragmentFor } from "../../../../run/link.ts";
import { setUpOf } from "../../../../run/recording.ts";
import { readScenario } from "../../../../run/scenario.ts";
import { PageOffer, TeachersCopyOffer } from "../../../classwork/offers.tsx";
import { PRESETS, experimentOf } from "../../../document/experiments.ts";
import { saveScenario, whatIsLacking } from "../../../shell/files.tsx";
import { useOpenScenario } from "../../../shell/open-scenario.ts";
import { Button } from "../../../ui/buttons.tsx";
import { LinkOffer, LocalPageNote } from "../../../ui/link-offer.tsx";
import { isPreset, keepCopy, withStoredKey } from "../teachers-copy.ts";
import { copyPreset } from "./draft.ts";

export function HandOut(): JSX.Element {
  const opened = useOpenScenario<"box">();
  const { doc } = opened;
  const paper = { ...setUpOf(opened.scenario.value), view: doc.setUp().view };
  const faults = [
    ...(paper.title ? [] : ["Give the lesson a title, under “Words and controls” in Set-up."]),
    ...lessonFaults(paper),
    ...[whatIsLacking(opened) ?? []].flat(),
  ];
  if (faults.length > 0) {
    return (
      <div role="alert">
        <h3>The lesson cannot be handed out yet</h3>
        {faults.map((fault) => (
          <p key={fault} class="fault">
            {fault}
          </p>
        ))}
      </div>
    );
  }
  if (!isPreset(paper) || isUnchanged(paper)) return <Offers paper={paper} />;
  return (
    <div class="link-offer">
      <p>
        You have changed this preset, so its answers may no longer hold. Hand out a copy, and check
        them under “Edit the lesson”.
      </p>
      <Button icon={Copy} class="primary" onClick={() => copyPreset(doc)}>
        Make it my own lesson
      </Button>
    </div>
  );
}

function isUnchanged(paper: Paper): boolean {
  const preset = readScenario(PRESETS[experimentOf(paper)]) as Paper;
  const { lesson = {} } = paper;
  return setUpText(paper, lesson) === setUpText(preset, lesson);
}

function Offers({ paper }: { paper: Paper }): JSX.Element {
  const opened = useOpenScenario();
  const forPupils = pupilsCopy(paper);
  useLayoutEffect(() => {
    opened.doc.noteShared();
    if (!isPreset(paper)) keepCopy(withStoredKey(paper), true);
  }, []);

  return (
    <>
      <LinkOffer
        name="Lesson"
        about="The pupils' copy. It has no answers, and only its sliders change the set-up."
        makeFragment={() => fragmentFor(forPupils)}
        saveAsFile={() => saveScenario(opened, forPupils)}
      />
      <LocalPageNote />
      <PageOffer forPupils={forPupils} />
      {!isPreset(paper) && (
        <TeachersCopyOffer save={() => saveScenario(opened, withStoredKey(paper))} />
      )}
    </>
  );
}
