import { useLayoutEffect, useReducer } from 'preact/hooks';
import { Button, Buttons, Note, Row } from '../menu/controls';
import type { PageProps } from '../menu/page';
import { emblemAddress } from '../site/emblem';
import { pages } from '../site/pages';
import { app } from './app';
import { GAMENET_KIT } from './release';
import { installing, keeping, updating } from './words';
import './app-page.css';

function Install() {
  const { way, install } = app.installer;
  return (
    <>
      <Row id="app-install" label={installing.title} hint={installing.ways[way]}>
        {way === 'button' && (
          <Button id="app-install" primary onPress={install}>
            {installing.button}
          </Button>
        )}
      </Row>
      {way === 'share' && (
        <>
          <ol id="app-steps">
            {installing.steps.map((step) => (
              <li key={step}>{step}</li>
            ))}
          </ol>
          <Buttons>
            <Button
              id="app-export"
              primary
              onPress={() => document.getElementById('menu-tab-progress')?.click()}
            >
              {installing.toExport}
            </Button>
          </Buttons>
          <Note>{keeping.safari}</Note>
        </>
      )}
    </>
  );
}

function Version({ place }: Pick<PageProps, 'place'>) {
  const { update } = app;
  const ready = update === 'ready' || update === 'taking';
  const barred = ready && place === 'run';
  return (
    <div class="menu-row">
      <div class="menu-about" role="status">
        {updating.title(VERSION)}
        {app.supported && (
          <small id="app-update-hint">{barred ? updating.inRun : updating.states[update]}</small>
        )}
      </div>
      {app.supported && !barred && (
        <Button
          id="app-update"
          primary={ready}
          disabled={update === 'checking' || update === 'taking'}
          onPress={() => void (ready ? app.takeUpdate() : app.check())}
        >
          {ready ? updating.take : updating.check}
        </Button>
      )}
    </div>
  );
}

/** GameNet has no icon and no button: Candles downloads it, with its progress shown. */
function Kit({ kit, title, icon }: { kit: string; title: string; icon?: string }) {
  const standing = app.standing(kit);
  const elsewhere = kit === GAMENET_KIT && standing === 'absent';
  return (
    <div id={`app-${kit}`} class="menu-row app-kit" data-standing={standing}>
      {icon === undefined ? <span class="app-icon" /> : <img class="app-icon" src={icon} alt="" />}
      <div class="menu-about" role="status">
        {title}
        <small>{elsewhere ? keeping.gamenetAbsent : keeping.standings[standing]}</small>
        {standing === 'failed' && <small>{app.troubleWith(kit)}</small>}
      </div>
      {standing !== 'kept' && !elsewhere && (
        <Button
          label={keeping.keepNamed(title)}
          disabled={standing === 'keeping'}
          onPress={() => void app.keep(kit)}
        >
          {keeping.keep}
        </Button>
      )}
    </div>
  );
}

/** Installing, the version, and which games play offline. */
export function AppPage({ place }: PageProps) {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useLayoutEffect(() => app.subscribe(() => redraw(undefined)), []);
  return (
    <>
      <Install />
      <Version place={place} />
      <h2>{keeping.title}</h2>
      {app.supported ? (
        <div class="app-kits">
          {pages.map(({ game, title, emblem }) => (
            <Kit key={game} kit={game} title={title} icon={emblemAddress(emblem)} />
          ))}
          <Kit kit={GAMENET_KIT} title={keeping.gamenet} />
        </div>
      ) : (
        <Note id="app-unsupported">{keeping.unsupported}</Note>
      )}
    </>
  );
}
