# What .ci/sanitize adds to environment.yml.
name: revprobe-sanitize
channels:
  - conda-forge
  - nodefaults
dependencies:
  - clangxx=22
  - compiler-rt=22
  - llvm-tools=22
