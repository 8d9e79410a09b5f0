import { Choice, Switch } from '../menu/controls';
import { useAccess } from '../menu/use-access';
import { SPEEDS } from './fields';
import { access } from './settings';
import { percent, playWords as words } from './words';

export function PlayPage() {
  const { speedPercent, captions, byEar } = useAccess();
  return (
    <>
      <Choice
        id="access-speed"
        label={words.speed}
        hint={words.speedHint}
        choices={SPEEDS.map((each) => [each, percent(each)] as const)}
        value={speedPercent}
        onChange={(speedPercent) => access.set({ speedPercent })}
      />
      <Switch
        id="access-captions"
        label={words.captions}
        hint={words.captionsHint}
        on={captions}
        onChange={(captions) => access.set({ captions })}
      />
      <Switch
        id="access-by-ear"
        label={words.byEar}
        hint={words.byEarHint}
        on={byEar}
        onChange={(byEar) => access.set({ byEar })}
      />
    </>
  );
}
