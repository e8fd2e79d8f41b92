#include "app/cli/commands.h"

int main(int argc, char** argv) {
    return revprobe::cli::run(argc, argv);
}
