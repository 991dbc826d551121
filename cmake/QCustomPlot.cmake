# Defines Perceptron::qcustomplot from whichever form of QCustomPlot 2.1 for Qt 6 is at hand.
set(QCUSTOMPLOT_SOURCE_DIR "" CACHE PATH "A directory with the upstream qcustomplot.h and qcustomplot.cpp")

add_library(perceptron_qcustomplot INTERFACE)
add_library(Perceptron::qcustomplot ALIAS perceptron_qcustomplot)

if(QCUSTOMPLOT_SOURCE_DIR)
  add_library(qcustomplot STATIC
    "${QCUSTOMPLOT_SOURCE_DIR}/qcustomplot.cpp" "${QCUSTOMPLOT_SOURCE_DIR}/qcustomplot.h")
  set_target_properties(qcustomplot PROPERTIES AUTOMOC ON)
  target_include_directories(qcustomplot SYSTEM PUBLIC "${QCUSTOMPLOT_SOURCE_DIR}")
  target_link_libraries(qcustomplot PUBLIC Qt6::Widgets Qt6::PrintSupport)
  target_link_libraries(perceptron_qcustomplot INTERFACE qcustomplot)
  return()
endif()

find_package(QCustomPlotQt6 CONFIG QUIET) # Debian. Plain "QCustomPlot" is its Qt 5 build.
if(QCustomPlotQt6_FOUND)
  target_link_libraries(perceptron_qcustomplot INTERFACE QCustomPlotQt6::QCustomPlotQt6)
  return()
endif()

find_package(unofficial-qcustomplot CONFIG QUIET) # vcpkg
if(unofficial-qcustomplot_FOUND)
  target_link_libraries(perceptron_qcustomplot INTERFACE unofficial::qcustomplot::qcustomplot)
  return()
endif()

find_package(PkgConfig QUIET)
if(PkgConfig_FOUND)
  pkg_check_modules(QCUSTOMPLOT QUIET IMPORTED_TARGET qcustomplot-qt6) # Fedora
endif()
if(NOT QCUSTOMPLOT_FOUND)
  message(FATAL_ERROR "QCustomPlot for Qt 6 was not found. Install it, or pass "
    "-DQCUSTOMPLOT_SOURCE_DIR=<folder with qcustomplot.h and qcustomplot.cpp>.")
endif()
target_link_libraries(perceptron_qcustomplot INTERFACE PkgConfig::QCUSTOMPLOT)
