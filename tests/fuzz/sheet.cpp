#include "core/reading/table.h"
#include "ui/application/io/workbook_sheet.h"

// Fuzzes a workbook's XML directly, because a mutated zip archive almost always fails its checksums.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace perceptron;
  const QByteArray xml(data, static_cast<qsizetype>(size));
  try {
    const ui::SheetContext context{ui::readSharedStrings(xml, {}), ui::readDateStyles(xml)};
    if (ui::mayContainPoints(xml, context))
      readTable(ui::readSheetContents(xml, context, {}).csv, {}, {{}, ','});
  } catch (const Error&) {
    return 0;  // Rejecting the input is valid behaviour.
  }
  return 0;
}
