// Binder stops a kernel that has had no request for ten minutes, and a class plays for longer.

const MINUTE_MS = 60_000;
const EVERY_MS = 3 * MINUTE_MS;
const AFTER_A_TOUCH_MS = 90 * MINUTE_MS;

/**
 * Send a small request now and then, until long after the last touch.
 * @param {Controller} controller
 * @param {() => boolean} isSeen
 */
export function keepAlive(controller, isSeen) {
  let touched = Date.now();
  const timer = setInterval(() => {
    const isInUse = Date.now() - touched < AFTER_A_TOUCH_MS;
    const isLesson = controller.model.get("lesson") && controller.host.kind === "notebook";
    if (isLesson && isInUse && isSeen()) controller.tell({ type: "refresh" });
  }, EVERY_MS);
  return {
    touch() {
      touched = Date.now();
    },
    stop: () => clearInterval(timer),
  };
}
