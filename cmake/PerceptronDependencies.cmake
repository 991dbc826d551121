# Imported targets for the libraries of the core that not every system ships a CMake package for. Installed with our own package.
foreach(entry IN ITEMS "gmp;gmp.h" "gmpxx;gmpxx.h" "mpfr;mpfr.h" "csv;csv.h" "hwy;hwy/highway.h")
  list(GET entry 0 name)
  list(GET entry 1 header)
  if(NOT TARGET Perceptron::${name})
    find_path(PERCEPTRON_${name}_INCLUDE_DIR ${header} REQUIRED)
    find_library(PERCEPTRON_${name}_LIBRARY ${name} REQUIRED)
    add_library(Perceptron::${name} UNKNOWN IMPORTED)
    set_target_properties(Perceptron::${name} PROPERTIES
      IMPORTED_LOCATION "${PERCEPTRON_${name}_LIBRARY}"
      INTERFACE_INCLUDE_DIRECTORIES "${PERCEPTRON_${name}_INCLUDE_DIR}")
  endif()
endforeach()
find_package(Threads REQUIRED)
