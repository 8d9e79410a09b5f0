// A recap card of 1080 x 1350 pixels: the game's picture above, and the run's story below.

import type { Recap, Style } from './recap';

const [WIDTH, HEIGHT] = [1080, 1350];
const MARGIN = 64;
const PICTURE = { top: 190, height: 540 };
const MARK = { size: 96, gap: 32 };
const MOST_DETAILS = 8;

type Pen = CanvasRenderingContext2D;

/** It fills its frame, and loses its sides or its top and bottom to do so. */
function paintPicture(pen: Pen, picture: HTMLCanvasElement, { pixelated, colours }: Style): void {
  const frame = [MARGIN - 4, PICTURE.top, WIDTH - 2 * MARGIN + 8, PICTURE.height] as const;
  const scale = Math.min(picture.width / frame[2], picture.height / frame[3]);
  const [width, height] = [frame[2] * scale, frame[3] * scale];
  pen.imageSmoothingEnabled = !pixelated;
  pen.drawImage(picture, (picture.width - width) / 2, (picture.height - height) / 2, width, height, ...frame);
  pen.strokeStyle = colours.dim;
  pen.lineWidth = 2;
  pen.strokeRect(...frame);
}

function paintMarks(pen: Pen, { marks }: Recap, { drawMark }: Style, top: number): void {
  const left = (WIDTH - marks.length * (MARK.size + MARK.gap) + MARK.gap) / 2;
  marks.forEach((mark, place) => {
    pen.save();
    pen.translate(left + place * (MARK.size + MARK.gap), top);
    pen.scale(MARK.size / 16, MARK.size / 16);
    drawMark(pen, mark);
    pen.restore();
  });
}

export function paintCard(style: Style, recap: Recap, picture: HTMLCanvasElement, address: string) {
  const card = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  const pen = card.getContext('2d');
  if (!pen) return card;
  const { back, ink, dim, accent, dire } = style.colours;
  const { fontFamily } = getComputedStyle(document.body);
  /** Centred, and smaller if it would not fit. */
  const write = (
    text: string,
    y: number,
    size: number,
    colour: string,
    x = WIDTH / 2,
    room = WIDTH - 2 * MARGIN,
  ) => {
    pen.font = `${size * style.size}px ${fontFamily}`;
    pen.font = `${size * style.size * Math.min(1, room / pen.measureText(text).width)}px ${fontFamily}`;
    pen.fillStyle = colour;
    pen.fillText(text, x, y);
  };

  pen.fillStyle = back;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  const glow = pen.createRadialGradient(WIDTH / 2, 0, 0, WIDTH / 2, 0, WIDTH * 0.7);
  glow.addColorStop(0, `${accent}38`);
  glow.addColorStop(1, `${accent}00`);
  pen.fillStyle = glow;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  pen.textAlign = 'center';

  write(style.name.toUpperCase().split('').join(' '), 108, 112, accent);
  write(recap.setting, 163, 46, ink);
  paintPicture(pen, picture, style);
  const details = [...recap.remarks, ...recap.details].slice(0, MOST_DETAILS);
  const columns = details.length > MOST_DETAILS / 2 ? 2 : 1;
  const rows = Math.ceil(details.length / columns);
  // What few details there are leave their room to the rest.
  const slack = (MOST_DETAILS / 2 - rows) * 11;
  write(recap.heading, 828 + slack, 96, recap.marks.includes('lost') ? dire : ink);
  paintMarks(pen, recap, style, 864 + 1.5 * slack);
  write(recap.result, 1044 + 2 * slack, 76, accent);
  details.forEach((detail, place) => {
    const room = (WIDTH - 2 * MARGIN) / columns;
    const x = MARGIN + room * (Math.floor(place / rows) + 0.5);
    write(detail, 1110 + 2.5 * slack + 44 * (place % rows), 42, ink, x, room - 16);
  });
  write(address, 1312, 38, dim);
  return card;
}
