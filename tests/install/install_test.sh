#!/usr/bin/env bash
# install_test.sh CMAKE BUILD_FOLDER CMAKE_OPTION...: installs, moves the tree, and uses it from there as the docs do.
set -euo pipefail
trap 'echo "Failed at line $LINENO: $BASH_COMMAND" >&2' ERR

root=$(cd "$(dirname -- "$0")/../.." && pwd)
cmake=$1
work=$(mktemp -d "${TMPDIR:-/tmp}/revprobe install-XXXXXX")
trap 'rm -rf -- "$work"' EXIT
cd "$work"
"$cmake" --install "$2" --prefix "$work/first" >/dev/null
mv first moved
PATH=$work/moved/bin:$PATH
model=SmolLM2-135M

for file in applications/org.revprobe.RevProbe.desktop metainfo/org.revprobe.RevProbe.metainfo.xml \
    mime/packages/org.revprobe.RevProbe.xml icons/hicolor/scalable/apps/org.revprobe.RevProbe.svg; do
    test -s "moved/share/$file"
done
QT_QPA_PLATFORM=offscreen revprobe --version | grep RevProbe
grep -qF -- '\-\-skip\-bad' moved/share/man/man1/revprobe-cli.1

# completes EXPECTED WORD...
completes() {
    COMP_WORDS=(revprobe-cli "${@:2}")
    COMP_CWORD=$(($# - 1))
    _revprobe_cli revprobe-cli "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}" || true
    test "${COMPREPLY[*]}" = "$1"
}
# shellcheck source=/dev/null
source moved/share/bash-completion/completions/revprobe-cli
completes 'merge merge-reviews' mer
completes --skip-bad import p --sk
completes 'bioc brat' export p --format b
completes '' import p

# The README's examples, with a model that is a thirteenth of the default's size, and fewer pairs.
cp -R moved/share/doc/RevProbe/resources .
sed -i '21,$d' resources/corpus/bhc_fictional.jsonl
mapfile -t examples < <(sed -n 's/ *#.*//; s|^\./run cli ||p' "$root/README.md")
test "${#examples[@]}" -gt 1
for example in "${examples[@]}"; do
    read -ra words <<<"$example"
    [[ ${words[0]} != check ]] || words+=(--model "$model")
    revprobe-cli "${words[@]}" >>printed
done
grep -q '"flags"' printed
grep -q fictional-1 report.html
grep -q AUPRC printed

test -s moved/include/revprobe/core/engine/engine.h
test ! -e moved/include/revprobe/core/research
test ! -e moved/include/revprobe/core/nn/kernels
"$cmake" -S "$root/docs/example" -B example "${@:3}" "-DRevProbe_ROOT=$work/moved" --log-level WARNING
"$cmake" --build example
example/flags "$root/resources/sample/pair.jsonl" "$model" | grep ^fictional-1
