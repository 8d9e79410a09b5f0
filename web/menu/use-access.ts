import { useLayoutEffect, useState } from 'preact/hooks';
import { access, type Settings } from '../access/settings';

/** The access settings, for a component that is to be drawn again when they change. */
export function useAccess(): Readonly<Settings> {
  const [settings, show] = useState(access.get());
  useLayoutEffect(() => access.subscribe(show), []);
  return settings;
}
