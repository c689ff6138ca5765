// Keeping a clock up to date with its room.

const REFRESH_MS = 1000;

/**
 * Ask for the room's news while a notebook's clock is in view, since Python has no timer of its own.
 * Returns the function that stops.
 * @param {Controller} controller
 */
export function followRoom(controller) {
  let timer = 0;
  let stopped = false;
  function askLater() {
    const { model, python } = controller;
    const inTrouble = model.get("_notices").some(({ about }) => about === "room");
    const inRoom = controller.host.kind === "notebook" && (model.get("_room") || inTrouble);
    if (stopped || python.absent || !inRoom) return;
    const ask = () =>
      document.hidden ? askLater() : controller.ask({ type: "refresh" }).then(askLater);
    timer = +setTimeout(ask, REFRESH_MS);
  }
  askLater();
  return () => {
    stopped = true;
    clearTimeout(timer);
  };
}
