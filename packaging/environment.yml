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
  - liblightgbm=4.7.*=cpu*
  - libsqlite=3
  - libtorch=2.14.*=cpu_mkl*
  - libxgboost=3.4.*=cpu*
  - libxml2-devel=2
  - libzip=1
  - ninja=1
  - nlohmann_json=3.12
  - onednn=3.13
  - openssl=3
  - pandoc=3
  - poppler=26
  - pugixml=1
  - qt6-main=6.12
  - reproc-cpp=14
  - zlib=1
