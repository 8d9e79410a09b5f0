import { useLayoutEffect } from 'preact/hooks';
import { Choice, Slider, Switch } from '../menu/controls';
import { useAccess } from '../menu/use-access';
import { Calibration } from './calibration';
import { BRIGHTNESS, MOTIONS, TEXT_SIZES } from './fields';
import { access } from './settings';
import { percent, pictureWords as words } from './words';
import './pages.css';

export function PicturePage() {
  const { reducedFlashing, motion, textPercent, brightness } = useAccess();
  useLayoutEffect(() => {
    if (!access.get().warned) access.set({ warned: true });
  }, []);
  // The page has grown or shrunk around the control.
  useLayoutEffect(
    () => document.querySelector('#access-text :focus')?.scrollIntoView({ block: 'nearest' }),
    [textPercent],
  );
  return (
    <>
      <Switch
        id="access-flashing"
        label={words.flashing}
        hint={words.flashingHint}
        on={reducedFlashing}
        onChange={(reducedFlashing) => access.set({ reducedFlashing })}
      />
      <Choice
        id="access-motion"
        label={words.motion}
        hint={words.motionHint}
        choices={MOTIONS.map((each) => [each, words.motions[each]] as const)}
        value={motion}
        onChange={(motion) => access.set({ motion })}
      />
      <Choice
        id="access-text"
        label={words.text}
        hint={words.textHint}
        choices={TEXT_SIZES.map((each) => [each, percent(each)] as const)}
        value={textPercent}
        onChange={(textPercent) => access.set({ textPercent })}
      />
      <Slider
        id="access-brightness"
        label={words.brightness}
        hint={words.brightnessHint}
        range={BRIGHTNESS}
        value={brightness}
        text={words.brightnessStep(brightness)}
        onChange={(brightness) => access.set({ brightness })}
      >
        <Calibration brightness={brightness} />
      </Slider>
    </>
  );
}
