// The bundle's entry point. anywidget calls this function once for each model.

import { mount } from "./clock/view.js";
import { Session } from "./state/session.js";

/** @import {Model} from "./state/model.js" */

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
