import re

import pytest
from babel.messages.pofile import read_po

from tests.ui.text.test_language import forms
from toros_qt.ui.system.catalogues import LOCALE

RETIRED = {
    "id": r"(the|a|your|its|one|'s) secret(?! code)|secrets|challenge codes?|(its|another) place"
    r"|(?<!{)places|clues?|last try|scores?|verdicts?",
    "string": r"(el|del|un|tu|su) secreto|códigos? del? reto|sitios?|lugar(es)?|puls[ae]r?"
    r"|presionar?|intro|limpiar|de media|ordenador|computadora|lograste|fallos?|encuentros?",
}


@pytest.mark.parametrize("side", RETIRED, ids=["en", "es"])
def test_each_thing_has_one_word(side):
    with (LOCALE / "es" / "LC_MESSAGES" / "toros.po").open("rb") as file:
        texts = [text for each in read_po(file) if each.id for text in forms(getattr(each, side))]
    retired = re.compile(rf"\b({RETIRED[side]})\b", re.IGNORECASE)
    assert texts
    assert [text for text in texts if retired.search(text)] == []
