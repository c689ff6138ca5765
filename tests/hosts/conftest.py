import pytest

from tests.servers import static_site


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    with static_site(tmp_path_factory.mktemp("www")) as url:
        yield url
