const PATHS = {
  back: "M15 5l-7 7 7 7",
  close: "M6 6l12 12M18 6L6 18",
  contrast: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 3v18M15 5v14M18 7v10",
  enter: "M20 5v9H5M10 9l-5 5 5 5",
  erase: "M9 5h12v14H9l-7-7zM12 9l6 6M18 9l-6 6",
  help: "M12 3a9 9 0 100 18 9 9 0 000-18zM9.500 9.500a2.500 2.500 0 114 2c-1 .7-1.500 1.200-1.500 2.200M12 17v.1",
  keyboard: "M3 6h18v12H3zM7 10h.1M12 10h.1M17 10h.1M8 14.500h8",
  language: "M12 3a9 9 0 100 18 9 9 0 000-18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  options: "M4 7h9M17 7h3M15 4v6M4 17h3M11 17h9M9 14v6",
  stats: "M6 20v-7M12 20V5M18 20V9",
};

export type IconName = keyof typeof PATHS;

export function drawing(outline: string, viewBox: string): SVGElement {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const path = document.createElementNS("http://www.w3.org/2000/svg", "path");
  svg.setAttribute("viewBox", viewBox);
  path.setAttribute("d", outline);
  svg.append(path);
  return svg;
}

export function icon(name: IconName): SVGElement {
  const svg = drawing(PATHS[name], "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  return svg;
}
