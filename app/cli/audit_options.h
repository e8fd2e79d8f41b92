#pragma once

#include "app/cli/commands.h"

#include <CLI/CLI.hpp>

namespace revprobe::cli {

void addAuditOptions(CLI::App* audit, Arguments& arguments);
void addSampleOptions(CLI::App* sample, SampleArguments& arguments);
void addRetentionOptions(CLI::App* retention, Arguments& arguments);

} // namespace revprobe::cli
