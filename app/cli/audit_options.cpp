#include "app/cli/audit_options.h"

namespace revprobe::cli {

void addAuditOptions(CLI::App* audit, Arguments& arguments) {
    CLI::Option* by = audit->add_option("--by", arguments.byKeys, "A key of the pairs, or month; may be repeated")
                          ->allow_extra_args(false);
    audit->add_option("--compare", arguments.compared, "Two values of that key, paired on the sources that both have")
        ->expected(2)
        ->needs(by);
    audit->add_option("-o,--output", arguments.output, "Write a .pdf or .html page, or a .csv");
}

void addSampleOptions(CLI::App* sample, SampleArguments& arguments) {
    constexpr int most = 1'000'000;
    CLI::Option* size =
        sample->add_option("--size", arguments.size, "How many letters to draw")->check(CLI::Range(2, most));
    sample->add_option("--precision", arguments.precision, "Or draw enough for so many errors a letter either way")
        ->check(CLI::Range(0.001, 100.0))
        ->excludes(size)
        ->capture_default_str();
    sample->add_flag("--by-risk", arguments.byRisk, "Draw more often where the detector expects errors");
    sample->add_option("--seed", arguments.seed, "To draw the same again [a random one]");
    CLI::Option* plan = sample->add_flag("--plan", arguments.planOnly, "Only say how many letters it takes");
    CLI::Option* rounds = sample
                              ->add_option("--simulate", arguments.rounds,
                                           "Draw so many times from the labelled letters, and test the intervals")
                              ->check(CLI::Range(1, most))
                              ->needs(size)
                              ->excludes(plan);
    sample->add_flag("--discard", arguments.discard, "Forget the last sample; its reviews stay")
        ->excludes(size, plan, rounds);
}

void addRetentionOptions(CLI::App* retention, Arguments& arguments) {
    retention->add_option("--days", arguments.retentionDays, "Delete each pair so long after its import; 0 for never")
        ->check(CLI::Range(0, Retention::mostDays));
    retention
        ->add_option("--keep-key", arguments.keptKeys,
                     "A key that stays with the counts, in place of the usual ones; may be repeated")
        ->allow_extra_args(false);
}

} // namespace revprobe::cli
