// Switches between the page's stack and a job's, for src/job/fiber.rs.
//
// Asyncify pauses work by returning from all its calls while it notes their locals, and goes on by making
// the calls again. The notes grow upwards from the bottom of the job's stack, towards its stack pointer.

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {WebAssembly.Global} __stack_pointer
 * @property {() => void} enter_fiber
 * @property {() => number} asyncify_get_state
 * @property {(notes: number) => void} asyncify_start_unwind
 * @property {() => void} asyncify_stop_unwind
 * @property {(notes: number) => void} asyncify_start_rewind
 * @property {() => void} asyncify_stop_rewind
 */

const UNWINDING = 1;
const REWINDING = 2;

/** @type {Exports} */
let wasm;
/** The bottom of the running job's stack. */
let notes = 0;

/** @param {object} exports The module's, of which wasm-bindgen's types know only a part. */
export function useModule(exports) {
  wasm = /** @type {Exports} */ (exports);
}

/**
 * @param {number} bottom
 * @param {number} stackPointer
 * @param {boolean} isPaused
 * @returns {number | undefined} The stack pointer, if the work has paused.
 */
export function runFiber(bottom, stackPointer, isPaused) {
  const own = wasm.__stack_pointer.value;
  notes = bottom;
  wasm.__stack_pointer.value = stackPointer;
  if (isPaused) wasm.asyncify_start_rewind(notes);
  wasm.enter_fiber();
  const pausedAt = wasm.asyncify_get_state() === UNWINDING ? wasm.__stack_pointer.value : undefined;
  if (pausedAt !== undefined) wasm.asyncify_stop_unwind();
  wasm.__stack_pointer.value = own;
  return pausedAt;
}

/** It is called twice for each pause: to leave, and on coming back. */
export function pauseFiber() {
  if (wasm.asyncify_get_state() === REWINDING) {
    wasm.asyncify_stop_rewind();
    return;
  }
  // The notes begin with where the next one goes, and where they must end.
  new Uint32Array(wasm.memory.buffer, notes, 2).set([notes + 8, wasm.__stack_pointer.value]);
  wasm.asyncify_start_unwind(notes);
}
