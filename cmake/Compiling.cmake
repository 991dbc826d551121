# Groups a target's sources into unity batches of whole directories. CMake's own batches differ between its versions and shift
# when a file is added, so two private names could clash in one build and not in another.
function(perceptron_group_sources target)
  # In alphabetical order, each of these directories starts a batch. Larger batches parse the library headers less often.
  set(batch_starts model trace application/grading application/jobs render/figures window/menus options core/training ui/window)
  set(batch first)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  list(SORT sources)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source OUTPUT_VARIABLE path)
    cmake_path(RELATIVE_PATH path BASE_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
    cmake_path(GET path PARENT_PATH directory)
    string(REGEX MATCH "^[^/]*(/[^/]*)?" directory "${directory}")
    if(directory IN_LIST batch_starts)
      string(MAKE_C_IDENTIFIER "${directory}" batch)
    endif()
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${batch})
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
endfunction()

# The project's warnings and floating-point rules, for one target.
function(perceptron_configure target)
  perceptron_group_sources(${target})
  if(MSVC)
    target_compile_options(${target} PRIVATE /W4 /utf-8 /permissive- /Zc:__cplusplus /we4062)
  else()
    # Fused multiply-adds would make generated data and RBF values differ between processors.
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -ffp-contract=off)
    # Outside CI too: a switch that lacks a value of its enum is how a half-added algorithm or figure shows.
    target_compile_options(${target} PRIVATE -Werror=switch)
    # In a unity build, GCC takes each source for a header, and reports every lambda in a coroutine's frame.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
  endif()
endfunction()
