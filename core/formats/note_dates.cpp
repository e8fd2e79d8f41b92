#include "core/formats/note_dates.h"

#include <algorithm>
#include <array>
#include <map>
#include <numeric>
#include <regex>

namespace revprobe {
namespace {

struct Date {
    int year = 0; ///< 0 if it is not given.
    int month = 0;
    int day = 0;
    int minute = 0;

    bool isValid() const { return month >= 1 && month <= 12 && day >= 1 && day <= 31; }
    auto operator<=>(const Date&) const = default;
};

constexpr std::size_t searchedBytes = 200;

const std::regex& datePattern() {
    static const std::string month = "(jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|"
                                     "sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)(?![a-z])";
    static const std::string year = R"((?:\.?,?[ -]((?:19|2[01])\d\d)(?!\d))?)";
    static const std::regex pattern(R"((?:^|[^a-z\d.])((?:((?:19|2[01])\d\d)[-_./]?(\d\d)[-_./]?(\d\d))"
                                    R"(|(\d\d?)(?:st|nd|rd|th)?[ -]?)" +
                                        month + year + "|" + month + R"(\.? (\d\d?)(?:st|nd|rd|th)?(?!\d))" + year +
                                        R"(|(\d\d?)[-./](\d\d?)[-./](\d{4}|\d\d)(?!\d)))"
                                        R"((?:,?[ T](\d\d?):(\d\d))?))",
                                    std::regex::icase);
    return pattern;
}

/// The pattern's groups.
enum Part {
    Whole = 1,
    IsoYear,
    IsoMonth,
    IsoDay,
    Day,
    Month,
    Year,
    MonthFirst,
    DaySecond,
    YearThird,
    First,
    Second,
    Third,
    Hour,
    Minute
};

int monthOf(std::string name) {
    name.resize(3);
    std::ranges::transform(name, name.begin(), [](unsigned char letter) { return std::tolower(letter); });
    return static_cast<int>(std::string_view("jan feb mar apr may jun jul aug sep oct nov dec").find(name) / 4) + 1;
}

Date dateOf(const std::smatch& found, bool dayFirst) {
    const auto number = [&](Part part) { return found[part].matched ? std::stoi(found[part]) : 0; };
    const int minute = 60 * number(Hour) + number(Minute);
    if (found[IsoYear].matched) {
        return {number(IsoYear), number(IsoMonth), number(IsoDay), minute};
    }
    if (found[Day].matched) {
        return {number(Year), monthOf(found[Month]), number(Day), minute};
    }
    if (found[MonthFirst].matched) {
        return {number(YearThird), monthOf(found[MonthFirst]), number(DaySecond), minute};
    }
    const int year = number(Third) + (number(Third) < 100 ? 2000 : 0);
    return {year, number(dayFirst ? Second : First), number(dayFirst ? First : Second), minute};
}

/// Without years, a stay starts after the longest gap between its dates, so that January follows December.
void startAfterLongestGap(std::vector<std::size_t>& order, const std::vector<Date>& dates) {
    constexpr int yearDays = 12 * 31;
    const auto dayOf = [&](std::size_t place) { return 31 * dates[order[place]].month + dates[order[place]].day; };
    std::size_t first = 0;
    int longest = dayOf(0) + yearDays - dayOf(order.size() - 1);
    for (std::size_t place = 1; place < order.size(); ++place) {
        if (const int gap = dayOf(place) - dayOf(place - 1); gap > longest) {
            longest = gap;
            first = place;
        }
    }
    std::ranges::rotate(order, order.begin() + static_cast<std::ptrdiff_t>(first));
}

std::optional<std::vector<std::size_t>> orderOf(std::span<const std::string> written, bool dayFirst) {
    std::vector<Date> dates;
    for (const std::string& each : written) {
        const std::string start = each.substr(0, searchedBytes);
        std::smatch found;
        if (!std::regex_search(start, found, datePattern()) || !dates.emplace_back(dateOf(found, dayFirst)).isValid()) {
            return std::nullopt;
        }
    }
    const bool lacksYear = std::ranges::count(dates, 0, &Date::year) > 0;
    for (Date& date : dates) {
        date.year = lacksYear ? 0 : date.year;
    }
    std::vector<std::size_t> order(dates.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t place) { return dates[place]; });
    if (lacksYear) {
        startAfterLongestGap(order, dates);
    }
    return order;
}

/// With the day first, and with the month first.
std::array<std::string, 2> readMonths(const std::string& written) {
    static const std::regex iso(R"(\d{4}-(0[1-9]|1[0-2])(?=-|$))");
    std::smatch found;
    if (std::regex_search(written, found, iso, std::regex_constants::match_continuous)) {
        return {found.str(), found.str()};
    }
    std::array<std::string, 2> months;
    const std::string start = written.substr(0, searchedBytes);
    if (std::regex_search(start, found, datePattern())) {
        for (const bool dayFirst : {true, false}) {
            if (const Date date = dateOf(found, dayFirst); date.isValid() && date.year > 0) {
                months[dayFirst ? 0 : 1] =
                    std::to_string(date.year) + (date.month < 10 ? "-0" : "-") + std::to_string(date.month);
            }
        }
    }
    return months;
}

} // namespace

std::string findDate(std::string_view text) {
    static const std::regex birth(R"((d\.?o\.?b|birth|born)\W*(date|on)?\W*$)", std::regex::icase);
    const std::string start(text.substr(0, searchedBytes));
    for (std::sregex_iterator found(start.begin(), start.end(), datePattern()), end; found != end; ++found) {
        const bool valid = dateOf(*found, true).isValid() || dateOf(*found, false).isValid();
        if (valid && !std::regex_search(found->prefix().str(), birth)) {
            return (*found)[Whole];
        }
    }
    return {};
}

std::optional<std::vector<std::size_t>> orderOfDates(std::span<const std::string> dates) {
    const auto dayFirst = orderOf(dates, true);
    const auto monthFirst = orderOf(dates, false);
    if (dayFirst && monthFirst && dayFirst != monthFirst) {
        return std::nullopt;
    }
    return dayFirst ? dayFirst : monthFirst;
}

std::vector<std::string> monthsOfDates(std::span<const std::string> dates) {
    std::map<std::string_view, std::array<std::string, 2>> readings;
    std::array<bool, 2> needed{};
    for (const std::string& date : dates) {
        if (const auto [read, isNew] = readings.try_emplace(date); isNew) {
            const auto& [dayFirst, monthFirst] = read->second = readMonths(date);
            needed[0] = needed[0] || (!dayFirst.empty() && monthFirst.empty());
            needed[1] = needed[1] || (dayFirst.empty() && !monthFirst.empty());
        }
    }
    std::vector<std::string> months;
    for (const std::string& date : dates) {
        const auto& [dayFirst, monthFirst] = readings.at(date);
        if (dayFirst.empty() || monthFirst.empty() || dayFirst == monthFirst) {
            months.push_back(std::max(dayFirst, monthFirst));
        } else if (needed[0] != needed[1]) {
            months.push_back(needed[0] ? dayFirst : monthFirst);
        } else {
            months.emplace_back();
        }
    }
    return months;
}

} // namespace revprobe
