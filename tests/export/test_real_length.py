"""A whole article, through each real renderer."""

import pypdfium2
import pytest

from pytest_acadeval.exporting.comparing import compare
from pytest_acadeval.exporting.manuscript import FORMATS
from tests.export.papers import DRIFTS, assert_located, exports, long_paper, rendered
from tests.support import program

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module", params=["pandoc", "quarto"])
def article(request):
    engine = request.param
    if engine == "quarto":
        program("quarto")
    manuscript = long_paper(citation_style="numeric" if engine == "pandoc" else "author-date")
    return engine, manuscript, rendered(manuscript, engine)


def test_shows_no_drift(article):
    _, manuscript, files = article
    pages = [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(files["pdf"])]
    assert len(pages) >= 8
    assert any("\ufffe" in page for page in pages), "the PDF should have hyphenated words"
    for ledger in (manuscript, None):
        comparison = compare(exports(files), ledger)
        assert comparison.findings == []
        assert comparison.agreement.hits == comparison.agreement.total > 200


@pytest.mark.parametrize("drift", ["minus", "citation", "renumbered", "unresolved"])
def test_each_drift_is_located_in_each_format(article, drift):
    engine, manuscript, _ = article
    plant, code, words = DRIFTS[drift]
    drifted = rendered(plant(manuscript), engine)
    for kind in FORMATS:
        comparison = compare(exports({kind: drifted[kind]}), manuscript)
        assert_located(comparison, kind, drifted[kind], code, words)
