#include <qcustomplot.h>

#include <QTest>

/// The baseline of the start-up benchmark: shows an empty QCustomPlot window and exits after its first frame.
int main(int argc, char** argv) {
  const QApplication application(argc, argv);
  QCustomPlot plot;
  plot.resize(1280, 720);
  plot.show();
  const bool isExposed = QTest::qWaitForWindowExposed(&plot);
  for (int iteration = 0; iteration < 2; ++iteration) QCoreApplication::processEvents();
  std::_Exit(isExposed ? 0 : 1);
}
