# Clang 22 with the C++ library of the `c++` on the PATH. By default Clang takes the distribution's, which may be too old.
execute_process(COMMAND c++ -print-libgcc-file-name
  OUTPUT_VARIABLE libgcc OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
cmake_path(GET libgcc PARENT_PATH gcc_directory)
cmake_path(NORMAL_PATH gcc_directory)
set(CMAKE_CXX_COMPILER clang++-22 "--gcc-install-dir=${gcc_directory}")

# Programs load that library, not the distribution's.
execute_process(COMMAND c++ -print-file-name=libstdc++.so.6
  OUTPUT_VARIABLE libstdcxx OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
file(REAL_PATH "${libstdcxx}" libstdcxx)
cmake_path(GET libstdcxx PARENT_PATH CMAKE_BUILD_RPATH)

# Clang would take the linker beside that GCC. The one from conda-forge does not find the libraries that Debian's Qt depends on.
find_program(system_linker ld REQUIRED)
add_link_options("--ld-path=${system_linker}")
