#include "ui/render/primitives/style.h"

#include <QCoreApplication>
#include <QDir>
#include <QFontDatabase>

#include "core/data/limits.h"

namespace perceptron::ui {
namespace {

/// Registers the bundled fonts once and returns the family that is embedded in the executable: see
/// scripts/fonts.py. On Windows the other fonts are installed next to the executable.
QString loadBundledFontFamily() {
  static const QString family = [] {
    for (const QString& directory : {QString(":"), QCoreApplication::applicationDirPath()}) {
      for (const QFileInfo& file : QDir(directory + "/fonts").entryInfoList({"*.otf", "*.ttf"}))
        QFontDatabase::addApplicationFont(file.filePath());
    }
    return "Lab Sans";
  }();
  return family;
}

/// The Chinese families are named, because the fallback font would draw Japanese glyph shapes.
QStringList listFallbackFamilies() {
#if defined(Q_OS_WIN)
  return {"Noto Sans CJK SC", "Noto Sans Math", "Noto Sans Symbols2", "Microsoft YaHei UI"};
#elif defined(Q_OS_MACOS)
  return {"PingFang SC"};
#else
  return {"Noto Sans CJK SC"};
#endif
}

QFont createFont(const QStringList& families, double pixelSize, QFont::StyleHint fallback) {
  QFont font;
  font.setFamilies(families);
  font.setStyleHint(fallback);
  font.setPixelSize(std::max(1, qRound(pixelSize)));
  // Without horizontal hinting, text widths are equal at every export size.
  font.setHintingPreference(QFont::PreferVerticalHinting);
  return font;
}

}  // namespace

const Colours& getThemeColours(Theme theme) {
  // clang-format off
  static const Colours light
      {0xF3F4F6U, 0xFFFFFFU, 0xDDE1E7U, 0xDDE2E9U, 0x9AA3B2U,
       0x1D232FU, 0x586174U, 0x763BB8U, 0x00794FU, 0xB3261EU,
       0x0072B2U, 0xD55E00U, 0xEAF3FAU, 0xFDF2EAU,
       0x00875AU, 0x8A6D00U, 0xB8447FU, {0x00875AU, 0xB8447FU}};
  static const Colours dark
      {0x12151BU, 0x1C212BU, 0x343C4BU, 0x323B4AU, 0x6C778CU,
       0xEEF1F6U, 0xA9B2C3U, 0xC39BFFU, 0x4FD6A0U, 0xFF8F85U,
       0x56B4E9U, 0xF58B3CU, 0x1B2C3DU, 0x32271FU,
       0x4FD6A0U, 0xF0D442U, 0xF08FC2U, {0x4FD6A0U, 0xF08FC2U}};
  static const Colours contrast
      {0xFFFFFFU, 0xFFFFFFU, Qt::black, 0xB4B9C2U, 0x30343BU,
       Qt::black, 0x1A1A1AU, 0x5A00B0U, 0x005A36U, 0xA00000U,
       0x005A94U, 0xB84A00U, 0xD3E8F8U, 0xFDE3CEU,
       0x00683FU, 0x6B5400U, 0x9C1560U, {0x00683FU, 0x9C1560U}};
  static const Colours grey
      {0xFFFFFFU, 0xFFFFFFU, 0xBBBBBBU, 0xD6D6D6U, 0x888888U,
       Qt::black, 0x444444U, 0x333333U, Qt::black, Qt::black,
       0x111111U, 0x777777U, 0xEAEAEAU, 0xFFFFFFU,
       0x777777U, 0x555555U, 0x333333U, {0x666666U, 0x999999U}};
  // clang-format on
  switch (theme) {
    case Theme::Light: break;
    case Theme::Dark: return dark;
    case Theme::HighContrast: return contrast;
    case Theme::Grey: return grey;
  }
  return light;
}

QColor getClassColour(int y, const Appearance& appearance) {
  // M. Petroff's ten-colour sequence ("Accessible Color Sequences for Data Visualization", 2021), which
  // remains distinguishable under the common kinds of colour blindness.
  static constexpr std::array<QRgb, limits::maxStyledClasses> palette{
      0x3F90DA, 0xFFA90E, 0xBD1F01, 0x94A4A2, 0x832DB6, 0xA96B59, 0xE76300, 0xB9AC70, 0x717581, 0x92DADD};
  const Colours& colours = getThemeColours(appearance.theme);
  const std::size_t classCount = appearance.symbols.classCount();
  if (classCount == 0) return colours.getLabelColour(y);
  if (classCount > palette.size()) return colours.muted;
  const QColor baseColour = palette.at(static_cast<std::size_t>(y));
  switch (appearance.theme) {
    case Theme::Light: break;
    case Theme::Dark: return mixColours(baseColour, Qt::white, 0.15);
    case Theme::HighContrast: return mixColours(baseColour, Qt::black, 0.15);
    case Theme::Grey: return QColor::fromHsv(0, 0, 20 + 60 * (y % 3));
  }
  return baseColour;
}

QColor getRegionColour(int y, const Appearance& appearance) {
  return mixColours(getThemeColours(appearance.theme).card, getClassColour(y, appearance),
                    appearance.theme == Theme::Dark ? 0.16 : 0.13);
}

QColor applyOpacity(QColor colour, double opacity) {
  colour.setAlphaF(static_cast<float>(std::clamp(opacity, 0.0, 1.0)));
  return colour;
}

QColor mixColours(const QColor& a, const QColor& b, double t) {
  const auto mix = [t](int from, int to) { return qRound(from + std::clamp(t, 0.0, 1.0) * (to - from)); };
  return {mix(a.red(), b.red()), mix(a.green(), b.green()), mix(a.blue(), b.blue())};
}

QFont createTextFont(const Appearance& appearance, double size, QFont::Weight weight) {
  static const QStringList families =
      QStringList{loadBundledFontFamily(), "Noto Sans"} + listFallbackFamilies();
  QFont font = createFont(families, size * appearance.scale, QFont::SansSerif);
  font.setWeight(weight);
  return font;
}

QFont createMathFont(const Appearance& appearance, double size) {
  static const QStringList families =
      QStringList{
#ifdef Q_OS_MACOS
          "STIX Two Text",
#endif
          "Noto Serif", loadBundledFontFamily()} +
      listFallbackFamilies();
  return createFont(families, size * appearance.scale, QFont::Serif);
}

}  // namespace perceptron::ui
