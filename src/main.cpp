#include "cli/run.hpp"

int main(int argc, char** argv) { return kiai::cli::run(argc, argv); }
