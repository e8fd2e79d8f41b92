# For .ci/run only. Pinned, because a new release of a linter brings new findings.
name: revprobe-lint
channels:
  - conda-forge
  - nodefaults
dependencies:
  - clang-tools=22.1.0
  # For the headers that come with the compiler, which clang-tidy needs, and to precompile headers for it.
  - clang-22=22.1.0
  - mypy=2.3
  - python=3.11
  - ruff=0.16
  - shellcheck=0.11
