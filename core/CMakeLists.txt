find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(FastFloat REQUIRED)
# Header-only. CGAL's own package would change the flags of the whole project.
find_path(CGAL_INCLUDE_DIR CGAL/QP_functions.h REQUIRED)
find_path(BOOST_INCLUDE_DIR boost/version.hpp REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
# Only these are installed. They include no others, and no library but GMP.
set(public_headers
  support/message.h support/progress.h
  numeric/decimal.h numeric/interval.h numeric/vector_operations.h
  data/dataset.h data/derived_feature.h data/generators.h data/hold_out.h data/preprocessing.h data/rescaling.h
  model/classifier.h model/evaluation.h model/kernel.h model/weights.h
  training/run.h training/settings.h training/train.h
  analysis/separability.h
  reading/choice.h reading/selection.h reading/table.h
  files/model_file.h)
add_library(perceptron_core STATIC ${sources})
add_library(Perceptron::core ALIAS perceptron_core)
perceptron_configure(perceptron_core)
target_compile_features(perceptron_core INTERFACE cxx_std_20) # Its users need no more.
set_target_properties(perceptron_core PROPERTIES EXPORT_NAME core POSITION_INDEPENDENT_CODE ON)
target_sources(perceptron_core PUBLIC FILE_SET HEADERS BASE_DIRS "${PROJECT_SOURCE_DIR}" FILES ${public_headers})
target_include_directories(perceptron_core SYSTEM PRIVATE "${CGAL_INCLUDE_DIR}" "${BOOST_INCLUDE_DIR}")
target_link_libraries(perceptron_core
  PUBLIC Perceptron::gmpxx Perceptron::gmp
  PRIVATE Perceptron::mpfr Perceptron::csv Perceptron::hwy Threads::Threads
    "$<BUILD_INTERFACE:Eigen3::Eigen;FastFloat::fast_float;nlohmann_json::nlohmann_json>")
target_precompile_headers(perceptron_core PRIVATE <algorithm> <cmath> <functional> <gmpxx.h> <optional> <span> <string> <vector>)
if(NOT MSVC)
  target_compile_options(perceptron_core PRIVATE $<$<CONFIG:Release>:$<$<CXX_COMPILER_ID:GNU>:-O3>>)
endif()
# CGAL's interval arithmetic switches the rounding mode.
set_source_files_properties(analysis/convex_hull.cpp analysis/nearest_point.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
  COMPILE_OPTIONS "$<IF:$<CXX_COMPILER_ID:MSVC>,/fp:strict,-frounding-math>")
# Highway compiles each of these several times over.
set_source_files_properties(training/simd/loss_summary.cpp numeric/simd_vectors.cpp model/point_block.cpp training/simd/update_batch.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON)

install(TARGETS perceptron_core EXPORT PerceptronTargets
  ARCHIVE COMPONENT Development
  FILE_SET HEADERS DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/perceptron" COMPONENT Development)
install(EXPORT PerceptronTargets NAMESPACE Perceptron::
  DESTINATION "${CMAKE_INSTALL_LIBDIR}/cmake/Perceptron" COMPONENT Development)
include(CMakePackageConfigHelpers)
# The names that the manual and the examples show are the same in versions 2 and 3, so a request for 2.0 is served too.
write_basic_package_version_file(PerceptronConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_SOURCE_DIR}/cmake/PerceptronConfig.cmake"
  "${CMAKE_CURRENT_BINARY_DIR}/PerceptronConfigVersion.cmake"
  "${PROJECT_SOURCE_DIR}/cmake/PerceptronDependencies.cmake"
  DESTINATION "${CMAKE_INSTALL_LIBDIR}/cmake/Perceptron" COMPONENT Development)
