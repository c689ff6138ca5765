// The Luck panel: a room's news, and the tally with its charts.

import { choice, described, div, html, set, whenChanged, write } from "../clock/dom.js";
import * as words from "../words/charts.js";
import { commas } from "../words/numbers.js";
import { createActions } from "./actions.js";
import { createHistogram } from "./histogram.js";
import { createRateChart } from "./rate.js";
import { createRoomPanel } from "./room.js";

/** @type {CreatePart} */
export function createPanel(controller, view) {
  const tally = createTally(controller, view);
  const parts = [createRoomPanel(controller), tally];
  const actions = createActions(controller, view);
  const scrolling = div("cw-figures", ...parts.map(({ element }) => element));
  const element = div("cw-panel", scrolling, actions.element);
  set(scrolling, { role: "region", "aria-label": "Results", tabindex: 0 });
  set(element, { role: "group", "aria-label": "Luck" });
  return {
    element,
    animate: tally.animate,
    draw() {
      for (const part of [...parts, actions]) part.draw();
      actions.element.hidden = !controller.model.get("_chart");
    },
  };
}

/** @type {CreatePart} */
function createTally(controller, view) {
  const { model } = controller;
  const here = controller.host.kind === "page" ? "This visit" : "This clock";
  const scope = choice("Games shown", { clock: here, all: "All time" }, (value) =>
    controller.wish({ type: "scope", scope: value }),
  );
  const [totals, verdict, leftOut] = [html("b"), html("span"), html("span")];
  const records = html("dl", { class: "cw-records" });
  const rate = createRateChart(() => controller.update());
  const histogram = createHistogram(controller.cursor.suits, (fewest, most) => {
    const withClock = controller.host.kind === "page" ? "clock" : "both";
    if (model.get("view") === "charts") controller.set("view", withClock);
    view.deal({ type: "open", turned: [fewest, most] });
  });
  const charts = div("cw-charts", rate.element, histogram.element);
  const element = div(
    "cw-tally",
    div("cw-totals", scope.element, html("p", {}, totals, " ", verdict, " ", leftOut)),
    records,
    charts,
  );

  // Another clock may have added to the history, and any request has Python look.
  const lookAgain = () =>
    model.get("_chart")?.scope === "all" && controller.ask({ type: "refresh" });
  scope.element.addEventListener("click", lookAgain);
  element.addEventListener("pointerenter", lookAgain);

  const drawRecords = whenChanged((/** @type {AllTimeFigures | null} */ kept) => {
    const named = Object.entries(kept ? words.recordNames(kept) : {});
    records.hidden = !kept;
    records.replaceChildren(...named.map(([name, value]) => described(name, commas(value))));
  });

  function animate() {
    const [chart, run] = [model.get("_chart"), controller.chartedRun];
    if (chart) write(totals, words.totals(run?.soFar(chart) ?? chart, run));
    rate.follow(controller);
  }

  return {
    element,
    animate,
    draw() {
      const [chart, odds, { script }] = [
        model.get("_chart"),
        model.get("_odds"),
        controller.cursor,
      ];
      element.hidden = !chart;
      if (!chart) return;
      const asked = controller.python.waitingFor.filter((request) => request.scope).pop();
      const isEmpty = !(chart.games || model.get("class_total"));
      element.classList.toggle("cw-empty", isEmpty);
      charts.hidden = isEmpty;
      // Whatever would give away how a run ends waits for that end.
      const isGrowing = Boolean(controller.chartedRun?.isUnderWay);
      element.classList.toggle("cw-growing", isGrowing);
      histogram.element.hidden = !chart.games || isGrowing;
      scope.element.hidden = !chart.scope || controller.python.trouble === "saved copy";
      scope.show(asked?.scope ?? chart.scope);
      write(
        verdict,
        odds && !isGrowing ? words.verdict(chart, odds, script, rate.showsRange()) : "",
      );
      write(leftOut, chart.records?.daily_unfinished ? words.DAILY_LEFT_OUT : "");
      drawRecords(chart.games ? chart.records : null);
      animate();
      histogram.show(chart.turned, odds?.turned ?? null);
    },
  };
}
