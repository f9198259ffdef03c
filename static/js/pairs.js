// Imported by src/web/values.rs. Built from the wasm, each pair would cost several calls.

/** `[[a, b], [c, d], …]` from `a, b, c, d, …` @param {Uint32Array} numbers */
export function pairs(numbers) {
  const list = [];
  for (let index = 0; index < numbers.length; index += 2) list.push([numbers[index], numbers[index + 1]]);
  return list;
}
