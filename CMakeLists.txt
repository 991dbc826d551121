cmake_minimum_required(VERSION 4.4)
project(PerceptronLab VERSION 3.0.0 LANGUAGES CXX
  DESCRIPTION "Teach and learn the perceptron, one exact step at a time")

# The Windows build uses Debian's MinGW, which is GCC 14.
set(required_gcc_version 16)
if(CMAKE_CROSSCOMPILING)
  set(required_gcc_version 14)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS required_gcc_version)
  message(FATAL_ERROR "Perceptron Lab needs GCC ${required_gcc_version} or later, and this is GCC "
    "${CMAKE_CXX_COMPILER_VERSION}. docs/installing.md says how to get it.")
endif()

option(PERCEPTRON_WITH_QT "Build the program; off builds only the core library" ON)
option(PERCEPTRON_TESTS "Build the tests" OFF)
option(PERCEPTRON_FUZZERS "Build the libFuzzer targets (needs Clang)" OFF)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF) # There are none, and a source that is scanned is left out of its batch.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
include(GNUInstallDirs)
include(cmake/Compiling.cmake)
include(cmake/PerceptronDependencies.cmake)

add_subdirectory(core)

if(PERCEPTRON_WITH_QT)
  find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets PrintSupport Svg LinguistTools)
  include(cmake/QCustomPlot.cmake)
  add_subdirectory(ui)
  add_subdirectory(app)
  include(cmake/Packaging.cmake)
endif()

if(PERCEPTRON_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
