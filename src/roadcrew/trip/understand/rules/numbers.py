"""Numbers as people write them: 1,400, 1.5k, 两千五, twenty-one."""

import re
from decimal import Decimal

from text_to_num import text2num  # type: ignore[import-untyped]

from roadcrew.trip.understand.rules.sheet import words


def number(written: str) -> Decimal | None:
    """None for a run of numerals that is no number, such as 千万 in 千万别."""
    written = written.strip()
    if written in words("number_words"):
        return Decimal(words("number_words")[written])
    if re.fullmatch(r"\d{1,3}([,. ]\d{3})+", written):
        return Decimal(re.sub(r"\D", "", written))
    if re.fullmatch(r"\d+([.,]\d{1,2})?|\d{1,3}(,\d{3})+\.\d+", written):
        return Decimal(written.replace(",", "" if "." in written else "."))
    try:
        if written.isascii():
            return Decimal(text2num(re.sub("^a ", "one ", written.replace("-", " ")), "en"))
        return _chinese_number(written)
    except ValueError:
        return None


def whole(written: str) -> int | None:
    """Of a range such as 两三 or 五六, the larger."""
    value = number(written[-1] if re.fullmatch("[一二两三四五六七八九]{2}", written) else written)
    return None if value is None else int(value.to_integral_value("ROUND_CEILING"))


def _chinese_number(written: str) -> Decimal:
    import cn2an  # type: ignore[import-untyped]

    spoken = re.sub("^[一二两三四五六七八九](?=[一二两三四五六七八九][百千万])", "", written)  # 两三千
    return Decimal(str(cn2an.cn2an(spoken, "smart")))
