import { useErrorBoundary } from "preact/hooks";
import { type Screen, screens } from "../registry/registry.ts";
import { Slot } from "../registry/Slot.tsx";
import { chrome, screenId } from "../state/store.ts";
import { Button } from "../ui/Button.tsx";
import { FramedFileDialog } from "../ui/FramedFileDialog.tsx";
import { Notices } from "../ui/Notices.tsx";
import { Header } from "./Header.tsx";

function GuardedScreen({ screen }: { screen: Screen }) {
  const [fault, retry] = useErrorBoundary((error) => reportError(error));
  if (!fault) return <screen.View />;
  return (
    <div class="empty-state" role="alert">
      <p>This screen could not be drawn. Your work is kept.</p>
      <Button onClick={retry}>Try again</Button>
    </div>
  );
}

export function App() {
  const screen = screens.find(({ id }) => id === screenId.value) ?? screens[0];
  return (
    <div class="app" data-chrome={chrome.value}>
      {(chrome.value === "full" || chrome.value === "handout") && <Header />}
      <main>
        <h1 class="visually-hidden">nimlab: {screen?.title}</h1>
        {screen && <GuardedScreen key={screen.id} screen={screen} />}
        <Slot name="overlay" />
        <FramedFileDialog />
      </main>
      <Notices />
    </div>
  );
}
