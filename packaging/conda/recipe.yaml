# rattler-build build --recipe packaging/conda/recipe.yaml --channel conda-forge
package:
  name: revprobe
  version: 0.1.0

source:
  path: ../..

build:
  number: 0
  skip: not linux
  script:
    - >-
      cmake -S . -B built -G Ninja $CMAKE_ARGS -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX="$PREFIX"
      -DCMAKE_INSTALL_LIBDIR=lib -DQCUSTOMPLOT_DIR="$(packaging/setup/fetch-qcustomplot)"
    - cmake --build built --parallel "$CPU_COUNT" --target revprobe revprobe-cli
    - cmake --install built --component programs

requirements:
  build:
    - ${{ compiler('c') }}
    - ${{ compiler('cxx') }}
    - sysroot_linux-64 >=2.28
    - cmake >=3.25
    - curl
    - ninja
  host:
    - cli11 2.*
    - icu 78.*
    - libcurl 8.*
    - libgl-devel
    - libhwy 1.4.*
    - liblightgbm 4.7.* cpu*
    - libsqlite 3.*
    - libtorch 2.14.* cpu*
    - libxgboost 3.4.* cpu*
    - libxml2-devel 2.*
    - libzip 1.*
    - nlohmann_json 3.12.*
    - onednn 3.13.*
    - openssl 3.*
    - pandoc 3.*
    - poppler 26.*
    - pugixml 1.*
    - qt6-main 6.12.*
    - reproc-cpp 14.*
    - zlib 1.*
  run:
    - liblightgbm 4.7.*
    - libxgboost 3.4.*
    - pandoc 3.*
    - poppler 26.*

tests:
  - script:
      - revprobe-cli import sample.revprobe "$PREFIX/share/doc/RevProbe/resources/sample/pair.jsonl"

about:
  license: GPL-3.0-or-later
  license_file: LICENSE
  summary: Shows which words of a clinical summary its source note does not support
