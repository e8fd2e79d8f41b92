#include "core/store/database.h"

#include "core/base/message.h"

#include <sqlite3.h>

namespace revprobe {
namespace {

constexpr int busyMilliseconds = 30'000;

/// SQLite binds a null pointer as NULL, and an empty view may hold one.
const char* dataOf(std::string_view bytes) {
    return bytes.empty() ? "" : bytes.data();
}

} // namespace

Statement::Statement(const Database& database, const char* sql)
    : database_(database), handle_(nullptr, sqlite3_finalize) {
    sqlite3_stmt* statement = nullptr;
    database_.check(sqlite3_prepare_v2(database_.handle_.get(), sql, -1, &statement, nullptr));
    handle_.reset(statement);
}

void Statement::bind(int index, std::int64_t value) {
    database_.check(sqlite3_bind_int64(handle_.get(), index, value));
}

void Statement::bind(int index, std::string_view value) {
    database_.check(
        sqlite3_bind_text64(handle_.get(), index, dataOf(value), value.size(), SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Statement::bind(int index, Blob value) {
    database_.check(
        sqlite3_bind_blob64(handle_.get(), index, dataOf(value.bytes), value.bytes.size(), SQLITE_TRANSIENT));
}

void Statement::bind(int index, double value) {
    database_.check(sqlite3_bind_double(handle_.get(), index, value));
}

bool Statement::next() {
    const int status = sqlite3_step(handle_.get());
    database_.check(status);
    return status == SQLITE_ROW;
}

Key Statement::key(int column) const {
    return sqlite3_column_int64(handle_.get(), column);
}

double Statement::real(int column) const {
    return sqlite3_column_double(handle_.get(), column);
}

std::optional<Key> Statement::optionalKey(int column) const {
    return sqlite3_column_type(handle_.get(), column) == SQLITE_NULL ? std::nullopt : std::optional(key(column));
}

std::string_view Statement::bytes(int column) const {
    const auto* data = static_cast<const char*>(sqlite3_column_blob(handle_.get(), column));
    return {data, static_cast<std::size_t>(sqlite3_column_bytes(handle_.get(), column))};
}

Database::Database(std::filesystem::path file, bool create)
    : file_(std::move(file)), handle_(nullptr, sqlite3_close_v2) {
    // An absolute path, because SQLite gives ":memory:" and "file:" a meaning of their own.
    const std::u8string path = std::filesystem::absolute(file_).u8string();
    connect(reinterpret_cast<const char*>(path.c_str()), create);
}

Database::Database(InMemory /*tag*/, std::filesystem::path name)
    : file_(std::move(name)), handle_(nullptr, sqlite3_close_v2) {
    connect(":memory:", true);
}

std::vector<Key> keysOf(Statement rows) {
    std::vector<Key> keys;
    while (rows.next()) {
        keys.push_back(rows.key(0));
    }
    return keys;
}

void Database::connect(const char* path, bool create) {
    sqlite3* connection = nullptr;
    const int status =
        sqlite3_open_v2(path, &connection, SQLITE_OPEN_READWRITE | (create ? SQLITE_OPEN_CREATE : 0), nullptr);
    handle_.reset(connection);
    check(status);
    sqlite3_busy_timeout(connection, busyMilliseconds);
}

void Database::check(int status) const {
    switch (status) {
    case SQLITE_OK:
    case SQLITE_ROW:
    case SQLITE_DONE:
        return;
    case SQLITE_NOTADB:
        throw Error("%1: not a RevProbe project.", file_);
    case SQLITE_CORRUPT:
        throwDamaged();
    case SQLITE_BUSY:
        throw Error("%1: another task or program keeps the project locked. Try again when it has finished.", file_);
    case SQLITE_FULL:
        throw Error("%1: the disk is full. What was saved before is intact.", file_);
    case SQLITE_IOERR:
        throw Error("%1: cannot read or write the project: %2. What was saved before is intact.", file_,
                    sqlite3_system_errno(handle_.get()) != 0
                        ? Message("%1", std::generic_category().message(sqlite3_system_errno(handle_.get())))
                        : Message("the disk is full or failing"));
    case SQLITE_CANTOPEN:
    case SQLITE_READONLY:
        throw Error(
            "%1: cannot open the project for writing. Check that its folder exists, and that you may write to both.",
            file_);
    default:
        throw Error("%1: %2", file_, sqlite3_errmsg(handle_.get()));
    }
}

void Database::throwDamaged() const {
    throw Error("%1: the project is damaged. Restore it from a backup.", file_);
}

void Database::setPatience(int milliseconds) const {
    sqlite3_busy_timeout(handle_.get(), milliseconds);
}

bool Database::isReadOnly() const {
    return sqlite3_db_readonly(handle_.get(), "main") == 1;
}

void Database::copyToMemory() {
    const auto original = std::move(handle_);
    connect(":memory:", true);
    sqlite3_backup* copy = sqlite3_backup_init(handle_.get(), "main", original.get(), "main");
    const int status = copy != nullptr ? sqlite3_backup_step(copy, -1) : SQLITE_ERROR;
    sqlite3_backup_finish(copy);
    check(status);
}

void Database::runScript(const std::string& sql) const {
    check(sqlite3_exec(handle_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

void Database::enclose(const char* begin, const std::function<void()>& work) const {
    if (sqlite3_get_autocommit(handle_.get()) == 0) {
        work();
        return;
    }
    run(begin);
    try {
        work();
        run("COMMIT");
    } catch (...) {
        sqlite3_exec(handle_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
        throw;
    }
}

void Database::transaction(const std::function<void()>& work) const {
    enclose("BEGIN IMMEDIATE", work);
}

void Database::snapshot(const std::function<void()>& work) const {
    enclose("BEGIN", work);
}

} // namespace revprobe
