import type { Scheme } from '../controls/scheme';

export const scheme: Scheme = {
  groups: [
    {
      title: 'Time',
      actions: [
        { key: 'space', name: 'Play, pause' },
        { key: 'enter', name: 'The next step' },
        ...Array.from('1248', (key) => ({
          key,
          name: key === '8' ? 'Speed 8×, in replays' : `Speed ${key}×`,
        })),
      ],
    },
    {
      title: 'Tools and panels',
      actions: [
        { key: 'f', name: 'Cursor' },
        { key: 'c', name: 'Candle' },
        { key: 'm', name: 'Move' },
        { key: 'w', name: 'Ward' },
        { key: 'h', name: 'Hush' },
        { key: 'b', name: 'Build' },
        { key: 'k', name: 'Day, Dusk or Night' },
        { key: 'p', name: 'People' },
        { key: 'r', name: 'Records' },
        { key: 's', name: 'Sound' },
      ],
    },
    {
      title: 'The picture',
      actions: [
        { key: 'ArrowUp', name: 'Up' },
        { key: 'ArrowLeft', name: 'Left' },
        { key: 'ArrowDown', name: 'Down' },
        { key: 'ArrowRight', name: 'Right' },
        { key: '+', name: 'Zoom in' },
        { key: '-', name: 'Zoom out' },
        { key: '0', name: 'Fit' },
        { key: 'v', name: 'Flip' },
        { key: 'l', name: 'Room labels' },
      ],
    },
    {
      title: 'Replays',
      actions: [
        { key: 'q', name: 'Last phase' },
        { key: 'e', name: 'Next phase' },
        { key: 'a', name: 'Last mark' },
        { key: 'd', name: 'Next mark' },
        { key: 'z', name: 'Wind back' },
        { key: 'x', name: 'Wind on' },
        { key: '[', name: 'Slower' },
        { key: ']', name: 'Faster' },
      ],
    },
  ],
  pad: {
    X: ['space'],
    Y: ['enter'],
    LB: ['c', 'b', 'a'],
    RB: ['m', 'd'],
    LT: ['-'],
    RT: ['+'],
    LS: ['w'],
    RS: ['0'],
    Back: ['k'],
    Start: ['#open-menu'],
  },
  padHelp: [
    ['Left stick', 'Move the cursor'],
    ['Right stick', 'Move the picture'],
    ['X', 'Play, pause'],
    ['Y', 'The next step'],
    ['LB', 'Build, Candle'],
    ['RB', 'Move'],
    ['LS', 'Ward'],
    ['LT, RT', 'Zoom'],
    ['RS', 'Fit'],
    ['Back', 'Day, Dusk or Night'],
  ],
};
