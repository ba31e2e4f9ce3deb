import { CELLS, FINGERPRINT, OUTPUT, SIZE } from "./layout";

const ODD_A: u64 = ((<u64>0x9e3779b9) << 32) | 0x7f4a7c15;
const ODD_B: u64 = ((<u64>0xd1342543) << 32) | 0x5e82ef95;

function stir(state: u64, word: u64, odd: u64): u64 {
  const once = (state ^ word) * odd;
  return once ^ (once >> 32);
}

/** Writes 128 bits that depend on every cell of OUTPUT, and on its header. */
export function fingerprint(): void {
  const size = <usize>load<u8>(OUTPUT + SIZE);
  let a = stir(ODD_B, load<u64>(OUTPUT), ODD_A);
  let b = stir(ODD_A, load<u64>(OUTPUT), ODD_B);
  // Each round maps the 128 bits one to one, so boards that differ within a single round never collide.
  for (let at = OUTPUT + CELLS; at < OUTPUT + CELLS + size * size; at += 16) {
    a = stir(a, load<u64>(at), ODD_A);
    b = stir(b, load<u64>(at, 8), ODD_B);
    a = stir(a, b, ODD_B);
    b = stir(b, a, ODD_A);
  }
  store<u64>(FINGERPRINT, a);
  store<u64>(FINGERPRINT, b, 8);
}
