"""axe-core, which comes with the Node packages."""

from run import ROOT

AXE = ROOT / "node_modules/axe-core/axe.min.js"


def faults(page, within):
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"(function (define) {{ {AXE.read_text('utf-8')} }})()")
    page.evaluate(
        """Promise.allSettled(document.getAnimations()
            .filter((animation) => animation.effect.target.closest(".clock-widget"))
            .map((animation) => animation.finished))"""
    )
    found = page.evaluate(
        "within => axe.run(within, {rules: {'target-size': {enabled: true}}})", within
    )
    assert found["passes"]
    return [
        (fault["id"], [node["html"] for node in fault["nodes"]]) for fault in found["violations"]
    ]
