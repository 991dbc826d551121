"""usage: chinese_font.py COLLECTION TARGET

Cuts the simplified Chinese face of a Noto CJK collection down to GB 2312 and the usual punctuation.
Windows' own fonts supply the rarer characters.
"""

import sys

from fontTools import subset, ttLib

PUNCTUATION = [*range(0x2010, 0x2030), *range(0x3000, 0x3020), *range(0xFF01, 0xFF60)]


def is_common(code: int) -> bool:
    return bool(chr(code).encode("gb2312", errors="ignore"))


def cut(collection: str, target: str) -> None:
    font = next(
        face for face in ttLib.TTCollection(collection) if face["name"].getDebugName(1) == "Noto Sans CJK SC"
    )
    subsetter = subset.Subsetter(subset.Options(layout_features=[], name_IDs=["*"], notdef_outline=True))
    subsetter.populate(unicodes=[*filter(is_common, font.getBestCmap()), *PUNCTUATION])
    subsetter.subset(font)
    font.save(target)


if __name__ == "__main__":
    cut(*sys.argv[1:])
