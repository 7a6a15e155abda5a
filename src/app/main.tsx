import { render, type ComponentType, type JSX } from "preact";
import { HomeScreen } from "./home/home-screen.tsx";
import { keepOffline } from "./offline/keep-offline.ts";
import { useFileDrop } from "./shell/files.tsx";
import { embedded, hasHome } from "./shell/history-entry.ts";
import { otherScreen, loading, onScreen, screens } from "./shell/loader.ts";
import { MARKING, abandonLoad, startNavigation, visit } from "./shell/navigation.ts";
import { OpenScenarioContext, type OpenScenario } from "./shell/open-scenario.ts";
import { StartWhenSeen } from "./shell/playfield.tsx";
import { Button } from "./ui/buttons.tsx";
import { useFullScreen } from "./ui/full-screen.ts";
import { loadPart } from "./ui/load-part.ts";
import { Notices, notifyError } from "./ui/notices.tsx";

/** The key makes each opened scenario mount a screen of its own. */
function Game({ opened }: { opened: OpenScenario }): JSX.Element {
  const Screen = screens[opened.game] as ComponentType;
  useFullScreen(opened.game);
  return (
    <OpenScenarioContext.Provider key={opened} value={opened}>
      <Screen />
      {embedded && <StartWhenSeen />}
    </OpenScenarioContext.Provider>
  );
}

/** Only the home screen has it, where a reload interrupts nothing. An installed app has no other. */
function UpdateOffer(): JSX.Element | null {
  if (!isOutdated.value) return null;
  return (
    <div class="chip update" role="status">
      A new version is ready. <Button onClick={() => location.reload()}>Update</Button>
    </div>
  );
}

/** An embed, or a page that was saved with a lesson, has no home screen. */
function Home(): JSX.Element {
  if (hasHome) {
    return (
      <>
        <HomeScreen />
        <UpdateOffer />
      </>
    );
  }
  return (
    <main class="home empty">
      <h1>Fizzbox</h1>
      <p>This page did not open.</p>
    </main>
  );
}

function isLoading(): boolean {
  return loading.value || !!onScreen.value?.doc.isStarting.value;
}

/** Shown wherever a load or a start takes long enough to notice. */
function Loading(): JSX.Element | null {
  const doc = onScreen.value?.doc;
  if (!isLoading()) return null;
  return (
    <div class="chip late loading" role="status">
      Loading…{" "}
      <Button onClick={() => (loading.value ? abandonLoad() : doc?.discard())}>Cancel</Button>
    </div>
  );
}

const loadMarking = (): Promise<typeof import("./marking/screen.tsx")> =>
  loadPart(import("./marking/screen.tsx"));

/** Several files at once are a class's hand-ins. */
function markDropped(files: File[]): boolean {
  const isThere = otherScreen.value?.place.entry.fragment === MARKING;
  if (!isThere && (files.length === 1 || !hasHome)) return false;
  if (!isThere) visit(MARKING);
  loadMarking().then(({ marking }) => marking.add(files), notifyError);
  return true;
}

function App(): JSX.Element {
  const opened = onScreen.value;
  useFileDrop(markDropped);
  return (
    <>
      {/* A link on its way to a game does not flash the home screen first. */}
      {opened ? (
        <Game opened={opened} />
      ) : (
        (otherScreen.value?.view ?? (!loading.value && <Home />))
      )}
      <Loading />
      <Notices />
    </>
  );
}

// With its editor and its interpreter, the code screen is larger than all the rest.
startNavigation(async (destination, entry) =>
  destination.type === "marking"
    ? (await loadMarking()).prepareMarking(entry)
    : (await loadPart(import("./code/open.tsx"))).prepareCode(destination, entry),
);
const isOutdated = keepOffline(isLoading);
render(<App />, document.getElementById("app") as HTMLElement);
