"""The site's front door, from a subfolder of a server that knows nothing of it.

tests/slow has the rest of the site's tests.
"""

import re

import pytest
from playwright.sync_api import expect

from clock_widget import simulate
from clock_widget.site.build import build
from tests.site.visiting import visit


def test_a_whole_game_a_seeded_thousand_and_nothing_from_elsewhere(site, new_page, tmp_path):
    page, fetched = new_page(), []
    page.context.on("requestfinished", lambda request: fetched.append(request))
    clock = visit(page, f"{site}?seed=12&utm_source=mail")
    page.keyboard.press("Space")  # With no click first.
    clock.has_turned(1)
    assert not re.search(r"in 13|\d%|Kings in", clock.root.text_content())
    clock.finish()
    expect(clock.result).to_contain_text("Only 1 game in 13")
    clock.button("Your luck").click()
    clock.button("Play +1,000 games").click()
    native = simulate(1001, seed=12)
    clock.shows(f"{native.wins} wins in 1,001 games")
    with page.expect_download() as download:
        clock.from_menu("Download")
    native.to_csv(tmp_path / "native.csv")
    files = (download.value.path(), tmp_path / "native.csv")
    ours, pythons = (file.read_text().splitlines()[2:] for file in files)
    assert ours == pythons
    clock.table.click()
    clock.button("Why?").click()
    expect(clock.root.get_by_role("img", name="The last King is card")).to_have_count(10)
    assert all(request.url.startswith(site) for request in fetched)
    assert 5e6 < sum(request.sizes()["responseBodySize"] for request in fetched) < 9e6
    assert page.evaluate("navigator.serviceWorker.controller") is None


def test_the_one_file_is_small_enough_to_send_and_the_plan_has_its_answers(site_folder):
    assert 5e6 < (site_folder / "clock.html").stat().st_size <= 12e6
    plan = (site_folder / "plan.html").read_text("utf-8")
    assert "The six steps" in plan
    assert "260 ÷ 13 = 20" in plan
    links = re.findall(r'<a href="([^"#]+)"', plan)
    assert "worksheet.pdf" in links
    assert all((site_folder / link).exists() or link.startswith("lab/") for link in links)


def test_a_folder_of_other_files_is_left_alone(tmp_path):
    (tmp_path / "essay.txt").write_text("mine")
    with pytest.raises(FileExistsError, match="holds other files"):
        build(tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["essay.txt"]
