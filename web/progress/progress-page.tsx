import { useEffect, useState } from 'preact/hooks';
import type { PageProps } from '../menu/page';
import { advice } from './advice';
import { ExportSection } from './export-section';
import { ImportSection } from './import-section';
import { PreviewPage } from './preview';
import { fetchClerk, type Preview } from './travel';
import { UndoSection } from './undo-section';
import { outcomes } from './words';
import './progress.css';

/** Export, import and undo, for all three games at once. */
export function ProgressPage({ place }: PageProps) {
  const [shown, show] = useState<Preview | undefined>(undefined);
  const [outcome, setOutcome] = useState<string | undefined>(advice.outcome && '');
  const [importFirst] = useState(advice.empty && place === 'title');
  useEffect(() => {
    fetchClerk().catch(() => undefined); // a press tries again, and says why not
    // A live region reads out only what comes into it.
    setOutcome(advice.outcome && outcomes[advice.outcome]);
    advice.outcome = undefined;
  }, []);

  const cancel = () => {
    show(undefined);
    document.getElementById('menu-tab-progress')?.focus();
  };
  const preview = (read: Preview) => {
    setOutcome(undefined);
    show(read);
  };
  if (shown) return <PreviewPage first={shown} onCancel={cancel} />;

  const imports = <ImportSection onPreview={preview} />;
  return (
    <div id="progress-page">
      {outcome !== undefined && (
        <p id="progress-outcome" role="status">
          {outcome}
        </p>
      )}
      {outcome !== undefined && <UndoSection />}
      {importFirst && imports}
      <ExportSection />
      {!importFirst && imports}
      {outcome === undefined && <UndoSection />}
    </div>
  );
}
