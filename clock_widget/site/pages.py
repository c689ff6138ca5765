"""The site's pages: the front page, the same page as one file, and the lesson plan."""

import base64
import json
import re
from pathlib import Path
from string import Template

import mistune

from .sources import ROOT

_ON_THE_SITE = ("worksheet.pdf", "class-results.csv")
_LINK = re.compile(r"\[([^\]]+)\]\(([^)]+)\)")


def front_page(app: Path, folder: str, openings: int) -> str:
    """`folder` is where the site keeps its copy of `app`, with so many `openings`."""
    head = (
        '<link rel="manifest" href="manifest.json"><link rel="apple-touch-icon" href="icon.png">'
        f'<link rel="stylesheet" href="{folder}/site.css">'
        f'<script type="module" src="{folder}/site.js"></script>'
    )
    return _clock_page(app, head, end="", openings=openings)


def one_file(app: Path, site: Path) -> str:
    """The front page with all that it loads, and all that it links to but the notebooks."""
    in_the_page = ("site.js", "site.css")
    files = {file.name: file.read_bytes() for file in app.iterdir() if file.name not in in_the_page}
    files |= {name: (site / name).read_bytes() for name in (*_ON_THE_SITE, "licences.txt")}
    files["plan.html"] = plan(on_site=False).encode()
    encoded = {name: base64.b64encode(files[name]).decode() for name in sorted(files)}
    script, style = ((app / name).read_text("utf-8") for name in in_the_page)
    end = (
        f'<script type="application/json" data-files>{json.dumps(encoded)}</script>'
        f'<script type="module">{script}</script>'
    )
    return _clock_page(app, f"<style>{style}</style>", end, openings=0)


def plan(*, on_site: bool) -> str:
    """The docs' plan and answers. A link to anything that the site lacks becomes plain words."""

    def relinked(link: re.Match[str]) -> str:
        words, target = link.groups()
        address = _address(target) if on_site else None
        return f"[{words}]({address})" if address else words

    teaching = (ROOT / "docs/teaching.md").read_text("utf-8")
    answers = (ROOT / "docs/worksheet-answers.md").read_text("utf-8")
    to_html = mistune.create_markdown(plugins=["table"])
    return _template("plan.html").substitute(
        teaching=to_html(_LINK.sub(relinked, teaching)),
        answers=to_html(_LINK.sub(relinked, f"#{answers}")),
    )


def _address(target: str) -> str | None:
    if target in _ON_THE_SITE:
        return target
    if target.endswith(".ipynb"):
        return f"lab/lab/index.html?path={Path(target).name}"
    return "#answers" if target == "worksheet-answers.md" else None


def _clock_page(app: Path, head: str, end: str, openings: int) -> str:
    size = sum(file.stat().st_size for file in app.glob("*.bin"))
    icon = base64.b64encode((ROOT / "js/site/icon.svg").read_bytes()).decode()
    page = _template("index.html")
    return page.substitute(head=head, end=end, bytes=size, icon=icon, openings=openings)


def _template(name: str) -> Template:
    return Template((ROOT / "js/site" / name).read_text("utf-8"))
