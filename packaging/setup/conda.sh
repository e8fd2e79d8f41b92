# Environments from conda-forge. Source common.sh first.
# shellcheck shell=bash disable=SC2154

micromamba_url=https://github.com/mamba-org/micromamba-releases/releases/download/2.3.3-0/micromamba-linux-64
micromamba_sha256=9496f94a8b78c536573c93d946ec9bba74bd9ff79ee55aaa4b546e30db8f511b
micromamba_folder=$cache/micromamba-${micromamba_sha256:0:12}

# packages_in FILE...: one spec a line. A later file replaces an earlier one's package of the same name.
packages_in() {
    local -A specs
    local spec
    while read -r spec; do
        specs[${spec%%[=<>]*}]=$spec
    done < <(sed -sn '/^dependencies:/,$ s/^ *- //p' "$@")
    printf '%s\n' "${specs[@]}" | LC_ALL=C sort
}

fetch_micromamba() {
    say "Fetching micromamba, as there is no micromamba, mamba or conda here."
    mkdir -p "$micromamba_folder"
    download "$micromamba_url" "$micromamba_folder/micromamba" sha256sum "$micromamba_sha256" ||
        fail "Cannot fetch micromamba. Check the connection, or install micromamba, mamba or conda yourself."
    chmod +x "$micromamba_folder/micromamba"
}

# Sets `installer` to a command that takes conda's arguments.
find_installer() {
    local name
    # An installer that is only a function of the user's shell leaves its path in a variable.
    for name in micromamba "${MAMBA_EXE-}" mamba conda "${CONDA_EXE-}"; do
        if command -v "$name" >/dev/null; then
            installer=("$name")
            return
        fi
    done
    create_once "$micromamba_folder" fetch_micromamba
    installer=(env "MAMBA_ROOT_PREFIX=${MAMBA_ROOT_PREFIX:-$cache/mamba}" "$micromamba_folder/micromamba")
}

# conda_create PREFIX SPECS [OPTION...], after find_installer.
conda_create() {
    local specs
    mapfile -t specs <<<"$2"
    "${installer[@]}" create --yes --prefix "$1" --override-channels --channel conda-forge "${@:3}" "${specs[@]}"
}

# The installer writes the prefix as it is into gcc's specs ("-rpath PREFIX/lib"), clang's configuration files and
# pkg-config's. In all of them a space splits words unless it is escaped.
escape_spaces() {
    local prefix=$1 file text
    [[ $prefix == *' '* ]] || return 0
    for file in "$prefix"/lib/gcc/*/*/specs "$prefix"/bin/*.cfg "$prefix"/{lib,share}/pkgconfig/*.pc; do
        [[ -f $file && ! -L $file ]] || continue
        text=$(cat "$file" && echo .) # The dot keeps the blank lines at the end, which gcc needs.
        text=${text%.}
        # Removed first, in case it is a hard link into the package cache.
        rm "$file"
        printf '%s' "${text//"$prefix"/"${prefix// /\\ }"}" >"$file"
    done
}

install_packages() {
    find_installer
    say "Installing packages from conda-forge into $1. This happens once, and takes a few minutes."
    conda_create "$1" "$2" ||
        fail "The packages were not installed. Check the connection and the free space, and try again."
    escape_spaces "$1"
}

# environment_folder NAME SPECS: named by its packages, so that clones share it and a change makes a new one.
environment_folder() {
    echo "$cache/$1-$(short_hash <<<"$2")"
}

# environment NAME SPECS: creates it if need be, and prints its folder.
environment() {
    local prefix
    prefix=$(environment_folder "$@")
    create_once "$prefix" install_packages "$prefix" "$2"
    echo "$prefix"
}
