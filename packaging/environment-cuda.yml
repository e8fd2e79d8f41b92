# With an NVIDIA driver these replace the packages of the same name in environment.yml.
# A range, because not every libtorch has a build for every CUDA: the solver takes the newest that the driver runs.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - libtorch>=2.10,<2.15=cuda*_mkl*
