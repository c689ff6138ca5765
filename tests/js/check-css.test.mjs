import assert from "node:assert/strict";
import test from "node:test";
import { tooNew } from "../../js/check-css.mjs";

test("CSS that one of our oldest browsers lacks is found", () => {
  assert.ok(tooNew(".a{color:red;scale:0 1}").includes("scale is not in chrome 100"));
  assert.ok(tooNew(".a{color:color-mix(in srgb,red,blue)}").length);
  assert.ok(tooNew("@container (width>1px){.a{top:0}}").length);
  assert.deepEqual(tooNew(".a:is(b){inset:0;transform:scale(0,1)}"), []);
});
