#include "app/cli/shell_help.h"

#include <CLI/CLI.hpp>

#include <sstream>

namespace revprobe::cli {
namespace {

std::string forRoff(std::string_view text) {
    std::string escaped = "\\&";
    for (const char letter : text) {
        escaped += letter == '-' ? "\\-" : letter == '\\' ? "\\e" : std::string(1, letter);
    }
    return escaped + '\n';
}

/// Separated by spaces. Empty unless the option takes one of a few words.
std::string choicesOf(const CLI::Option& option) {
    const std::string type = option.get_type_name();
    const std::size_t open = type.find('{');
    std::string words = open == std::string::npos ? "" : type.substr(open + 1, type.find('}') - open - 1);
    std::ranges::replace(words, ',', ' ');
    return words;
}

std::string flagsOf(const CLI::App& command) {
    std::string flags;
    for (const CLI::Option* option : command.get_options()) {
        for (const std::string& name : option->get_lnames()) {
            flags += " --" + name;
        }
    }
    return flags;
}

} // namespace

std::string manualPage(const CLI::App& app) {
    std::ostringstream page;
    page << ".TH REVPROBE 1 \"\" \"RevProbe " REVPROBE_VERSION "\"\n.SH NAME\n"
            "revprobe, revprobe\\-cli \\- find the words of a clinical summary that its source does not support\n"
            ".SH SYNOPSIS\n.B revprobe\n[\\-\\-offline] [PROJECT | PAIRS_FILE]\n.br\n.B revprobe\\-cli\nCOMMAND "
            "[OPTIONS]\n"
            ".SH DESCRIPTION\n.B revprobe\nis the desktop app, and\n.B revprobe\\-cli\nits command line. Results go to "
            "standard output, and progress and warnings to standard error. Every command takes \\-\\-help, and "
            "\\-\\-offline, which forbids downloads. Defaults stand in brackets.\n.SH COMMANDS\n";
    for (const CLI::App* command : app.get_subcommands({})) {
        page << ".SS " << forRoff(command->get_name()) << forRoff(command->get_description());
        for (const CLI::Option* option : command->get_options()) {
            if (option->check_lname("help") || option->check_lname("offline")) {
                continue;
            }
            const std::string choices = choicesOf(*option);
            const bool takesValue = option->nonpositional() && option->get_expected_min() > 0;
            page << ".TP\n.B " << forRoff(option->get_name() + (takesValue ? " VALUE" : ""))
                 << forRoff(option->get_description())
                 << (choices.empty() ? "" : ".br\n" + forRoff("One of: " + choices));
        }
    }
    page << ".SH EXIT STATUS\n0 when done, 1 on failure, 2 for wrong usage.\n"
            ".SH SEE ALSO\nThe manual, in share/doc/RevProbe beside this page.\n";
    return page.str();
}

std::string bashCompletion(const CLI::App& app) {
    std::string commands;
    std::ostringstream values;
    std::ostringstream flags;
    for (const CLI::App* command : app.get_subcommands({})) {
        commands += " " + command->get_name();
        flags << "    " << command->get_name() << "' '*' -'*) words='" << flagsOf(*command) << "' ;;\n";
        for (const CLI::Option* option : command->get_options()) {
            if (const std::string choices = choicesOf(*option); !choices.empty()) {
                values << "    '" << command->get_name() << ' ' << option->get_name() << " '*) words='" << choices
                       << "' ;;\n";
            }
        }
    }
    return "_revprobe_cli() {\n    local words=\n    case \"${COMP_WORDS[1]} $3 $2\" in\n" + values.str() +
           flags.str() + "    esac\n    ((COMP_CWORD > 1)) || words='" + commands + flagsOf(app) +
           "'\n    COMPREPLY=($(compgen -W \"$words\" -- \"$2\"))\n}\ncomplete -o default -F _revprobe_cli "
           "revprobe-cli\n";
}

} // namespace revprobe::cli
