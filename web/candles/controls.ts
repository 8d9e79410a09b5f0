import type { Scheme } from '../controls/scheme';

export const scheme: Scheme = {
  groups: [
    {
      title: 'In the house',
      actions: [
        { key: 'KeyW', name: 'Up', only: 'play' },
        { key: 'KeyA', name: 'Left', only: 'play' },
        { key: 'KeyS', name: 'Down', only: 'play' },
        { key: 'KeyD', name: 'Right', only: 'play' },
        { key: 'Shift', name: 'Creep', only: 'play' },
        { key: 'KeyE', name: 'Blow, use', only: 'play' },
        { key: 'KeyQ', name: 'Throw', only: 'play' },
        { key: '+', name: 'Zoom in' },
        { key: '-', name: 'Zoom out' },
        { key: 'r', name: 'Try again' },
        { key: 'h', name: 'Hints' },
        { key: 'm', name: 'Sound' },
        { key: 'n', name: 'Music' },
      ],
    },
    {
      title: 'Replays',
      actions: [
        { key: 'space', name: 'Play, pause, skip', only: 'replay' },
        { key: 'left', name: 'Wind back', only: 'replay' },
        { key: 'right', name: 'Wind on', only: 'replay' },
        { key: 'f', name: 'Step', only: 'replay' },
        { key: '[', name: 'Slower', only: 'replay' },
        { key: ']', name: 'Faster', only: 'replay' },
        { key: 'v', name: 'Reveal', only: 'replay' },
        { key: 'e', name: 'Export', only: 'replay' },
      ],
    },
  ],
  pad: { X: ['space'], LB: ['left'], RB: ['right'], LT: ['['], RT: [']'], Y: ['v'], Start: ['#open-pause'] },
  steered: '#hud',
  padHelp: [
    ['Left stick', 'Move'],
    ['Right stick', 'Zoom'],
    ['A, X', 'Blow, use'],
    ['B, Y', 'Throw'],
    ['LB, LT', 'Creep'],
  ],
  toggles: [
    { setting: 'toggleBlow', name: 'Blow without holding' },
    { setting: 'toggleCreep', name: 'Creep without holding' },
  ],
};
