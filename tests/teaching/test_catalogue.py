from string import Formatter

from babel.messages.pofile import read_po

from pyramid_widget.teaching.wording import catalogue
from scripts.catalogue import SPANISH, english, po_text


def blanks(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def test_the_catalogue_is_up_to_date():
    assert SPANISH.read_text(encoding="utf-8") == po_text(catalogue("es"))


def test_every_sentence_has_spanish_with_the_same_blanks():
    spanish = catalogue("es")
    sentences = {text for text, _ in english()}
    assert sentences - spanish.keys() == set()
    assert [text for text in sentences if blanks(text) != blanks(spanish[text])] == []


def test_our_reader_agrees_with_babel():
    with SPANISH.open("rb") as file:
        assert {entry.id: entry.string for entry in read_po(file) if entry.id} == catalogue("es")
