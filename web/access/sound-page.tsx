import { useState } from 'preact/hooks';
import { chime, type Fader } from '../audio/desk';
import { Button, Buttons, Note, Row, Slider, Switch } from '../menu/controls';
import type { PageProps } from '../menu/page';
import { useAccess } from '../menu/use-access';
import { VOLUME } from './fields';
import { access } from './settings';
import { percent, soundWords as words } from './words';

const VOLUMES: readonly Fader[] = ['volume', 'effectsVolume', 'ambienceVolume', 'musicVolume'];
const PANS = { left: -1, right: 1 } as const;

function SoundCheck({ audio }: Pick<PageProps, 'audio'>) {
  const [outcome, tell] = useState('');
  const check = (side: keyof typeof PANS) => {
    const { volume, effectsVolume, mono } = access.get();
    audio.post(chime('volume', PANS[side]));
    if (audio.silence) tell(words.silences[audio.silence]);
    else if (volume === 0 || effectsVolume === 0) tell(words.turnedDown);
    else tell(words.chimes[mono ? 'both' : side]);
  };
  return (
    <Row id="access-check" label={words.check} hint={words.checkHint}>
      <Buttons>
        {(['left', 'right'] as const).map((side) => (
          <Button
            key={side}
            id={`access-check-${side}`}
            label={words.checks[side]}
            onPress={() => check(side)}
          >
            {words.sides[side]}
          </Button>
        ))}
      </Buttons>
      <Note id="access-check-outcome" live>
        {outcome}
      </Note>
    </Row>
  );
}

export function SoundPage({ audio }: PageProps) {
  const settings = useAccess();
  const turn = (fader: Fader, value: number) => {
    access.set({ [fader]: value });
    audio.post(chime(fader, 0)); // a paused game may have nothing to judge it by
  };
  return (
    <>
      {VOLUMES.map((fader) => (
        <Slider
          key={fader}
          id={`access-${fader}`}
          label={words[fader]}
          range={VOLUME}
          value={settings[fader]}
          text={percent(settings[fader])}
          onChange={(value) => turn(fader, value)}
        />
      ))}
      <Switch
        id="access-mono"
        label={words.mono}
        hint={words.monoHint}
        on={settings.mono}
        onChange={(mono) => access.set({ mono })}
      />
      <SoundCheck audio={audio} />
    </>
  );
}
