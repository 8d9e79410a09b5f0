import type { Box, Size } from '../shell/fit';

const MARGIN = 4;
const GAP = 6;

const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(value, most));

/**
 * Where a plaque goes, from the corner of `space`: above its subject, where no finger covers it, or else below,
 * and never over an edge.
 */
export function placeBeside(subject: Box, plaque: Size, space: Box): { left: number; top: number } {
  const centred = subject.left - space.left + (subject.width - plaque.width) / 2;
  const above = subject.top - space.top - GAP - plaque.height;
  const below = subject.top - space.top + subject.height + GAP;
  return {
    left: Math.round(clamp(centred, MARGIN, space.width - plaque.width - MARGIN)),
    top: Math.round(clamp(above >= MARGIN ? above : below, MARGIN, space.height - plaque.height - MARGIN)),
  };
}
