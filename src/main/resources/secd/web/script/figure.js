// Saves a panel as an SVG file that looks the same without the page's styles.

import { download, el, svg } from "secd/dom.js";

const STYLES = [
  "fill",
  "stroke",
  "stroke-width",
  "stroke-dasharray",
  "font-family",
  "font-size",
  "font-weight",
  "text-anchor",
  "dominant-baseline",
  "paint-order",
];
const painter = el("canvas", { width: 1, height: 1 }).getContext("2d", {
  willReadFrequently: true,
});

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

/** A copy of a picture that has its styles as attributes. */
function styled(picture) {
  const copy = picture.cloneNode(true);
  const originals = picture.querySelectorAll("*");
  copy.removeAttribute("style");
  copy.querySelectorAll("*").forEach((element, index) => {
    const style = getComputedStyle(originals[index]);
    const valueOf = (key) =>
      key === "fill" || key === "stroke"
        ? plain(style.getPropertyValue(key))
        : style.getPropertyValue(key);
    STYLES.forEach((key) => element.setAttribute(key, valueOf(key)));
  });
  return copy;
}

export function downloadPicture(picture, name) {
  save(name, () => styled(picture));
}

/** The squares and addresses in `grid` keep their places, so that the `pointers` fit. */
export function downloadGrid(grid, pointers, name) {
  save(name, () => {
    const { offsetTop, offsetHeight } = grid.lastChild;
    const viewBox = `0 0 ${grid.parentElement.offsetWidth} ${offsetTop + 1.5 * offsetHeight}`;
    const font = {
      "font-family": "monospace",
      "font-size": getComputedStyle(grid).fontSize,
      "text-anchor": "middle",
    };
    return svg(
      "svg",
      { viewBox, ...font },
      ...[...grid.children].flatMap(squareOf),
      ...styled(pointers).children,
    );
  });
}

/** An outline marks a cell that is new, kept or lost, and a border one that is swept or free. */
function edgeOf(style) {
  if (style.outlineStyle !== "none") {
    return { stroke: plain(style.outlineColor), "stroke-width": parseFloat(style.outlineWidth) };
  }
  const border = plain(style.borderTopColor);
  return {
    stroke: border === "none" ? "#888" : border,
    "stroke-dasharray": style.borderTopStyle === "dashed" ? "2 2" : "none",
  };
}

function squareOf(square) {
  const style = getComputedStyle(square);
  const { offsetLeft: x, offsetTop: y, offsetWidth: width, offsetHeight: height } = square;
  const isGarbage = square.matches(".garbage");
  const look = { fill: isGarbage ? "#ddd" : plain(style.backgroundColor), ...edgeOf(style) };
  const type = { fill: plain(style.color), "font-weight": style.fontWeight };
  return [
    square.matches(".cell") ? svg("rect", { x, y, width, height, ...look }) : "",
    svg("text", { x: x + width / 2, y: y + height * 0.7, ...type }, square.textContent),
    isGarbage ? svg("path", { d: `M${x} ${y + height}l${width} ${-height}`, stroke: "#888" }) : "",
    square.dataset.tag
      ? svg(
          "text",
          { x, y: y + 8, "font-size": 8, "font-weight": "bold", "text-anchor": "start" },
          square.dataset.tag,
        )
      : "",
  ];
}
