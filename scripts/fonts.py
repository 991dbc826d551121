"""Remakes resources/fonts from Debian's fonts-inter. It needs python3-fonttools.

Inter swaps glyphs by context: "1 x1" gets a multiplication sign, and brackets and minus signs beside digits
get forms that have no character, so they vanish from a PDF's text. Qt 6.4 cannot switch that off, so the
program carries Inter with no substitutions, under another name. It also gains the menu buttons' "▾", which
would otherwise come from a font of the system, and lift the words beside it.
"""

from pathlib import Path

from fontTools import subset, ttLib
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.transformPen import TransformPen

SOURCE = Path("/usr/share/fonts/opentype/inter")
TARGET = Path(__file__).resolve().parent.parent / "resources" / "fonts"
COPYRIGHT_AND_LICENCE = (0, 13, 14)


def shrink_triangle(font: ttLib.TTFont) -> None:
    """Turns "▼", which the program never shows, into "▾"."""
    name = font.getBestCmap()[ord("▼")]
    outlines = font["CFF "].cff[0]
    width, bearing = font["hmtx"][name]
    pen = T2CharStringPen(width // 2 - outlines.Private.nominalWidthX, None)
    font.getGlyphSet()[name].draw(TransformPen(pen, (0.5, 0, 0, 0.5, 0, font["OS/2"].sxHeight // 6)))
    outlines.CharStrings[name] = pen.getCharString(outlines.Private, outlines.GlobalSubrs)
    font["hmtx"][name] = width // 2, bearing // 2
    for table in font["cmap"].tables:
        table.cmap.pop(ord("▼"), None)
        table.cmap[ord("▾")] = name


def remake(weight: str) -> None:
    font = ttLib.TTFont(SOURCE / f"Inter-{weight}.otf", recalcTimestamp=False)
    options = subset.Options(layout_features=["kern", "mark", "mkmk"], name_IDs=["*"], notdef_outline=True)
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=[code for code in font.getBestCmap() if not 0xE000 <= code <= 0xF8FF])
    subsetter.subset(font)
    shrink_triangle(font)
    for record in font["name"].names:
        if record.nameID not in COPYRIGHT_AND_LICENCE:
            record.string = record.toUnicode().replace("Inter-", "LabSans-").replace("Inter", "Lab Sans")
    font["CFF "].cff.fontNames = [f"LabSans-{weight}"]
    font.save(TARGET / f"LabSans-{weight}.otf")


if __name__ == "__main__":
    for name in "Regular", "Medium", "SemiBold", "Bold":
        remake(name)
