include("${CMAKE_CURRENT_LIST_DIR}/PerceptronDependencies.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/PerceptronTargets.cmake")
