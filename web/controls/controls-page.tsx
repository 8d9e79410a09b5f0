import { useLayoutEffect, useReducer, useState } from 'preact/hooks';
import { Note, Slider, Switch } from '../menu/controls';
import { KeyList } from './key-list';
import { connectedPads } from './pad/polling';
import { rig } from './rig';
import type { Scheme } from './scheme';
import { controls, RANGES, type ControlSettings } from './settings';
import { controlsWords as words } from './words';
import './controls-page.css';

const STEPS = { sensitivity: 25, deadZone: 5 };
const PLUGGING = ['gamepadconnected', 'gamepaddisconnected'];

function padStanding(): string {
  const pads = connectedPads();
  if (pads.length === 0) return words.padAbsent;
  return pads.some(({ mapping }) => mapping === 'standard') ? words.padPresent : words.padStrange;
}

export function ControlsPage() {
  const [scheme, setScheme] = useState<Scheme>();
  const [saved, setSaved] = useState(true);
  const [, count] = useReducer((changes: number) => changes + 1, 0);
  useLayoutEffect(() => {
    const redraw = () => count(undefined);
    rig.scheme().then(setScheme, () => setScheme({ groups: [], pad: {}, padHelp: [] }));
    for (const type of PLUGGING) addEventListener(type, redraw);
    const unsubscribe = controls.subscribe(redraw);
    return () => {
      for (const type of PLUGGING) removeEventListener(type, redraw);
      unsubscribe();
    };
  }, []);
  if (!scheme) return null;

  const settings = controls.get();
  const set = (patch: Partial<ControlSettings>) => setSaved(controls.set(patch));
  const slider = (name: keyof typeof RANGES) => (
    <Slider
      id={`pad-${name}`}
      label={words[name]}
      hint={words[`${name}Hint`]}
      range={{ min: RANGES[name][0], max: RANGES[name][1], step: STEPS[name] }}
      value={settings[name]}
      text={words.percent(settings[name])}
      onChange={(value) => set({ [name]: value })}
    />
  );

  return (
    <div class="controls-page">
      {scheme.toggles?.map(({ setting, name }) => (
        <Switch
          key={setting}
          id={setting}
          label={name}
          hint={words.toggleHint}
          on={settings[setting]}
          onChange={(on) => set({ [setting]: on })}
        />
      ))}
      {scheme.groups.length > 0 ? <KeyList groups={scheme.groups} /> : <Note trouble>{words.notLoaded}</Note>}
      <h2>{words.pad}</h2>
      <Note id="pad-standing">{padStanding()}</Note>
      <dl>
        {[...words.padMenus, ...scheme.padHelp].map(([buttons, deed]) => (
          <div key={deed}>
            <dt>{buttons}</dt>
            <dd>{deed}</dd>
          </div>
        ))}
      </dl>
      {slider('sensitivity')}
      {slider('deadZone')}
      <Note live trouble>
        {!saved && words.unsaved}
      </Note>
    </div>
  );
}
