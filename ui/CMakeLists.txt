# Three libraries, each linking only what it needs, so that the linker holds the direction window → render → application.
find_package(GIF REQUIRED)
find_package(LibArchive REQUIRED)
find_package(nlohmann_json REQUIRED)
set(resources "${PROJECT_SOURCE_DIR}/resources")

# perceptron_ui_library(DIRECTORY QT_HEADER): the library perceptron_DIRECTORY, with that header precompiled.
function(perceptron_ui_library directory qt_header)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${directory}/*.cpp ${directory}/*.h)
  add_library(perceptron_${directory} STATIC ${sources})
  perceptron_configure(perceptron_${directory})
  set_target_properties(perceptron_${directory} PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
  target_precompile_headers(perceptron_${directory} PRIVATE ${qt_header} <gmpxx.h> <random> <span> <variant>)
endfunction()

perceptron_ui_library(application <QtCore>)
target_link_libraries(perceptron_application
  PUBLIC Perceptron::core Qt6::Core
  PRIVATE LibArchive::LibArchive nlohmann_json::nlohmann_json)
file(GLOB chapters CONFIGURE_DEPENDS "${resources}/course/*.perceptron")
qt_add_resources(perceptron_application course PREFIX / BASE "${resources}" FILES ${chapters})
set(catalogue "${CMAKE_CURRENT_BINARY_DIR}/perceptron-lab_zh_CN.qm")
add_custom_command(OUTPUT "${catalogue}"
  COMMAND Qt6::lrelease -silent "${resources}/translations/perceptron-lab_zh_CN.ts" -qm "${catalogue}"
  DEPENDS "${resources}/translations/perceptron-lab_zh_CN.ts" VERBATIM)
qt_add_resources(perceptron_application translations PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES "${catalogue}")

perceptron_ui_library(render <QtGui>)
target_link_libraries(perceptron_render PUBLIC perceptron_application Qt6::Gui PRIVATE Qt6::Svg Perceptron::qcustomplot GIF::GIF nlohmann_json::nlohmann_json)
file(GLOB fonts CONFIGURE_DEPENDS "${resources}/fonts/*.otf")
qt_add_resources(perceptron_render fonts PREFIX / BASE "${resources}" FILES ${fonts})
qt_add_resources(perceptron_render web PREFIX / BASE "${resources}" FILES "${resources}/web/lecture.html")

perceptron_ui_library(window <QtWidgets>)
target_link_libraries(perceptron_window PUBLIC perceptron_render Qt6::Widgets PRIVATE Perceptron::qcustomplot)
qt_add_resources(perceptron_window icons PREFIX / BASE "${resources}" FILES "${resources}/icons/perceptron-lab.svg")
