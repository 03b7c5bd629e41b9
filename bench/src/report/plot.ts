import type { Results } from "../results.ts";
import { shown } from "./tables.ts";
import { hosts } from "./targets.ts";

const SIZES = [0, 1000, 5000];
const COLOURS = ["#0969da", "#8250df", "#bc4c00", "#57606a", "#1a7f37"];
const [WIDTH, LEFT, RIGHT, TOP, BAR, GAP] = [720, 110, 190, 52, 20, 16];

const escaped = (text: string) => text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
const text = (x: number, y: number, content: string, more = "") =>
  `<text x="${x}" y="${y}"${more}>${escaped(content)}</text>`;

/** Bars of the median time to switch a backend, for each size and contender, as SVG. */
export function plot(results: Results): string {
  const groups = SIZES.map((size) =>
    Object.entries(results).flatMap(([name, { figures }], index) => {
      const p50 = figures[hosts("switched backend", size)]?.p50;
      return p50 === undefined ? [] : { name, p50, colour: COLOURS[index % COLOURS.length] };
    }),
  );
  const scale = (WIDTH - LEFT - RIGHT) / Math.max(...groups.flat().map(({ p50 }) => p50));
  const title = "From an API write to the first request served by the new backend (median)";
  const shapes = [text(16, 28, title, ' font-size="15" font-weight="600"')];
  let y = TOP;
  for (const [index, bars] of groups.entries()) {
    shapes.push(text(LEFT - 10, y + 13, `${shown(SIZES[index])} routes`, ' text-anchor="end"'));
    for (const { name, p50, colour } of bars) {
      const width = Math.ceil(p50 * scale);
      shapes.push(`<rect x="${LEFT}" y="${y}" width="${width}" height="${BAR - 3}" rx="2" fill="${colour}"/>`);
      shapes.push(text(LEFT + width + 6, y + 13, `${Math.round(p50)} ms, ${name}`));
      y += BAR;
    }
    y += GAP;
  }
  const style = 'font-family="system-ui, sans-serif" font-size="13" fill="#1f2328"';
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${y}" viewBox="0 0 ${WIDTH} ${y}" role="img" ${style}>`,
    `<title>${title}</title>`,
    '<rect width="100%" height="100%" rx="6" fill="#fff"/>',
    ...shapes,
    "</svg>\n",
  ].join("\n");
}
