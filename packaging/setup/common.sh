# What every set-up script shares. Each prints its result on standard output, and all else on standard error.
# shellcheck shell=bash disable=SC2034

set -euo pipefail
shopt -s inherit_errexit

setup=$(dirname -- "$(readlink -f -- "${BASH_SOURCE[0]}")")
root=${setup%/packaging/setup}
build_folder=$root/build/run
cache=${REVPROBE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/revprobe}
[[ $cache == /* ]] || cache=$PWD/$cache

say() {
    printf 'revprobe: %s\n' "$*" >&2
}

fail() {
    say "$@"
    exit 1
}

# Of standard input.
short_hash() {
    local sum
    sum=$(sha256sum)
    echo "${sum:0:12}"
}

# lock PATH: waits until nobody else works on PATH, and keeps them out until this shell ends.
lock() {
    mkdir -p "${1%/*}"
    exec 9>"$1.lock"
    if ! flock -n 9; then
        say "Waiting for another ./run to finish with $1"
        flock 9 || fail "Cannot lock $1.lock. Use a folder on a local disk; REVPROBE_CACHE moves the cache."
    fi
}

# create_once FOLDER COMMAND...: COMMAND fills FOLDER, unless that is done. What an interrupted try left is removed.
create_once() {
    local folder=$1
    [[ -e $folder/.complete ]] || (
        lock "$folder"
        if [[ ! -e $folder/.complete ]]; then
            rm -rf -- "$folder"
            "${@:2}" >&2
            touch "$folder/.complete"
        fi
    )
}

# download URL FILE SUM_PROGRAM SUM: fails, leaving no file, unless the checksum is right.
download() {
    local url=$1 file=$2 sum
    if command -v curl >/dev/null; then
        curl --fail --location --silent --show-error --connect-timeout 10 --speed-limit 1000 --speed-time 30 \
            --output "$file" "$url" || return
    elif command -v wget >/dev/null; then
        wget --no-verbose --tries 1 --connect-timeout 10 --read-timeout 30 --output-document "$file" "$url" || return
    else
        say "Downloading needs curl or wget."
        return 1
    fi
    sum=$("$3" <"$file")
    if [[ ${sum%% *} != "$4" ]]; then
        rm -f -- "$file"
        say "Refusing $url: its checksum is not the expected one."
        return 1
    fi
}

# One job a core, but no more than fit into memory at 1.5 GB each.
job_count() {
    if [[ -n ${CMAKE_BUILD_PARALLEL_LEVEL-} ]]; then
        echo "$CMAKE_BUILD_PARALLEL_LEVEL"
        return
    fi
    local cores kilobytes limit file jobs
    # nproc would obey these, which are meant for the model.
    cores=$(env -u OMP_NUM_THREADS -u OMP_THREAD_LIMIT nproc)
    kilobytes=$(sed -n 's/^MemAvailable: *\([0-9]*\).*/\1/p' /proc/meminfo)
    # A container sees its host's memory in meminfo.
    for file in /sys/fs/cgroup/memory.max /sys/fs/cgroup/memory/memory.limit_in_bytes; do
        if [[ -r $file ]] && read -r limit <"$file" && [[ $limit != max ]] && ((limit / 1024 < kilobytes)); then
            kilobytes=$((limit / 1024))
        fi
    done
    jobs=$((kilobytes / 1500000))
    echo $((jobs < 1 ? 1 : jobs < cores ? jobs : cores))
}
