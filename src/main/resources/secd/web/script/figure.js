// Saves a panel as an SVG file that looks the same without the page's styles.

import { download, svg } from "secd/dom.js";

const STYLES = ["fill", "stroke", "stroke-width", "stroke-dasharray", "font-family", "font-size", "font-weight", "text-anchor", "dominant-baseline"];
const SQUARE = 26;

const painter = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });

/** A colour as plain RGB, which every program that reads SVG knows. */
function plain(colour) {
  painter.clearRect(0, 0, 1, 1);
  painter.fillStyle = colour;
  painter.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = painter.getImageData(0, 0, 1, 1).data;
  return colour === "none" || alpha === 0 ? "none" : `rgb(${red},${green},${blue})`;
}

/** Figures go on white paper, so they are read off the page in its light theme. */
function save(name, draw) {
  const { dataset } = document.documentElement;
  const { theme } = dataset;
  dataset.theme = "light";
  const picture = draw();
  dataset.theme = theme;
  download(name, new XMLSerializer().serializeToString(picture));
}

export function downloadPicture(picture, name) {
  save(name, () => {
    const copy = picture.cloneNode(true);
    const originals = picture.querySelectorAll("*");
    copy.removeAttribute("style");
    copy.querySelectorAll("*").forEach((element, index) => {
      const style = getComputedStyle(originals[index]);
      const valueOf = (key) => (key === "fill" || key === "stroke" ? plain(style.getPropertyValue(key)) : style.getPropertyValue(key));
      STYLES.forEach((key) => element.setAttribute(key, valueOf(key)));
    });
    return copy;
  });
}

/** `grid` holds, row by row, an address and then the squares. */
export function downloadGrid(grid, name) {
  save(name, () => {
    const columns = getComputedStyle(grid).gridTemplateColumns.split(" ").length;
    const squares = [...grid.children].flatMap((square, index) => {
      const style = getComputedStyle(square);
      const [x, y] = [((index % columns) + 1) * SQUARE, Math.floor(index / columns) * SQUARE];
      const isGarbage = square.matches(".garbage");
      const look = { fill: isGarbage ? "#ddd" : plain(style.backgroundColor), stroke: "#888", "stroke-dasharray": style.borderStyle === "dashed" ? "2 2" : "none" };
      const isCell = square.matches(".cell");
      return [
        isCell ? svg("rect", { x, y: y + 1, width: SQUARE - 2, height: SQUARE - 2, ...look }) : "",
        svg("text", { x: x + (isCell ? SQUARE / 2 - 1 : 0), y: y + SQUARE * 0.65, fill: plain(style.color) }, square.textContent),
        isGarbage ? svg("path", { d: `M${x} ${y + SQUARE - 1}l${SQUARE - 2} ${2 - SQUARE}`, stroke: "#888" }) : "",
        square.dataset.tag ? svg("text", { x, y: y + 9, "font-size": 8, "font-weight": "bold", "text-anchor": "start" }, square.dataset.tag) : "",
      ];
    });
    const viewBox = `0 0 ${(columns + 1) * SQUARE} ${Math.ceil(grid.children.length / columns) * SQUARE}`;
    return svg("svg", { viewBox, "font-family": "monospace", "font-size": 11, "text-anchor": "middle" }, ...squares);
  });
}
