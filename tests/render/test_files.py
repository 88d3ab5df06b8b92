import pypdf
from pypdf.annotations import Rectangle

from roadcrew.render import write_guide
from tests.support.sample_plan import sample_plan


def test_another_plans_files_are_left_as_they_are(tmp_path):
    plan = sample_plan("en", 1)
    first = write_guide(plan, tmp_path, formats=["json"])["json"]
    before = first.read_bytes()
    second = write_guide(plan.but(id="another1"), tmp_path, formats=["json"])["json"]
    assert (first.read_bytes(), second) == (before, tmp_path / "another1" / "plan.json")


def test_a_marked_pdf_is_kept_and_an_unmarked_one_is_replaced(tmp_path):
    plan = sample_plan("en", 1)
    write_guide(plan, tmp_path, formats=["pdf"])
    path = write_guide(plan, tmp_path, formats=["pdf"])["pdf"]
    assert list(tmp_path.glob("**/*.pdf")) == [path]
    writer = pypdf.PdfWriter(clone_from=path)
    writer.add_annotation(0, Rectangle(rect=(50, 50, 150, 150)))
    writer.write(path)
    marked = path.read_bytes()
    write_guide(plan, tmp_path, formats=["pdf"])
    assert (tmp_path / "plan.marked-1.pdf").read_bytes() == marked != path.read_bytes()
