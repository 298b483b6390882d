"""Whether any English is left in an output, by the words that it shares with the English one."""

import re

LANGUAGES = ("de", "es", "fr")

_NAMES = "acrobat reader chrome safari firefox sheetgen ana ben cy di eli fay gus hal ivy"
# What each language spells as English does.
_SHARED = {
    "de": "in an so name joker wild maximum hand rest jan apr",
    "es": "no total rummy mar",
    "fr": "on date table place total score scores points joker jokers page",
}


def english_in(text, english, language):
    def words(whole):
        return set(re.findall(r"[^\W\d_]{2,}", whole.casefold()))

    assert len(words(text)) > 5
    return words(text) & words(english) - {*_NAMES.split(), *_SHARED[language].split()}
