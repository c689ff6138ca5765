// Written by js/write_types.py. The Python that it reads explains each field.
/** @type {Settings} */
export const DEFAULTS = {"controls": "pile", "pace": 0.8, "show_odds": true, "guess": null, "view": "both", "sound": false, "lesson": null, "class_total": null, "class_spread": null, "_page": 0, "_typed": {}};
/** @type {(keyof Settings)[]} */
export const LIKED = ["controls", "pace", "sound"];
export const IN_ADDRESS = ["controls", "pace", "show_odds", "view", "lesson"];
