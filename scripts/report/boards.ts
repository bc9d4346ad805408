const STEPS: Record<string, [x: number, y: number]> = {
  '^': [0, -1],
  '>': [1, 0],
  v: [0, 1],
  '<': [-1, 0],
};

/**
 * A `board` block of the manual as figures: drawings three spaces apart, over a line
 * of captions.
 */
export function figuresOf(block: string): string {
  const rows = block.split('\n').map((line) => line.trim().split(/ {3,}/));
  const captions = rows.pop() ?? [];
  const figures = captions.map((caption, index) => {
    const drawing = rows.map((row) => row[index].replaceAll(' ', ''));
    return `<figure>${pictureOf(drawing)}<figcaption>${caption}</figcaption></figure>`;
  });
  return `<div class="boards">${figures.join('')}</div>`;
}

function pictureOf(rows: string[]): string {
  const layers = { floor: '', bodies: '', tops: '' };
  const square = (x: number, y: number, side: number, fill: string, round = side / 4): string =>
    `<rect x="${x - side / 2}" y="${y - side / 2}" width="${side}" height="${side}" rx="${round}" fill="${fill}"/>`;
  rows.forEach((row, y) => {
    [...row].forEach((mark, x) => {
      layers.floor += square(x, y, 1.02, (x + y) % 2 ? '#14233f' : '#0b1528', 0);
      if (mark === 'o') layers.bodies += square(x, y, 0.8, '#4fe6a866');
      if (mark === '#') layers.bodies += square(x, y, 0.9, '#24407a');
      if (mark === '*') layers.tops += square(x, y, 0.55, '#ffd43b');
      if (/[A-Z]/.test(mark)) {
        layers.tops += `${square(x, y, 0.88, '#ff4a45')}<text x="${x}" y="${y + 0.19}">${mark}</text>`;
      }
      if (!(mark in STEPS)) return;
      layers.bodies += `<path d="M${x} ${y}l${STEPS[mark]}"/>`;
      layers.tops += square(x, y, 0.26, '#ffffff66');
    });
  });
  const [width, height] = [rows[0].length, rows.length];
  return `<svg viewBox="-.5 -.5 ${width} ${height}" width="${4.4 * width}mm">${Object.values(layers).join('')}</svg>`;
}
