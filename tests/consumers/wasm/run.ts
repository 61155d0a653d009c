// usage: node run.ts MODULE.wasm scalar|simd128
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

/** What `src/lib.rs` exports. Text is given as the place where it starts in `memory`. */
type Exports = {
  scramble(size: number, seed: bigint): number;
  times_out(): number;
  has_simd(): number;
  disagreements(): number;
  memory: WebAssembly.Memory;
};

const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]));
const { scramble, times_out, has_simd, disagreements, memory } = instance.exports as Exports;

function text(start: number): string {
  const bytes = new Uint8Array(memory.buffer, start);
  return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
}

// The native tests compare with the same file.
const native = new URL("../../../cube-solve/tests/seed-2027.txt", import.meta.url);
for (const [i, expected] of readFileSync(native, "utf8").trim().split(/\r?\n/).entries()) {
  const size = i + 2;
  const [moves, svg] = text(scramble(size, 2027n)).split("\n");
  assert.equal(moves, expected);
  assert.match(svg, new RegExp(`^<svg .*<title>${size}x${size} cube.*</svg>$`));
  console.log(`${size}x${size}: ${moves}`);
}
assert.equal(times_out(), 1);

assert.equal(has_simd() ? "simd128" : "scalar", process.argv[3]);
assert.equal(disagreements(), 0);
