// The UI tree as src/engine/ui/mirror.cpp writes it. src/engine/ui/node.hpp explains each field.

export type Kind =
  | 'panel'
  | 'dialog'
  | 'heading'
  | 'text'
  | 'span'
  | 'button'
  | 'meter'
  | 'slider'
  | 'list'
  | 'item'
  | 'table'
  | 'row'
  | 'cell'
  | 'headerCell'
  | 'input'
  | 'picture'
  | 'live'
  | 'news'
  | 'alarm'
  | 'application'
  | 'link';

export interface UiNode {
  kind: Kind;
  id?: string;
  text?: string;
  classes?: string;
  label?: string;
  key?: string;
  refusal?: string;
  tip?: string;
  source?: string;
  anchor?: [x: number, y: number, width: number, height: number];
  pressed?: boolean;
  level?: number;
  maxLength?: number;
  autofocus?: boolean;
  /** Its place in the list of fractions, which travels apart from the tree. */
  gauge?: number;
  children?: UiNode[];
}

/** `kSliderSteps` in src/engine/ui/node.hpp. */
export const SLIDER_STEPS = 10_000;

/** The way back to the game. */
export interface UiActions {
  press: (id: string) => void;
  type: (id: string, text: string) => void;
  picture: (name: string) => ImageData | undefined;
}
