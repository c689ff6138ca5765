// The bundle's entry point. anywidget calls this function once for each model.

import { Session } from "./session.js";
import { mount } from "./view.js";

/** @import {Model} from "./model.js" */

export default () => {
  /** @type {Session} */
  let session;
  return {
    /** @param {{model: Model}} context */
    initialize({ model }) {
      session = new Session(model);
      return () => session.close();
    },
    /** @param {{el: HTMLElement}} context */
    render: ({ el }) => mount(el, session),
  };
};
