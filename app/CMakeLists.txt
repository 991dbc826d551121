find_package(CLI11 2.1 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(perceptron-lab ${sources})
perceptron_configure(perceptron-lab)
target_link_libraries(perceptron-lab PRIVATE perceptron_window CLI11::CLI11)
target_compile_definitions(perceptron-lab PRIVATE PERCEPTRON_VERSION="${PROJECT_VERSION}")
target_precompile_headers(perceptron-lab PRIVATE <QtCore> <gmpxx.h> <variant>)

install(TARGETS perceptron-lab RUNTIME COMPONENT Program)
