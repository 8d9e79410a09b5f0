import { useRef, useState } from 'preact/hooks';
import type { Wreck } from '../shell/crash';
import { leaveWord, parting } from '../shell/parting';
import type { Failure } from '../shell/failure';
import { download } from '../shell/files';
import { showNotice } from '../shell/notice';
import { detailsOf, latestSave, salvageReplay, setAside, type Save } from './salvage';
import { crashWords as words } from './words';
import './crash.css';

/** A reload would cut a download short that has not yet begun. */
const DOWNLOAD_BEGINS_MS = 500;

function Button({ id, text, press }: { id: string; text: string; press: () => unknown }) {
  return (
    <button id={id} type="button" onClick={press}>
      {text}
    </button>
  );
}

function loadWithoutSaves(): void {
  leaveWord({ crashed: false, withoutSaves: true });
  location.reload();
}

/** For a game that crashes on every load. */
function WaysOut({ wreck }: { wreck: Wreck }) {
  const save = latestSave(wreck);
  const startAfresh = async (from: Save) => {
    download(`${wreck.name}-crashed-save.json`, from.text);
    setAside(wreck, from);
    await new Promise((resolve) => setTimeout(resolve, DOWNLOAD_BEGINS_MS));
    await wreck.library?.settled();
    location.reload();
  };
  return (
    <>
      <p class="crash-note">{words.again}</p>
      <div class="crash-row">
        {save && <Button id="crash-set-aside" text={words.setAside} press={() => startAfresh(save)} />}
        <Button id="crash-without-saves" text={words.withoutSaves} press={loadWithoutSaves} />
      </div>
    </>
  );
}

function Report({ failure, wreck }: { failure: Failure; wreck: Wreck }) {
  const hasGame = wreck.game !== undefined || latestSave(wreck) !== undefined;
  const [news, setNews] = useState<string>(hasGame ? words.report : words.reportWithoutReplay);
  const box = useRef<HTMLPreElement>(null);
  const details = detailsOf(failure, wreck, navigator.userAgent);

  const giveReplay = () => {
    const replay = salvageReplay(wreck);
    if (replay) download(`${wreck.name}-crash.json`, replay.text);
    const told = { crash: words.downloaded, lastSave: words.downloadedSave };
    setNews(replay ? told[replay.reaches] : words.nothingToDownload);
  };
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(details);
      setNews(words.copied);
    } catch {
      if (box.current) getSelection()?.selectAllChildren(box.current);
      setNews(words.notCopied);
    }
  };

  return (
    <>
      {parting.crashed && <WaysOut wreck={wreck} />}
      <div class="crash-report">
        <p class="crash-note" role="status">
          {news}
        </p>
        <div class="crash-row">
          {hasGame && <Button id="crash-replay" text={words.download} press={giveReplay} />}
          <Button id="crash-copy" text={words.copy} press={copy} />
        </div>
        <pre id="crash-details" ref={box} role="group" aria-label={words.details} tabIndex={0}>
          {details}
        </pre>
      </div>
    </>
  );
}

/** Adds to the crash's notice what a bug report needs. */
export function showReport(failure: Failure, wreck: Wreck): void {
  showNotice('crash', {
    children: <Report failure={failure} wreck={wreck} />,
  });
}
