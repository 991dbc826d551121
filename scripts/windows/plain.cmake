# A static library from a list of patterns, for those whose own build cannot simply be crossed.
cmake_minimum_required(VERSION 3.25...4.4)
project(Plain C CXX)
file(GLOB sources ${SOURCES})
add_library(${NAME} STATIC ${sources})
target_compile_definitions(${NAME} PRIVATE ${DEFINITIONS})
target_compile_features(${NAME} PRIVATE cxx_std_17)
target_include_directories(${NAME} PRIVATE ${INCLUDES})
install(TARGETS ${NAME})
