// How cells are named and signed, so that no two kinds differ by colour alone.

/** How many cells the grid shows at a time, as in Heap.java. */
export const WINDOW = 1000;

export const KINDS = {
  number: { sign: "7", name: "number" },
  symbol: { sign: "A", name: "symbol" },
  pair: { sign: "•", name: "pair" },
  code: { sign: "▸", name: "code" },
  closure: { sign: "λ", name: "closure" },
  call: { sign: "↩", name: "dump entry" },
  recipe: { sign: "?", name: "recipe" },
  dummy: { sign: "Ω", name: "dummy frame" },
  free: { sign: "", name: "free" },
};

export const isAtom = (cell) => cell.kind === "number" || cell.kind === "symbol";

/** What a square of the grid has room for. */
export function signOf(cell) {
  if (cell.kind === "number") {
    return cell.text.length <= 3 ? cell.text : "#";
  }
  return cell.kind === "symbol" ? [...cell.text].slice(0, 3).join("") : KINDS[cell.kind].sign;
}

/** By address: the first root that reaches each cell, or "garbage", or "free". */
export function keepersOf({ from, keepers }) {
  const byAddress = [];
  let address = from;
  for (const [, length, keeper] of keepers.matchAll(/(\d+) (\w+)/g)) {
    for (const end = address + Number(length); address < end; address++) {
      byAddress[address] = keeper;
    }
  }
  return byAddress;
}
