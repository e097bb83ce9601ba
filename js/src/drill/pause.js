// A second press this soon is a slip of the finger, and must not skip what was just said.
const DOUBLE_PRESS_MS = 450;

export function createPause() {
  let startedAt = -Infinity;
  return {
    start() {
      startedAt = performance.now();
    },
    over: () => performance.now() - startedAt > DOUBLE_PRESS_MS,
  };
}
