#pragma once

#include "core/document/document.h"
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

namespace revprobe {

struct Blob {
    std::string_view bytes;

    template <typename Values>
    static Blob of(const Values& values) {
        return {{reinterpret_cast<const char*>(values.data()), values.size() * sizeof(values[0])}};
    }
};

class Database;

/// Stored data contradicts itself.
class DamagedProject : public Error {
public:
    explicit DamagedProject(const std::filesystem::path& project)
        : Error("%1: the project is damaged. Restore it from a backup.", project) {}
};

/// A prepared statement with its values bound. Values are never spliced into SQL.
class Statement {
public:
    Statement(const Database& database, const char* sql);

    void bind(int index, std::int64_t value);
    void bind(int index, std::string_view value);
    void bind(int index, Blob value);
    void bind(int index, double value);
    void bind(int index, int value) { bind(index, std::int64_t{value}); }

    /// What is left unbound is NULL.
    template <typename T>
    void bind(int index, const std::optional<T>& value) {
        if (value) {
            bind(index, *value);
        }
    }

    /// Steps to the next row; false after the last.
    bool next();

    Key key(int column) const;
    int integer(int column) const { return static_cast<int>(key(column)); }
    double real(int column) const;
    std::optional<Key> optionalKey(int column) const;
    /// Valid until the next step.
    std::string_view bytes(int column) const;
    std::string text(int column) const { return std::string(bytes(column)); }

private:
    const Database& database_;
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> handle_;
};

/// The first column of every row.
std::vector<Key> keysOf(Statement rows);

/// One connection, for one thread at a time. Failures are Errors that name the file.
class Database {
public:
    struct InMemory {
        bool shared = false; ///< With the other such connections of this process.
    };
    struct WithoutLog {};

    /// A file that cannot be written is opened for reading, and nothing is made beside it.
    Database(std::filesystem::path file, bool create);
    /// Reads the file alone, whatever its write-ahead log holds.
    Database(WithoutLog, std::filesystem::path file);
    /// `name` stands for the file in Errors.
    Database(InMemory memory, std::filesystem::path name);

    const std::filesystem::path& file() const { return file_; }

    template <typename... Values>
    Statement query(const char* sql, const Values&... values) const {
        Statement statement(*this, sql);
        [[maybe_unused]] int index = 0;
        (statement.bind(++index, values), ...);
        return statement;
    }

    /// Runs a statement to its end. Returns the first column of its first row, if it has one that is not null.
    template <typename... Values>
    std::optional<Key> run(const char* sql, const Values&... values) const {
        Statement statement = query(sql, values...);
        if (!statement.next()) {
            return std::nullopt;
        }
        const auto first = statement.optionalKey(0);
        while (statement.next()) {
        }
        return first;
    }

    /// The next key of a table whose keys are never used twice. Call it within a transaction.
    Key newKey(const char* table) const;

    static constexpr int usualPatience = 30'000;
    /// How long to wait for another writer.
    void setPatience(int milliseconds) const;
    bool isReadOnly() const;
    /// By the file's header.
    bool usesLog() const;
    /// Whether closing the last connection writes the log into the file, as it does unless told otherwise.
    void setCheckpointOnClose(bool checkpoint) const;
    /// From now on each transaction updates the table `commits`, by which `refuseStaleLog` knows the file's own log.
    void countCommits() { countsCommits_ = true; }
    /// From now on this connection works on a copy in memory, and the file is left alone.
    void copyToMemory();

    void runScript(const std::string& sql) const;

    /// All or nothing. One inside another is part of it.
    void transaction(const std::function<void()>& work) const;
    /// Reads see one state of the file, whatever other connections commit meanwhile.
    void snapshot(const std::function<void()>& work) const;

    [[noreturn]] void throwDamaged() const;

private:
    friend class Statement;

    void connect(const std::string& name, int flags);
    void connectForReading();
    /// Writes the log into the file. Returns how many commits the file then has for sure.
    Key checkpoint() const;
    void check(int status) const;
    void enclose(const char* begin, const std::function<void()>& work) const;

    std::filesystem::path file_;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
    bool countsCommits_ = false;
};

} // namespace revprobe
