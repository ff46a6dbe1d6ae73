import io
import zipfile

import pypdfium2
import pytest

from pytest_acadeval import InputError
from pytest_acadeval.documents.readers import limits, read_bytes, read_document

LAUGHS = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))


def word_file(document):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("word/document.xml", document)
    return saved.getvalue()


def test_entities_are_never_expanded():
    bomb = f'<!DOCTYPE a [<!ENTITY e0 "ha">{LAUGHS}]><article><body>&e9;</body></article>'
    for data, name in (
        (bomb.encode(), "a.xml"),
        (bomb.encode("utf-16"), "a.xml"),
        (word_file(bomb), "a.docx"),
    ):
        with pytest.raises(InputError, match="entities are never expanded"):
            read_bytes(data, name)


def test_neither_an_external_entity_nor_a_dtd_is_fetched(tmp_path):
    outside = tmp_path / "outside.dtd"
    outside.write_text('<!ENTITY secret "fetched">', "utf-8")
    body = "<article><body><p>&secret;</p></body></article>"
    with pytest.raises(InputError, match="never expanded or fetched"):
        read_bytes(
            f'<!DOCTYPE a [<!ENTITY secret SYSTEM "{outside.as_uri()}">]>{body}'.encode(), "a.xml"
        )
    with pytest.raises(InputError, match="undefined entity"):
        read_bytes(f'<!DOCTYPE article SYSTEM "{outside.as_uri()}">{body}'.encode(), "a.xml")


def test_a_zip_bomb_is_refused_whether_or_not_it_declares_its_size():
    size = limits.MAX_MARKUP_BYTES + 1
    bomb = word_file(b" " * size)
    with pytest.raises(InputError, match=r"once unpacked.*over the limit of 64 MiB"):
        read_bytes(bomb, "a.docx")
    lying = bomb.replace(size.to_bytes(4, "little"), (100).to_bytes(4, "little"))
    with pytest.raises(InputError, match="not a readable DOCX"):
        read_bytes(lying, "a.docx")


@pytest.mark.parametrize(("name", "tag"), [("a.xml", "sec"), ("a.html", "div"), ("a.html", "b")])
def test_nesting_is_read_up_to_the_limit_and_refused_past_it(name, tag):
    def nested(depth):
        inside = f"<{tag}>" * depth + "deep" + f"</{tag}>" * depth
        return f"<article><body>{inside}</body></article>".encode()

    assert read_bytes(nested(limits.MAX_NESTING - 5), name).text == "deep"
    with pytest.raises(InputError, match="nested deeper than the limit of 200"):
        read_bytes(nested(100_000), name)


def test_a_page_of_unclosed_list_items_is_not_deep():
    assert read_bytes(b"<ul>" + b"<li><span>item" * 1000, "a.html").text.count("- item") == 1000


def test_too_many_pages_are_refused():
    saved = io.BytesIO()
    with pypdfium2.PdfDocument.new() as pdf:
        for _ in range(limits.MAX_PAGES + 1):
            pdf.new_page(10, 10).close()
        pdf.save(saved)
    with pytest.raises(InputError, match="5,001 pages is over the limit"):
        read_bytes(saved.getvalue(), "a.pdf")


def test_too_large_a_file_is_refused_unread(tmp_path):
    with (tmp_path / "a.txt").open("wb") as sparse:
        sparse.truncate(limits.MAX_FILE_BYTES + 1)
    with pytest.raises(InputError, match="over the limit of 256 MiB"):
        read_document(tmp_path / "a.txt")


def test_too_much_text_and_too_many_tags_are_refused():
    with pytest.raises(InputError, match="over the limit of 32,000,000 characters"):
        read_bytes(b"a" * (limits.MAX_TEXT_CHARS + 1), "a.md")
    with pytest.raises(InputError, match="over the limit of 4,000,000 tags"):
        read_bytes(b"<p>" * (limits.MAX_TAGS + 1), "a.html")


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.pdf", b"<!DOCTYPE html><html>Sign in</html>", "not a PDF but a web page"),
        ("a.pdf", b"%PDF-1.7\n1 0 obj", "damaged or cut short"),
        ("a.docx", b"\xd0\xcf\x11\xe0\xa1\xb1", "password-protected or old Word file"),
        ("a.doc", b"\xd0\xcf\x11\xe0\xa1\xb1", "save it as DOCX"),
        ("a.xml", b"<TEI><text/></TEI>", "expected one JATS <article>"),
        ("a.xml", b"<article>\n<body></article>", "broken XML.*line 2"),
        ("a.txt", b"one\ntwo\0", "line 2: a NUL character"),
    ],
)
def test_a_wrong_file_gets_its_cause_named(name, data, cause):
    with pytest.raises(InputError, match=cause):
        read_bytes(data, name)
