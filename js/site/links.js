// The site's ways to its other pages, and the links that it gives out.

import { renderSVG } from "uqr";
import { anchor, div, html } from "../clock/dom.js";
import { createLargeCode } from "../lesson/large-code.js";
import { FIRST_STEP } from "../state/lesson.js";
import { STEPS } from "../state/steps.js";
import * as words from "../words/site.js";
import { documentLink, isOneFile } from "./files.js";

const THIS_COMPUTER = /^(localhost|.*\.localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/;

/** @type {Record<Script["rules"], string>} */
const GAMES = { clock: "Clock: no choices", watch: "Watch: one choice" };
const PUPIL = { name: "A pupil's ten games", href: "?pupil" };
const ONE_FILE = { name: "Clock in one file", href: "clock.html", download: "clock.html" };
const NOTEBOOKS = { name: "Notebooks", href: "lab/lab/index.html?path=1-play.ipynb" };

/**
 * @param {Record<string, string>} address
 * @returns {Pick<Host, "lesson" | "links" | "adds" | "linkTo">}
 */
export function siteLinks(address) {
  const playing = address.rules?.toLowerCase() ?? "clock";
  const otherGames = Object.entries(GAMES)
    .filter(([rules]) => rules !== playing)
    .map(([rules, name]) => ({ name, href: `?rules=${rules}` }));
  const forTeachers = [
    documentLink("Lesson plan", "plan.html"),
    documentLink("Worksheet", "worksheet.pdf"),
    ...(isOneFile ? [] : [ONE_FILE]),
  ];
  const licences = documentLink("Licences", "licences.txt");
  const papers = div("site-papers", ...forTeachers.map(anchor));
  const code = createLargeCode(words.QR_CODE);
  const invitation = createInvitation(code);

  /** @param {number | null} deal - a daily's own number opens the same deal on any day */
  function linkTo(deal) {
    const game = Object.entries(address).filter(([name]) => /^(rules|ranks|suits)$/.test(name));
    return new URL(`?${new URLSearchParams([["deal", `${deal}`], ...game])}`, location.href).href;
  }

  return {
    lesson: { name: "Teach the lesson", href: `?lesson=${FIRST_STEP}` },
    links: [...otherGames, PUPIL, ...forTeachers, ...(isOneFile ? [] : [NOTEBOOKS]), licences],
    adds(step) {
      code.shrink();
      if (step === FIRST_STEP) return { text: [papers] };
      return STEPS[step].class_plays ? { text: [invitation] } : {};
    },
    // The address of a file on a disk is no use to anyone else, and may hold its owner's name.
    linkTo: location.protocol === "file:" ? undefined : linkTo,
  };
}

/**
 * The pupils' link and its QR code, if the page has an address that others can open.
 * @param {ReturnType<typeof createLargeCode>} code
 */
function createInvitation(code) {
  if (location.protocol === "file:")
    return html("p", { class: "site-note" }, words.PUPILS_OPEN_FILE);
  if (THIS_COMPUTER.test(location.hostname)) return "";
  const { href } = new URL(PUPIL.href, location.href);
  const src = `data:image/svg+xml,${encodeURIComponent(renderSVG(href, { border: 2 }))}`;
  const link = anchor({ name: href.replace(/^https?:\/\//, ""), href, target: "_blank" });
  link.translate = false;
  const where = html("p", {}, words.PUPILS_OPEN, " ", link);
  code.show(src, link.text);
  return div("site-invitation", code.element, where);
}
