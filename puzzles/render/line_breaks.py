"""What a line must not break inside."""

import re

# A short list, or an amount that a break after its sign would turn from a loss into a gain.
_KEPT_WHOLE = re.compile(r"\([-−\d, ]{1,26}\)|[−+]\$[\d,.]*\d")


def kept_whole(html: str) -> str:
    return _KEPT_WHOLE.sub(r'<span class="fv-unbroken">\g<0></span>', html)
