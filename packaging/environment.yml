# What ./run builds with. A change here makes it create a new environment.
name: revprobe
channels:
  - conda-forge
  - nodefaults
dependencies:
  - ccache=4
  - cli11=2
  - cmake=4
  - gxx_linux-64=16
  - icu=78
  - libcurl=8
  - libgl-devel=1
  - libhwy=1.4
  - libsqlite=3
  - libtorch=2.14.*=cpu_mkl*
  - libxgboost=3.4.*=cpu*
  - ninja=1
  - nlohmann_json=3.12
  - onednn=3.13
  - openssl=3
  - qt6-main=6.12
