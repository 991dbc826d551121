# MinGW-w64, with the libraries that scripts/windows/libraries builds.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
set(CMAKE_FIND_ROOT_PATH /opt/windows /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
# Under C++23, MinGW 14 defines the == of type_info both inline and in its static library.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static -Wl,--gc-sections,--allow-multiple-definition")
# GCC does not align the stack for AVX on Windows, so the assembler must make no move that needs it.
set(CMAKE_CXX_FLAGS_INIT "-DU_STATIC_IMPLEMENTATION -DLIBARCHIVE_STATIC -Wa,-mbig-obj,-muse-unaligned-vector-move")
set(QT_HOST_PATH /usr CACHE PATH "")
set(QT_HOST_PATH_CMAKE_DIR /usr/lib/x86_64-linux-gnu/cmake CACHE PATH "")
set(QT_SKIP_AUTO_PLUGIN_INCLUSION OFF) # Debian's Qt would link no plugins, and a static one cannot load them.
