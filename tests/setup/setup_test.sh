#!/usr/bin/env bash
# Runs a copy of ./run against fake tools. Each test gets a machine of its own, with spaces in every path.
# An argument names the one test to run.
set -euo pipefail

here=$(dirname -- "$(readlink -f -- "$0")")

new_machine() {
    clone="$1/my clone" home="$1/my home" bin="$1/my bin" web="$1/web" log=$1/log errors=$1/errors
    mkdir -p "$clone/packaging" "$home" "$bin" "$web/qcustomplot"
    cp -r "$here"/../../{run,CMakePresets.json} "$clone"
    cp -r "$here"/../../packaging/{setup,*.yml} "$clone/packaging"
    local name
    for name in bash cat chmod cp dirname env flock grep gzip id mkdir mv nproc readlink rm sed sha256sum sha512sum \
        sleep sort tar touch tr; do
        ln -s "$(command -v "$name")" "$bin"
    done
    provide micromamba curl apt-get
    echo '#define QCUSTOMPLOT_VERSION_STR "2.1.0"' | tee "$web"/qcustomplot/qcustomplot.{h,cpp} >/dev/null
    tar -czf "$web/debian.tar.gz" -C "$web" qcustomplot
    touch "$log" "$errors"
    cd "$home"
}

provide() {
    local name
    for name; do
        cp "$here/fake-tool" "$bin/$name"
    done
}

# run [VARIABLE=VALUE...] ARGS...
run() {
    local variables=()
    while [[ ${1-} == *=* ]]; do
        variables+=("$1")
        shift
    done
    env -i "HOME=$home" "PATH=$bin" "FAKE_LOG=$log" "FAKE_WEB=$web" "${variables[@]}" "$clone/run" "$@" 2>"$errors"
}

# pin SCRIPT NAME FILE: makes the copy expect the checksum of a fake download.
pin() {
    sed -i "s/^$2=.*/$2=$("${2##*_}sum" <"$3" | cut -d' ' -f1)/" "$clone/packaging/setup/$1"
}

finish() {
    (($1 == 0)) || tail -n +1 "$log" "$errors" >&2
    rm -rf "$machine"
}

failed() {
    echo "$1" >&2
    exit 1
}

equal() { [[ $1 == "$2" ]] || failed "got \"$1\", expected \"$2\""; }
calls() { equal "$(grep -c -- "$1" "$log") of $1" "$2 of $1"; }
said() { grep -q -- "$1" "$errors" || failed "it did not say: $1"; }
exits() {
    local status=0
    run "${@:2}" || status=$?
    equal "status $status" "status $1"
}

test_the_program_gets_arguments_input_output_and_the_callers_folder() {
    equal "$(run cli import "a file" "" <<<"some text")" "[revprobe-cli][$PWD][import][a file][][some text]"
    equal "$(run "a project")" "[revprobe][$PWD][a project][]"
    exits 2 FAKE_STATUS=2 cli
}

test_a_second_run_does_no_set_up() {
    run cli
    : >"$log"
    run cli
    equal "$(cut -d' ' -f1 "$log" | xargs)" "ninja revprobe-cli"
    equal "$(<"$errors")" ""
}

test_only_test_builds_tests() {
    run cli
    calls 'TESTS=OFF' 1
    calls '^ninja .* -j [0-9]* revprobe-cli$' 1
    run test -R hub
    run cli
    run test
    calls 'TESTS=ON' 1
    calls '^cmake' 2
    calls '^ctest .* -j [0-9]* -R hub$' 1
}

test_a_failed_build_runs_nothing() {
    exits 1 FAKE_BUILD_ERROR=1 cli
    calls '^revprobe' 0
}

test_spaces_in_the_prefix_are_escaped() {
    run cli
    local prefix=("$home"/.cache/revprobe/cpu-*/)
    cmp "${prefix[0]}lib/gcc/target/16/specs" <(printf '%s\n\n' "-rpath ${prefix[0]// /\\ }lib")
    grep -qF 'my\ home' "${prefix[0]}lib/pkgconfig/any.pc"
}

test_clones_share_an_environment_until_its_packages_change() {
    run cli
    mv "$clone" "$clone 2"
    clone="$clone 2"
    run cli
    calls '^micromamba .* --override-channels --channel conda-forge ' 1
    echo "  - bzip2" >>"$clone/packaging/environment.yml"
    run cli
    calls '^micromamba .* bzip2' 1
    calls '^cmake .* --fresh' 3
}

test_an_interrupted_set_up_recovers() {
    exits 1 FAKE_INTERRUPT=1 cli
    run cli
    calls '^micromamba' 2
}

test_two_at_once_set_up_once() {
    run FAKE_INSTALL_SECONDS=0.5 cli &
    run FAKE_INSTALL_SECONDS=0.5 cli
    wait $!
    calls '^micromamba' 1
    calls '^cmake' 1
    calls '^revprobe-cli' 2
}

test_conda_will_do() {
    mv "$bin/micromamba" "$bin/conda"
    run cli
    calls '^conda create' 1
}

test_a_fetched_micromamba_runs_only_with_the_right_checksum() {
    mv "$bin/micromamba" "$web/micromamba-linux-64"
    exits 1 cli
    said 'checksum'
    calls '^micromamba' 0
    pin conda.sh micromamba_sha256 "$web/micromamba-linux-64"
    run cli
    calls '^micromamba create' 1
}

test_qcustomplot_comes_from_its_makers_first() {
    cp "$web/debian.tar.gz" "$web/QCustomPlot.tar.gz"
    pin fetch-qcustomplot sha512 "$web/QCustomPlot.tar.gz"
    run cli
    calls '^apt-get' 0
    cmp "$home"/.cache/revprobe/qcustomplot-*/qcustomplot.cpp "$web/qcustomplot/qcustomplot.cpp"
}

test_a_wrong_qcustomplot_gives_way_to_the_distributions() {
    echo "something else" >"$web/QCustomPlot.tar.gz"
    run cli
    said 'checksum'
    calls '^deb-src file:/mirror sid main' 1
    calls 'file:/vendor' 0
}

test_without_any_qcustomplot_a_folder_can_be_given() {
    rm "$bin/apt-get"
    exits 1 cli
    said 'set QCUSTOMPLOT_DIR'
    run QCUSTOMPLOT_DIR=plot cli
    calls "DIR=$home/plot " 1
}

test_a_driver_selects_cuda_and_is_asked_once() {
    provide nvidia-smi
    run FAKE_CUDA=12.4 cli
    run FAKE_CUDA=12.4 cli
    calls '^nvidia-smi $' 1
    calls '^nvidia-smi --query-gpu' 1
    calls '^micromamba .*/cuda12-[0-9a-f]* .*libtorch[^ ]*=cuda' 1
    calls 'cpu_mkl' 0
}

# chooses CUDA VARIABLE=VALUE...: with an empty cache, the environment is made for this CUDA, or for "none".
chooses() {
    rm -rf "$home"/.cache/revprobe/{cpu,cuda}*
    run "${@:2}" cli
    equal "$(grep '^solving' "$log" | tail -n 1) with ${*:2}" "solving for CUDA $1 with ${*:2}"
}

test_cuda_13_needs_compute_capability_7_5() {
    provide nvidia-smi
    chooses 13.0 FAKE_CUDA=13.0 FAKE_CARDS=7.5
    chooses 13.0 FAKE_CUDA=13.0 FAKE_CARDS=12.0
    chooses 12.9 FAKE_CUDA=13.0 FAKE_CARDS=7.0
    chooses 12.9 FAKE_CUDA=13.0 FAKE_CARDS=5.0
    chooses 12.4 FAKE_CUDA=12.4 FAKE_CARDS=6.1
}

test_the_lowest_card_counts() {
    provide nvidia-smi
    chooses 12.9 FAKE_CUDA=13.0 FAKE_CARDS=12.0,6.1,9.0
    chooses 13.0 FAKE_CUDA=13.0 FAKE_CARDS=10.0,8.6
}

test_unknown_cards_get_the_cuda_that_suits_most() {
    provide nvidia-smi
    chooses 12.9 FAKE_CUDA=13.0
    chooses 12.9 FAKE_CUDA=13.0 'FAKE_CARDS=9.0,[N/A]'
    chooses 12.4 FAKE_CUDA=12.4
}

test_a_card_without_kernels_falls_back_to_the_cpu() {
    provide nvidia-smi
    chooses none FAKE_CUDA=12.4 FAKE_CARDS=8.0,3.7
    said 'compute capability 3.7. Using the CPU'
    chooses none FAKE_CUDA=13.0 FAKE_CARDS=7.0 FAKE_SOLVE_STATUS=1
    said 'no libtorch for CUDA 12.9'
}

test_forced_cuda_suits_the_cards_unless_a_version_is_given() {
    chooses 12.9 REVPROBE_CUDA=1
    provide nvidia-smi
    chooses 12.9 REVPROBE_CUDA=1 FAKE_CUDA=13.0 FAKE_CARDS=7.0
    chooses 13.0 REVPROBE_CUDA=1 FAKE_CUDA=13.0 FAKE_CARDS=9.0
    chooses 13.0 REVPROBE_CUDA=1 FAKE_CUDA=13.0 FAKE_CARDS=7.0 CONDA_OVERRIDE_CUDA=13.0
}

test_an_old_driver_falls_back_to_the_cpu() {
    provide nvidia-smi
    run FAKE_CUDA=11.8 cli
    said 'CUDA 11.8.*Using the CPU'
    calls 'cpu_mkl' 1
}

test_a_driver_without_a_libtorch_falls_back_to_the_cpu() {
    provide nvidia-smi
    run FAKE_CUDA=12.0 FAKE_SOLVE_STATUS=1 cli
    said 'Using the CPU'
    calls 'cpu_mkl' 1
}

test_a_broken_driver_is_no_driver() {
    provide nvidia-smi
    run cli
    calls 'cpu_mkl' 1
}

test_the_variable_overrides_the_driver() {
    run REVPROBE_CUDA=1 cli
    calls 'libtorch[^ ]*=cuda' 1
    provide nvidia-smi
    run FAKE_CUDA=13.0 REVPROBE_CUDA=0 cli
    calls 'cpu_mkl' 1
    exits 1 REVPROBE_CUDA=maybe cli
}

if (($# == 1)); then
    machine=$(readlink -f "$(mktemp -d)")
    trap 'finish $?' EXIT
    new_machine "$machine"
    "$1" </dev/null >/dev/null
    exit
fi

# Each in a shell of its own: `set -e` does not act inside a condition.
mapfile -t tests < <(compgen -A function test_)
status=0
for name in "${tests[@]}"; do
    if bash "$0" "$name"; then
        echo "PASS $name"
    else
        echo "FAIL $name"
        status=1
    fi
done
((status == 0))
