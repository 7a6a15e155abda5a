/** A teacher's exercise as a pupil has it: what to do, and handing in. */
import type { JSX } from "preact";
import type { Assignment } from "../../../lesson/assignment.ts";
import type { HandIn } from "../../../lesson/hand-in.ts";
import { Formatted } from "../../classwork/formatted.tsx";
import { HandInForm } from "../../classwork/hand-in-form.tsx";
import { Button } from "../../ui/buttons.tsx";
import { programOf, sourceFor, type Program } from "../programs/program.ts";
import type { Project } from "../project.ts";

export function Brief({ assignment }: { assignment: Assignment }): JSX.Element {
  return (
    <section class="panel code-brief" aria-label="The exercise" tabIndex={0}>
      <h2 dir="auto">{assignment.title}</h2>
      <Formatted text={assignment.text} />
    </section>
  );
}

export function HandInPanel(props: { project: Project; assignment: Assignment }): JSX.Element {
  const { project, assignment } = props;
  const { opened, choose } = project;
  const { pupil, edited, text } = opened.program.value as Required<Program>;
  const wrong = project.given.value.examples?.filter(({ miss }) => miss !== null).length;
  const unfinished = project.isStale.value
    ? "This code has not been run yet."
    : wrong
      ? `${wrong === 1 ? "One example is" : `${wrong} examples are`} not right yet.`
      : undefined;
  const handIn = (): HandIn<Assignment> => ({
    paper: assignment,
    work: { ...pupil, name: pupil.name.trim(), edited, answers: [], rows: [], program: text },
  });
  return (
    <section class="panel hand-in" aria-label="Hand in">
      <HandInForm
        work={{ name: pupil.name, edited }}
        onRename={(name) => opened.change({ pupil: { ...pupil, name } })}
        handIn={handIn}
        unfinished={unfinished}
      >
        <Button onClick={() => choose(programOf(sourceFor(assignment)))}>
          Start as someone else
        </Button>
      </HandInForm>
    </section>
  );
}
