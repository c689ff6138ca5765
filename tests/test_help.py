"""What `help`, Shift+Tab and Tab show of every public name."""

import doctest
import inspect
import re
from pathlib import Path

import jedi
import pytest

import clock_widget
from clock_widget import ClockWidget, Deal, Game, History, Luck, Tally, odds, play, plots
from clock_widget.exercises import check
from clock_widget.exercises.sliders import with_sliders
from clock_widget.session.settings import DEFAULTS
from clock_widget.widget.base import AnyWidget

PACKAGE = Path(clock_widget.__file__).parent
TOP_LEVEL = {name: getattr(clock_widget, name) for name in clock_widget.__all__}
SOURCE = "\n".join(file.read_text("utf-8") for file in PACKAGE.rglob("*.py"))
# IpywidgetKeywords is what lets a type checker flag a misspelt keyword.
INNER_CLASSES = set(re.findall(r"^class (\w+)", SOURCE, re.M)) - {*TOP_LEVEL, "IpywidgetKeywords"}


def members(cls):
    """A class's own public methods and properties. ipywidgets explains those that it defines."""
    inherited = set(dir(AnyWidget)) - {"close"} if cls is ClockWidget else set()
    own = (name for name in vars(cls) if not name.startswith("_") and name not in inherited)
    return {f"{cls.__name__}.{name}": getattr(cls, name) for name in own}


def public_names():
    names = {"with_sliders": with_sliders}
    for name, value in (TOP_LEVEL | {"check": check}).items():
        if inspect.ismodule(value):
            names |= {f"{name}.{inner}": getattr(value, inner) for inner in value.__all__}
        else:
            names |= {name: value} | (members(value) if inspect.isclass(value) else {})
    return names


PUBLIC = public_names()
CALLED = [name for name, value in PUBLIC.items() if callable(value)]


def signature_of(value):
    is_error = inspect.isclass(value) and issubclass(value, Exception)
    function = value.__init__ if value is ClockWidget else value  # traitlets has a __new__.
    return inspect.Signature() if is_error else inspect.signature(function)


def sections(value):
    """The text under each heading of a NumPy-style docstring."""
    _, *parts = re.split(r"^(\w+)\n-{3,}\n", inspect.getdoc(value), flags=re.M)
    return dict(zip(parts[::2], parts[1::2], strict=True))


def test_the_list_of_public_names_reaches_methods_traits_and_modules():
    assert {"Deal.daily", "ClockWidget.run", "ClockWidget.shown", "plots.live"} <= PUBLIC.keys()


@pytest.mark.parametrize("name", CALLED)
def test_help_explains_each_parameter_and_what_comes_back(name):
    value = PUBLIC[name]
    signature, written = signature_of(value), sections(value)
    entries = re.findall(r"^(\S[^:\n]*)(?: : .+)?\n    \S", written.get("Parameters", ""), re.M)
    explained = {word for entry in entries for word in re.findall(r"\w+", entry)}
    assert explained == signature.parameters.keys() - {"self"}
    gives_something = signature.return_annotation not in (None, "None", signature.empty)
    assert ("Returns" in written) == gives_something


@pytest.mark.parametrize("name", CALLED)
def test_an_example_runs_with_only_the_public_names(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = sections(PUBLIC[name])["Examples"]
    example = doctest.DocTestParser().get_doctest(text, dict(TOP_LEVEL), name, None, None)
    failed, attempted = doctest.DocTestRunner().run(example)
    assert attempted > failed == 0


@pytest.mark.parametrize("name", CALLED)
def test_a_signature_has_no_private_name(name):
    words = re.findall(r"\w+", str(signature_of(PUBLIC[name])))
    assert [word for word in words if word.startswith("_") or word in INNER_CLASSES] == []


def test_every_property_and_trait_says_what_it_is():
    """A dataclass's fields are its class's parameters."""
    attributes = {name: value for name, value in PUBLIC.items() if name not in CALLED}
    described = (name for name, it in attributes.items() if not inspect.ismemberdescriptor(it))
    assert [name for name in described if not own_docstring(attributes[name])] == []


def own_docstring(attribute):
    """An attribute's own docstring, and not that of its type."""
    return attribute.__doc__ != type(attribute).__doc__ and attribute.__doc__


def test_tab_offers_only_the_names_that_the_reference_lists():
    reference = (PACKAGE.parent / "docs/reference.md").read_text("utf-8")
    listed = {
        word for code in re.findall("`(.+?)`", reference) for word in re.findall(r"\w+", code)
    }
    outcome = play(2)
    values = [Deal.numbered(2), Game(2), History(), Luck(1, 2), Tally(), outcome, outcome.last_card]
    for value in (*values, outcome.moves[0], odds, plots, clock_widget):
        offered = {name for name in dir(value) if not name.startswith("_")}
        assert offered - listed == set(), value
    assert dir(check) == sorted(check.__all__)


def completions(line):
    """What an editor offers, from the source alone."""
    program = f"from clock_widget import ClockWidget, odds\nclock = ClockWidget()\n{line}"
    script = jedi.Script(
        program, project=jedi.Project(PACKAGE.parent), environment=jedi.InterpreterEnvironment()
    )
    return {each.name for each in script.complete() if not each.name.startswith("_")}


def test_an_editor_completes_the_settings_and_knows_each_traits_type(tmp_path, monkeypatch):
    monkeypatch.setattr(jedi.settings, "cache_directory", str(tmp_path))
    settings = {name for name in DEFAULTS if not name.startswith("_")}
    assert completions("clock.") >= settings | {"run", "shown", "seed", "observe"}
    assert completions("ClockWidget(") >= {f"{name}=" for name in settings}
    assert completions("clock.tally.") == {name for name in dir(Tally) if name[0] != "_"}
    assert "number" in completions("clock.deal.")
    assert completions("odds.") == set(odds.__all__)
