import pytest

from roadcrew.render import to_pdf
from roadcrew.render.marks.reading import layout_of
from tests.support.sample_plan import sample_artwork, sample_plan


@pytest.fixture(scope="session")
def plan():
    return sample_plan("zh", days=2, photos=True)


@pytest.fixture(scope="session")
def artwork(plan):
    return sample_artwork(plan, size=(240, 160))


@pytest.fixture(scope="session")
def pdf(plan, artwork):
    return to_pdf(plan, artwork)


@pytest.fixture(scope="session")
def layout(pdf):
    return layout_of(pdf)
