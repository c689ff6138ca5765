"""A class on one plot: nobody is lost, and no name is drawn as boxes."""

import math
from itertools import combinations

import matplotlib
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from matplotlib import font_manager

from clock_widget import Luck, plots, simulate
from clock_widget.plots import fonts
from tests.plots.looking import words

pytestmark = pytest.mark.filterwarnings("error")

TIED = {name: Luck(9, 20) for name in ("Ada", "Bo", r"$\nonsense$")}
CLASS = {f"Pupil {n}": simulate(20, seed=n).luck for n in range(27)} | TIED
NAMES = ["李明", "김민준", "प्रिया"]


def dots(ax):
    *_, players, ringed = ax.collections
    return players.get_offsets().tolist(), ringed.get_offsets().tolist()


def test_the_same_number_of_games_gives_everyone_a_dot_of_their_own():
    ax = plots.class_results(CLASS)
    players, ringed = dots(ax)
    assert sorted(wins for wins, _ in players) == sorted(luck.wins for luck in CLASS.values())
    assert len(set(map(tuple, players))) == 30
    assert ringed == [[9, 0.5], [9, 1.5], [9, 2.5]]
    assert ax.get_xlabel() == "Wins in 20 games"
    assert {text.get_text() for text in ax.texts} >= TIED.keys()


def test_stacks_too_tall_to_count_are_numbered():
    ax = plots.class_results({n: Luck(n % 2, 10) for n in range(501)})
    assert {text.get_text() for text in ax.texts} >= {"251", "250"}


def test_in_a_funnel_dots_that_would_hide_each_other_are_counted():
    close = {"Cy": Luck(30, 400), "Di": Luck(30, 401), "Away": Luck(0, 0)}
    ax = plots.class_results(CLASS | close)
    players, _ = dots(ax)
    counts = [int(text.get_text()) for text in ax.texts if text.get_text().isdigit()]
    assert sum(counts) + len(players) - len(counts) == 32
    assert min(math.dist(*pair) for pair in combinations(ax.transData.transform(players), 2)) > 6
    assert "with no games: 1 player" in words(ax)


@pytest.mark.parametrize("other", [Luck(1, 20), Luck(1, 21)], ids=["stacks", "funnel"])
def test_everyone_outside_is_named_whether_high_or_low(other):
    outside = {f"High {n}": Luck(19, 20) for n in range(9)} | {"Low": Luck(0, 20)}
    results = outside | {"Usual": Luck(9, 20), "Other": other}
    caption = next(
        text.get_text()
        for text in plots.class_results(results, chance=0.5).texts
        if text.get_text().startswith("Outside")
    )
    assert [name for name in results if f"{name} (" not in caption] == ["Usual"]


def test_too_many_outside_for_the_plot_are_listed_as_text(capsys):
    plots.class_results({f"Pupil {n}": Luck(9, 20 + n % 2) for n in range(40)})
    listed = capsys.readouterr().out
    assert [n for n in range(40) if f"Pupil {n}: 9 wins" not in listed] == []


def test_a_class_may_be_given_as_lucks_tallies_or_lists():
    ax = plots.class_results({"A": [1, 1, 0], "B": Luck(0, 3), "C": simulate(3, first=1)})
    named = {text.get_text(): text.xy[0] for text in ax.texts[1:]}
    assert named == {"A": 2, "B": 0, "C": 1}


@pytest.fixture
def install(monkeypatch, tmp_path):
    """Leave matplotlib only its own fonts, and return a way to install one with given letters."""
    manager, installed = font_manager.fontManager, []
    own = [font for font in manager.ttflist if font.fname.startswith(matplotlib.get_data_path())]
    monkeypatch.setattr(manager, "ttflist", own)
    monkeypatch.setattr(font_manager, "findSystemFonts", lambda: installed)

    def install(letters):
        font, glyphs = FontBuilder(1000), [".notdef", "letter"]
        font.setupGlyphOrder(glyphs)
        font.setupCharacterMap(dict.fromkeys(map(ord, letters), "letter"))
        font.setupGlyf(dict.fromkeys(glyphs, TTGlyphPen(None).glyph()))
        font.setupHorizontalMetrics(dict.fromkeys(glyphs, (500, 0)))
        font.setupHorizontalHeader(ascent=800, descent=-200)
        font.setupNameTable({"familyName": tmp_path.name, "styleName": "Regular"})
        font.setupOS2()
        font.setupPost()
        installed.append(str(tmp_path / "font.ttf"))
        font.save(installed[-1])

    fonts._installed.cache_clear()
    yield install
    fonts._installed.cache_clear()


def test_with_no_font_the_dots_are_numbered_and_the_key_is_text(install, capsys, caplog):
    said = words(plots.class_results(dict.fromkeys(["Zoë", *NAMES], Luck(9, 20))))
    assert {"Zoë", "#1", "#2", "#3"} <= set(said.splitlines())
    assert capsys.readouterr().out.splitlines()[1:] == ["#1 李明", "#2 김민준", "#3 प्रिया"]
    assert caplog.messages == []


def test_a_font_is_used_even_if_installed_after_matplotlib_looked(install, capsys, caplog):
    install("李明김민준")
    said = words(plots.class_results(dict.fromkeys(NAMES, Luck(9, 20))))
    assert {"李明", "김민준", "#1"} <= set(said.splitlines())
    assert capsys.readouterr().out.splitlines()[1:] == ["#1 प्रिया"]
    assert "李明: 1 win" in words(plots.win_rate({"李明": [True]}))
    assert caplog.messages == []


def test_an_older_matplotlib_numbers_the_names_that_it_would_garble(install, monkeypatch):
    install("".join(NAMES))
    monkeypatch.setattr(matplotlib, "__version_info__", (3, 10))
    assert fonts.drawable_names([*NAMES, "שרה", "Zoe\u0308"]) == [*NAMES[:2], "#1", "#2", "Zoë"]
