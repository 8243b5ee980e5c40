"""Spells any text in the ASCII that the font has."""

from __future__ import annotations

ON_DEMAND = True

# The plain letter for each character from U+00C0 to U+024F, and from U+1E00 to U+1EFF (mostly Vietnamese).
_LATIN = (
    "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYTsaaaaaaaceeeeiiiidnooooo/ouuuuyty"
    "AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIiIiJjKkkLlLlLlL"
    "lLlNnNnNnnNnOoOoOoOoRrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs"
    "bBBb??OCcDDDd?EAEFfG???IKkl?MNnOOo??Pp?????tTtTUu?VYyZz?????????"
    "?????????????AaIiOoUuUuUuUuUueAaAa??GgGgKkOoOo??j???Gg??NnAa??Oo"
    "AaAaEeEeIiIiOoOoRrRrUuUuSsTt??HhNd??ZzAaEeOoOoOoOoYylntj??ACcLTs"
    "z??B?VEeJj?qRrYy"
)
_MORE_LATIN = (
    "AaBbBbBbCcDdDdDdDdDdEeEeEeEeEeFfGgHhHhHhHhHhIiIiKkKkKkLlLlLlLlMm"
    "MmMmNnNnNnNnOoOoOoOoPpPpRrRrRrRrSsSsSsSsSsTtTtTtTtUuUuUuUuUuVvVv"
    "WwWwWwWwWwXxXxYyZzZzZzhtwya?????AaAaAaAaAaAaAaAaAaAaAaAaEeEeEeEe"
    "EeEeEeEeIiIiOoOoOoOoOoOoOoOoOoOoOoOoUuUuUuUuUuUuUuYyYyYyYy????Yy"
)
# Each letter, small and capital, and then its spelling. This table is asked first.
_SPELLINGS = (
    " ßẞss æÆae œŒoe ĳĲij þÞth əƏa ɛƐe ɔƆo ɓƁb ɗƊd ʻʼ' ‘’' “”\" ‐‑- –—- ·・. "
    "аАa бБb вВv гГg дДd еЕe ёЁyo жЖzh зЗz иИi йЙy кКk лЛl мМm нНn оОo пПp рРr сСs тТt уУu фФf хХkh "
    "цЦts чЧch шШsh щЩshch ъЪ ыЫy ьЬ эЭe юЮyu яЯya єЄye іІi їЇyi ґҐg ўЎu ђЂdj јЈj љЉlj њЊnj ћЋc џЏdz "
    "ѓЃgj ќЌkj ѕЅdz ѐЀe ѝЍi әӘa ғҒgh қҚq ңҢng өӨo ұҰu үҮu һҺh "
    "αΑa άΆa βΒv γΓg δΔd εΕe έΈe ζΖz ηΗi ήΉi θΘth ιΙi ίΊi ϊΪi ΐΐi κΚk λΛl μΜm νΝn ξΞx οΟo όΌo πΠp "
    "ρΡr σΣs ςςs τΤt υΥy ύΎy ϋΫy ΰΰy φΦf χΧch ψΨps ωΩo ώΏo "
)


def to_ascii(text: str, symbol: str = "?") -> str:
    """A letter that cannot be spelt becomes "?", and an emoji or the like becomes `symbol`."""
    plain = ""
    for at, char in enumerate(text):
        code = ord(char)
        if 32 <= code < 127:
            plain += char
        elif char in "υύΥΎ" and plain[-1:].lower() in ("a", "e", "o"):  # as in Pavlos and Loukas
            letter = "u" if plain[-1] in "oO" else "v"
            plain += letter if char in "υύ" else letter.upper()
        elif text[at : at + 2] == "γγ":
            plain += "n"
        elif (found := _SPELLINGS.find(" " + char)) >= 0:
            plain += _spelling(found + 3)
        elif (found := _SPELLINGS.find(char)) >= 0:  # a capital: Zh in Zhanna, but ZH in ZHANNA
            spelling = _spelling(found + 1)
            after = text[at + 1 : at + 2]
            shouting = plain[-1:].isupper() or after.isupper() or _is_capital(after)
            plain += spelling.upper() if shouting else spelling[:1].upper() + spelling[1:]
        else:
            plain += _other(code, symbol)
    return plain


def _is_capital(char: str) -> bool:
    """CircuitPython's own `isupper` knows only ASCII."""
    return char > "~" and char in _SPELLINGS and " " + char not in _SPELLINGS


def _spelling(start: int) -> str:
    return _SPELLINGS[start : _SPELLINGS.find(" ", start)]


def _other(code: int, symbol: str) -> str:
    if 0xC0 <= code < 0x250:
        return _LATIN[code - 0xC0]
    if 0x1E00 <= code < 0x1F00:
        return _MORE_LATIN[code - 0x1E00]
    if 0xFF01 <= code < 0xFF5F:  # full-width ASCII
        return chr(code - 0xFEE0)
    if code <= 0xA0 or 0x2000 <= code <= 0x200A or code in (0x202F, 0x3000):
        return " "
    if 0x300 <= code < 0x370 or 0x200B <= code < 0x2010 or 0xFE00 <= code < 0xFE10 or code in (0xAD, 0xFEFF):
        return ""  # an accent saved apart from its letter, or something invisible
    return symbol if code < 0xC0 or 0x2010 <= code < 0x2C00 or 0x1F000 <= code < 0x20000 else "?"
