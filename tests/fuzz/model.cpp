#include "core/files/model_file.h"
#include "core/reading/selection.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace perceptron;
  try {
    const Model model = decodeModel({data, size});
    const std::size_t featureCount = model.recipe.names.features.size();
    model.predict({featureCount, std::vector<double>(featureCount, 0.5), {1}});
    for (const char* text : {"a,b,y\n1,2,1\n", "1 2 3 1\n", "1 2\n", "1 1:1 2:2\n"}) {
      const Table table = readTable(text);
      select(table, match(table, model.recipe));
    }
  } catch (const Error&) {
    return 0;  // Rejecting the input is valid behaviour.
  }
  return 0;
}
