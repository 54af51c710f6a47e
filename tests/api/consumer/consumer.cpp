// consumer trace|check|update SCENARIO [PLUGIN] prints the trace, the report or the error.

#include <carrysim/carrysim.hpp>
#include <cstdio>

int main(int argc, char** argv) {
  const std::vector<std::string> words(argv, argv + argc);
  try {
    carrysim::Harness harness;
    if (words.size() > 3) harness.load_plugin(words[3]);
    const carrysim::Scenario scenario = harness.load(words[2]);
    const carrysim::Result result = words[1] == "update" ? scenario.update() : scenario.check();
    std::fputs((words[1] == "trace" ? result.trace() : result.report()).c_str(), stdout);
  } catch (const carrysim::Error& error) {
    std::puts(error.what());
  }
}
