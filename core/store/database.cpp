#include "core/store/database.h"

#include "core/base/message.h"
#include "core/store/project_files.h"

#include <map>
#include <sqlite3.h>

namespace revprobe {
namespace {

namespace fs = std::filesystem;

constexpr int readWrite = SQLITE_OPEN_READWRITE | SQLITE_OPEN_URI;
constexpr int readOnly = SQLITE_OPEN_READONLY | SQLITE_OPEN_URI;

std::string uriOf(const fs::path& file) {
    const std::u8string path = fs::absolute(file).generic_u8string();
    std::string uri = path.starts_with(u8'/') ? "file://" : "file:///";
    const std::map<char8_t, const char*> escapes{{u8'%', "%25"}, {u8'?', "%3f"}, {u8'#', "%23"}};
    for (const char8_t letter : path) {
        if (escapes.contains(letter)) {
            uri += escapes.at(letter);
        } else {
            uri += static_cast<char>(letter);
        }
    }
    return uri;
}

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
    if (std::error_code ignored; fs::exists(file_, ignored) && !isWritable(file_)) {
        connectForReading();
    } else {
        connect(uriOf(file_), create ? readWrite | SQLITE_OPEN_CREATE : readWrite);
    }
}

Database::Database(WithoutLog /*tag*/, std::filesystem::path file)
    : file_(std::move(file)), handle_(nullptr, sqlite3_close_v2) {
    connect(uriOf(file_) + "?immutable=1", readOnly);
}

Database::Database(InMemory memory, std::filesystem::path name)
    : file_(std::move(name)), handle_(nullptr, sqlite3_close_v2) {
    connect(memory.shared ? "file:/unsaved?vfs=memdb" : ":memory:", readWrite);
}

std::vector<Key> keysOf(Statement rows) {
    std::vector<Key> keys;
    while (rows.next()) {
        keys.push_back(rows.key(0));
    }
    return keys;
}

void Database::connect(const std::string& name, int flags) {
    sqlite3* connection = nullptr;
    const int status = sqlite3_open_v2(name.c_str(), &connection, flags, nullptr);
    handle_.reset(connection);
    check(status);
    setPatience(usualPatience);
}

void Database::connectForReading() {
    connect(uriOf(file_), readOnly);
    std::error_code ignored;
    const bool hasLog = fs::exists(logOf(file_), ignored);
    if (!usesLog() || (hasLog && fs::exists(logIndexOf(file_), ignored))) {
        return;
    }
    // SQLite would have to make the log and its index, which fails here, or leaves them read-only for a later writer.
    if (!hasLog) {
        connect(uriOf(file_) + "?immutable=1", readOnly);
        return;
    }
    // An exclusive connection keeps the log's index in its own memory, and only without locks can a reader be one.
    connect(uriOf(file_) + "?vfs=" + sqlite3_vfs_find(nullptr)->zName + "-none", readOnly);
    setCheckpointOnClose(false);
    runScript("PRAGMA locking_mode = EXCLUSIVE");
}

bool Database::usesLog() const {
    // Through SQLite's own descriptor, since closing another would drop this process's locks on the file.
    sqlite3_file* file = nullptr;
    check(sqlite3_file_control(handle_.get(), "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file)));
    constexpr int versionOffset = 18;
    char version = 0;
    return file->pMethods->xRead(file, &version, 1, versionOffset) == SQLITE_OK && version == 2;
}

void Database::setCheckpointOnClose(bool checkpoint) const {
    check(sqlite3_db_config(handle_.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, checkpoint ? 0 : 1, nullptr));
}

Key Database::checkpoint() const {
    const Key commits = run("SELECT made FROM commits").value_or(0);
    int frames = 0;
    int written = 0;
    const int status = sqlite3_wal_checkpoint_v2(handle_.get(), "main", SQLITE_CHECKPOINT_PASSIVE, &frames, &written);
    return status == SQLITE_OK && written == frames ? commits : 0;
}

Key Database::newKey(const char* table) const {
    const auto key = run("UPDATE last_keys SET key = key + 1 WHERE name = ? RETURNING key", table);
    if (!key) {
        throwDamaged();
    }
    return *key;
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
    throw DamagedProject(file_);
}

void Database::setPatience(int milliseconds) const {
    sqlite3_busy_timeout(handle_.get(), milliseconds);
}

bool Database::isReadOnly() const {
    return sqlite3_db_readonly(handle_.get(), "main") == 1;
}

void Database::copyToMemory() {
    const auto original = std::move(handle_);
    connect(":memory:", readWrite);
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
    if (!countsCommits_ || sqlite3_get_autocommit(handle_.get()) == 0) {
        enclose("BEGIN IMMEDIATE", work);
        return;
    }
    const Key inFile = checkpoint();
    enclose("BEGIN IMMEDIATE", [&] {
        const std::int64_t changes = sqlite3_total_changes64(handle_.get());
        work();
        if (sqlite3_total_changes64(handle_.get()) != changes) {
            run("UPDATE commits SET made = made + 1, in_file = max(in_file, ?)", inFile);
        }
    });
}

void Database::snapshot(const std::function<void()>& work) const {
    enclose("BEGIN", work);
}

} // namespace revprobe
