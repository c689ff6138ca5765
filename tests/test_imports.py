"""What each part of the package may import."""

import ast
import re
import subprocess
import sys
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

ROOT = Path(__file__).parent.parent

WITH_NUMPY_ALONE = """
import sys

class Missing:
    def find_spec(self, name, *_):
        top, _, rest = name.partition(".")
        if top not in {*sys.stdlib_module_names, "clock_widget", "numpy"} or (
            top == "numpy" and rest in {"random", "ma", "fft", "polynomial", "testing"}
        ):
            raise ModuleNotFoundError(name)

def no_threads(thread):
    raise RuntimeError("can't start new thread")

import threading
threading.Thread.start = no_threads
sys.meta_path.insert(0, Missing())

from clock_widget import odds, plots
from clock_widget.engine.deal import Deal
from clock_widget.engine.game import play
from clock_widget.stats import binomial, curves
from clock_widget.stats.luck import Luck
from clock_widget.stats.simulation import simulate
from clock_widget.stats.tally import Tally

tally = simulate(130_000, seed=1) + Tally([play(Deal.numbered(2))])
tally.to_csv(sys.argv[1])
assert (tally.wins, tally.luck.usual_wins()) == (9_967, (9_812, 10_189))
assert "10.4% to 20.7%" in Luck(30, 200)._repr_html_()
assert simulate(10**6, seed=1).games == 10**6
assert simulate(100_000, first=1, rules="watch", choose="smallest").wins == 28_653
assert simulate(deals=tally[tally.rows()[:, 0] == 13].packs()).rate < 1 / 13
assert binomial.usual_wins(curves.checkpoints(1, 10**9, 100), odds.win_chance())[1][0] == 1
"""


def test_what_the_site_uses_runs_with_only_the_core_of_numpy(tmp_path):
    export = tmp_path / "games.csv"
    subprocess.run([sys.executable, "-c", WITH_NUMPY_ALONE, export], cwd=ROOT, check=True)
    assert export.read_text().splitlines()[-1] == "#2,played,13,4,1,52,1020"


PYTHON_ORDER = [
    "engine",
    "odds",
    "stats",
    "plots",
    "exercises",
    "storage",
    "sheets",
    "session",
    "rooms",
    "class_results",
    "widget",
    "site",
    "cli",
]


def python_imports():
    """Each module, and those of ours that it imports."""
    files = (ROOT / "clock_widget").rglob("*.py")
    paths = {path.relative_to(ROOT).with_suffix("").parts: path for path in files}
    modules = {parts[:-1] if parts[-1] == "__init__" else parts: parts for parts in paths}
    graph = {module: set() for module in modules if module[1:2] not in [(), ("__main__",)]}
    for module, imported in graph.items():
        for node in ast.walk(ast.parse(paths[modules[module]].read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.level:
                base = (
                    *modules[module][: -node.level],
                    *filter(None, (node.module or "").split(".")),
                )
                names = ((*base, alias.name) for alias in node.names)
                imported.update(name if name in modules else base for name in names)
            elif isinstance(node, ast.Import | ast.ImportFrom):
                assert "clock_widget" not in ast.unparse(node), f"{module}: make it relative"
    return graph


def test_python_imports_point_up_the_list_and_make_no_circle():
    graph = python_imports()
    assert ("clock_widget", "engine", "deal") in graph["clock_widget", "engine", "game"]
    TopologicalSorter(graph).prepare()
    for module, imported in graph.items():
        allowed = PYTHON_ORDER[: PYTHON_ORDER.index(module[1]) + 1]
        assert {other[1] for other in imported if other[1:]} <= set(allowed), module


def javascript_imports():
    """Each file under js/, and those of ours that it imports."""
    folder = (ROOT / "js").resolve()
    statement = re.compile(r'^(?:import|export) [^;]*?"(\.[^"]+)";', re.M)
    return {
        path.relative_to(folder): {
            (path.parent / name).resolve().relative_to(folder)
            for name in statement.findall(path.read_text("utf-8"))
        }
        for path in folder.rglob("*.js")
    }


def test_javascript_imports_make_no_circle_and_the_widget_knows_nothing_of_pages():
    graph = javascript_imports()
    TopologicalSorter(graph).prepare()
    reached, waiting = set(), [Path("widget.js")]
    while waiting:
        reached.add(path := waiting.pop())
        waiting += graph[path] - reached
    folders = {path.parent.name for path in reached}
    assert folders == {"", "state", "words", "clock", "charts", "proof", "lesson", "run"}


def test_a_rooms_three_screens_stand_apart():
    """The projector borrows the teacher's controls. Only main.js knows all three."""
    may_use = {"pupil": set(), "teacher": set(), "projector": {"teacher"}, "room": set()}
    screens = {"pupil", "teacher", "projector"}
    for path, imported in javascript_imports().items():
        if path.parts[0] == "room" and path != Path("room/main.js"):
            others = {other.parent.name for other in imported} - {path.parent.name}
            assert others & screens <= may_use[path.parent.name], path


def test_state_and_words_need_no_page():
    for path, imported in javascript_imports().items():
        if path.parent.name in ("state", "words"):
            assert {other.parent.name for other in imported} <= {path.parent.name, "state"}, path


def test_a_classs_name_means_one_thing():
    texts = (path.read_text("utf-8") for path in (ROOT / "clock_widget").rglob("*.py"))
    names = Counter(name for text in texts for name in re.findall(r"^class ([A-Z]\w+)", text, re.M))
    assert [name for name, count in names.items() if count > 1] == []


def test_no_test_module_imports_another():
    tests = Path(__file__).parent
    importing = re.compile(r"^(from|import) tests[\w.]*(\.| import )test_", re.M)
    assert [it.name for it in tests.rglob("*.py") if importing.search(it.read_text("utf-8"))] == []
